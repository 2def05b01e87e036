import type { ReviewOpening } from "../protocol/review.ts";
import type { StepError } from "../protocol/session.ts";

/** What is left of a review once the parts that differ from run to run are taken out. */
export function causeSignature(pipeline: string | null, review: ReviewOpening, error: StepError | undefined): string {
  const faults = review.errors?.map(({ path, message }) => `${path.replace(/\/\d+/g, "/#")} ${generalise(message)}`);
  const what = faults?.length ? [...new Set(faults)].sort() : [error?.type ?? "", generalise(review.title)];
  return JSON.stringify([pipeline, review.agent, review.kind, ...what]);
}

function generalise(message: string): string {
  return message.replace(/"[^"]*"|'[^']*'/g, "…").replace(/[\w.:-]*\d[\w.:-]*/g, "#");
}
