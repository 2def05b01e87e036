// A stage runs again from its first line after each answer. These rules say which answer covers which question.

import { canonicalJson } from "../json/equal.ts";
import type { Json } from "../json/json.ts";
import type { Answer } from "../protocol/entry.ts";
import type { ReviewOpening } from "../protocol/reviews/review.ts";
import type { OwnRouting } from "../protocol/reviews/routing.ts";
import { routingIn } from "../protocol/reviews/routing-fields.ts";
import type { StepError } from "../protocol/session.ts";
import type { FoundAnswer, StageQuestion } from "../protocol/stage-questions.ts";
import { listErrors } from "../refusal.ts";
import { callFor, isWrapped, withoutAmount } from "./approved-value.ts";

/** What an attempt began with. */
export interface Visit {
  stage: string;
  answers: Answer[];
  /** How many effects were recorded. */
  effects: number;
  decision: { action: string } | null;
  /** SHA-256, in hex. */
  hash(text: string): string;
  /** In a test: an answer holds whatever the stage now shows, and an approval without an edit is of today's value. */
  answersStand?: boolean;
}

export type Opening = Pick<ReviewOpening, "title" | "data" | "call" | "response_schema" | "needs_person"> &
  OwnRouting & { key: string };

/** `earlier` are the keys of the attempt's other questions: one that is asked twice, as in a loop, needs two answers. */
export function findAnswer(visit: Visit, question: StageQuestion, earlier: string[]): FoundAnswer {
  const key = keyOf(visit, question, new Set(earlier));
  return { key, ...judge(visit, question, answersTo(visit, question, key).at(-1)) };
}

/** The reviews that an attempt's open questions get, or why its step fails in place of asking. */
export function openingsFor(visit: Visit, questions: StageQuestion[], answered: string[]): Opening[] | StepError {
  const taken = new Set(answered);
  const keyed = questions.map((question) => {
    const key = keyOf(visit, question, taken);
    taken.add(key);
    return { question, key, answers: answersTo(visit, question, key) };
  });
  // A person's Retry lets the stage ask once more, or the run could never go on.
  const message =
    visit.decision?.action === "retry" ? undefined : (unsteadyData(keyed) ?? unsteadyTitle(visit, questions, taken));
  if (message) return { type: "UnsteadyQuestion", message };
  return keyed.map(({ question, key, answers }) => ({
    key,
    ...routingIn(question),
    ...openingOf(visit, question, answers.at(-1)),
  }));
}

function keyOf(visit: Visit, { kind, key, title, value = null }: StageQuestion, taken: Set<string>): string {
  const name = key ?? visit.hash(kind === "ask" ? title : `approve ${withoutAmount(title, value)}`).slice(0, 12);
  let free = name;
  for (let times = 2; taken.has(free); times++) free = `${name}#${times}`;
  return free;
}

/** A yes to the other kind of question is no answer to this one. */
function answersTo({ answers }: Visit, { kind }: StageQuestion, key: string): Answer[] {
  return answers.filter((one) => one.key === key && one.verdict?.kind !== (kind === "ask" ? "run" : "answer"));
}

function judge(visit: Visit, question: StageQuestion, last: Answer | undefined): Omit<FoundAnswer, "key"> {
  const { kind, schema, value = null } = question;
  const isOfOtherData = kind === "ask" && !visit.answersStand && textOf(last?.data) !== textOf(value);
  if (!last || isOfOtherData) return { status: "open", value: null };
  if (!last.approved || (kind === "ask" && schema === undefined && last.answer === false))
    return { status: "no", value: null };
  if (kind === "ask") return { status: "yes", value: last.answer };
  if (last.verdict?.kind !== "run") return { status: "open", value: null };
  if (visit.answersStand && last.answer === null) return { status: "yes", value };
  const approved = last.verdict.arguments;
  return { status: "yes", value: isWrapped(approved, value) ? (approved.value ?? null) : approved };
}

function openingOf(visit: Visit, question: StageQuestion, last: Answer | undefined): Omit<Opening, "key"> {
  const { kind, title, value, schema, errors } = question;
  const titled = (root: string): string => {
    const faults = errors?.map(({ path, message }) => ({ path: root + path, message }));
    return faults ? `${title} (The last answer did not fit: ${listErrors(faults)})` : title;
  };
  const needs_person = errors && true;
  if (kind === "ask") return { title: titled("/answer"), data: value, response_schema: schema, needs_person };
  // The person mends their own edit, and need not make it again.
  const shown = errors ? judge(visit, question, last).value : (value ?? null);
  const call = callFor(visit.stage, shown, schema);
  return { title: titled(call.arguments === shown ? "" : "/value"), call, needs_person };
}

function unsteadyData(keyed: { question: StageQuestion; answers: Answer[] }[]): string | undefined {
  const { question } =
    keyed.find(({ question, answers }) => question.kind === "ask" && !question.errors && hasChanged(answers)) ?? {};
  if (!question) return undefined;
  return (
    `The data of "${question.title}" has changed a second time since it was answered. ` +
    "Use step.approve, which gives the value that the person saw, or make the data in an earlier stage."
  );
}

function unsteadyTitle({ answers, effects }: Visit, open: StageQuestion[], taken: Set<string>): string | undefined {
  const first = open.find(({ key }) => key === undefined);
  const unused = new Set(answers.map(({ key }) => key).filter((key) => !taken.has(key)));
  // A loop over what is left to do leaves answers behind as well, but it has an effect to show for each yes.
  const refused = answers.filter(({ key, approved }) => unused.has(key) && !approved).length;
  if (!first || unused.size - (effects > 0 ? effects + refused : 0) < 2 * open.length) return undefined;
  return (
    `The stage asks under a new title each time it runs, now "${first.title}", so no answer is ever used. ` +
    "Give the question a `key`, and use step.approve to get the value that the person saw."
  );
}

function textOf(data: Json | undefined): string {
  return canonicalJson(data ?? null);
}

/** An answer with neither data nor a verdict does not say what it was to, and so does not count. */
function hasChanged(answers: Answer[]): boolean {
  const known = answers.filter(({ data, verdict }) => data !== undefined || verdict !== undefined);
  return new Set(known.map(({ data }) => textOf(data))).size > 1;
}
