import type { ToolSet } from "ai";
import { canonicalJson } from "../../../core/json/equal.ts";
import { isJsonObject } from "../../../core/json/json.ts";
import { toPlain } from "../../../core/json/plain.ts";
import { stringifyJson } from "../../../core/json/text.ts";
import { SESSIONS_USER } from "../../../core/protocol/record.ts";
import type { Call } from "../../../core/protocol/reviews/call.ts";
import type { ReviewOpening } from "../../../core/protocol/reviews/review.ts";
import { type HoldshortError, hasCode, refusal } from "../../errors.ts";
import type { Journal } from "../tool-calls/journal.ts";
import type { Reading } from "../tool-calls/reading.ts";
import { type Item, reviewKey, toRecordItem } from "../tool-calls/records.ts";
import type { Answer } from "./messages.ts";
import { type RunOptions, userMayApprove } from "./settings.ts";
import { inputOf, parseCall } from "./tools.ts";

export function stillWaiting(why = "A reviewer has to decide first."): HoldshortError {
  return refusal("session_waiting", `${why} Nothing has run. Send this again once they have decided.`);
}

/**
 * Records a chat's answers to the calls that are still open, and says why if a yes did not pass. Each write is made on
 * the session as it stands, so nothing that has begun is declined.
 */
export async function passOn(
  answers: Answer[],
  reading: Reading,
  read: Journal,
  options: RunOptions & { tools: ToolSet | undefined },
): Promise<string | undefined> {
  let journal = read;
  let why: string | undefined;
  const write = (make: () => Item | undefined): Promise<unknown> =>
    reading.writer.append(
      () => [make() ?? []].flat().map(toRecordItem),
      async () => {
        journal = await reading.freshJournal();
      },
    );

  /** A user who may approve a call may also stop it after a reviewer's yes, until it has begun. */
  function mayStillDecline(call: string): boolean {
    const { verdict, shown, wasUsersToApprove } = journal.decisionOn(call) ?? {};
    if (verdict?.kind !== "run" || !shown || !wasUsersToApprove || journal.begun.has(call)) return false;
    return userMayApprove(options, shown.name, toPlain(shown.arguments));
  }

  function itemFor(answer: Answer, review: ReviewOpening | undefined, input: unknown): Item | undefined {
    const { id: call, approved } = answer;
    const [key, reason] = [reviewKey("approval", call), answer.reason?.slice(0, 10_000)];
    const item = { actor: SESSIONS_USER, status: "running" as const };
    const declined: Item = { ...item, record: { op: "declined", call, reason }, closes: [key] };
    if (!review || !journal.open.has(review.review_id))
      return approved === false && mayStillDecline(call) ? declined : undefined;
    if (approved !== true) return declined;
    if (!review.user_may_approve) return undefined;
    if (input === undefined) why = "This is not the call that is under review, so a reviewer has to decide.";
    else if (userMayApprove(options, answer.name, input)) {
      const user_approves = [{ review_id: review.review_id, user_id: options.user_context?.user_id, note: reason }];
      return { ...item, record: { op: "approved", call }, user_approves };
    }
    return undefined;
  }

  for (const answer of answers) {
    const review = journal.openUnder(reviewKey("approval", answer.id));
    const input = await asShown(answer, review?.call, options.tools);
    await write(() => itemFor(answer, review, input)).catch((error) => {
      if (!hasCode(error, "forbidden")) throw error;
      why = `${error.message} Reviewers have to decide.`;
    });
  }
  // Sending it again after the model has failed is a retry, as a new message would be.
  await write(
    () =>
      journal.openUnder("run") && {
        actor: SESSIONS_USER,
        record: { op: "failed" },
        closes: ["run"],
        status: "running",
      },
  );
  return why;
}

/**
 * The arguments that the review shows, if the chat's are the same. It holds them as JavaScript read them, and under early
 * releases of version 6 only as the tool's schema left them.
 */
async function asShown(answer: Answer, shown: Call | undefined, tools: ToolSet | undefined): Promise<unknown> {
  if (answer.name !== shown?.name) return undefined;
  const call = { ...answer, input: stringifyJson(shown.arguments) };
  const forms = [inputOf(call), await parseCall(tools, call).catch(() => inputOf(call))];
  const given = isJsonObject(answer.input) ? answer.input : { input: answer.input };
  const spelled = (value: unknown): string => canonicalJson(JSON.parse(stringifyJson(value)));
  return forms.some((form) => spelled(form) === spelled(given)) ? forms[0] : undefined;
}
