import { jsonEqual } from "../../../core/json/equal.ts";
import type { Json } from "../../../core/json/json.ts";
import type { RecordItem } from "../../../core/protocol/record.ts";
import { failedStep } from "../tool-calls/records.ts";
import { RefusedEdit, roundingIn } from "../verdicts.ts";
import type { History, KeyedReview } from "./history.ts";
import { type Question, readInterrupts } from "./interrupts.ts";

function lastReview(history: History, interruptId: string, index: number): KeyedReview | undefined {
  return history.review(` ${interruptId} ${index}`);
}

function roundingOf({ call }: Question, review: KeyedReview | undefined): RefusedEdit | undefined {
  const verdict = review?.decision?.verdict;
  const rounding = call && verdict?.kind === "run" && roundingIn(verdict.arguments, call.arguments);
  return rounding ? new RefusedEdit(call.name, rounding) : undefined;
}

/** LangGraph names an interrupt by its place, whatever it asks. A review stands only for what it showed. */
function standsFor(question: Question, review: KeyedReview | undefined): review is KeyedReview {
  if (!review || review.wasRefused || !jsonEqual(review.data ?? null, question.data)) return false;
  if (!review.decision) return true;
  const { verdict } = review.decision;
  const saysNothingOfCall = question.call && verdict?.kind === "answer" && verdict.answer !== true;
  return verdict !== undefined && !saysNothingOfCall && !roundingOf(question, review);
}

/** Asks what no review stands for. A subgraph's interrupt is written again by each graph above it. */
export function questionsIn(
  history: History,
  written: Json,
  checkpoint: string,
  agent: string,
): Pick<RecordItem, "questions" | "closes" | "steps"> {
  const unasked = readInterrupts(written).flatMap(({ id, questions }) =>
    questions.flatMap((question, index) => {
      const [earlier, key] = [lastReview(history, id, index), `${checkpoint} ${id} ${index}`];
      const outdated = earlier?.decision ? undefined : earlier?.key;
      const refusal = roundingOf(question, earlier);
      return standsFor(question, earlier) ? [] : [{ question: { ...question, agent, key }, outdated, refusal }];
    }),
  );
  const closes = unasked.flatMap(({ outdated }) => outdated ?? []);
  const steps = unasked.flatMap(({ refusal }) => (refusal ? failedStep(agent, refusal) : []));
  return {
    questions: unasked.map(({ question }) => question),
    closes: closes.length > 0 ? closes : undefined,
    steps: steps.length > 0 ? steps : undefined,
  };
}

/** The resume value of each interrupt whose questions had all been decided by entry `seq`. */
export function answersTo(history: History, written: Json, seq: number): [id: string, value: unknown][] {
  return readInterrupts(written).flatMap(({ id, questions, resume }): [string, unknown][] => {
    const verdicts = questions.flatMap((question, index) => {
      const review = lastReview(history, id, index);
      const decision = standsFor(question, review) ? review.decision : undefined;
      return decision?.verdict && decision.seq <= seq ? [decision.verdict] : [];
    });
    return verdicts.length === questions.length ? [[id, resume(verdicts)]] : [];
  });
}
