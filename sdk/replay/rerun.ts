import { jsonIdentical } from "../../core/json/equal.ts";
import { getOwn, type Json, type JsonObject } from "../../core/json/json.ts";
import { toNative } from "../../core/json/plain.ts";
import { parseJson, stringifyWithoutLoss } from "../../core/json/text.ts";
import type { FieldError } from "../../core/protocol/common.ts";
import type { RecordedStep } from "../../core/protocol/reviews/case.ts";
import type { StepError } from "../../core/protocol/session.ts";
import type { StageQuestion } from "../../core/protocol/stage-questions.ts";
import { listErrors } from "../../core/refusal.ts";
import { withOutput } from "../../core/session/outputs.ts";
import { findAnswer, type Opening, openingsFor, type Visit } from "../../core/stages/questions.ts";
import { type ArtifactFinder, recordedDelegations } from "../delegation/recorded.ts";
import { messageOf } from "../errors.ts";
import { type Blueprint, writesOf } from "../pipeline/blueprint.ts";
import type { Stage } from "../pipeline/stage.ts";
import { sha256 } from "../platform/bytes.ts";
import { attempt, type Outcome, type Setting } from "../worker/attempt.ts";
import { Rehearsal } from "./rehearsal.ts";

export interface RerunOptions {
  /** Results, by name, for effects that were never recorded. Without one, the stage stops there. */
  effects?: Readonly<Record<string, unknown>>;
  signal?: AbortSignal;
}

export interface Replayed {
  /** `asked`: it put a question that has no recorded answer. `stopped`: it reached an effect that has no result. */
  status: "passed" | "failed" | "asked" | "stopped";
  output?: object;
  error?: StepError;
  next?: string;
  questions?: string[];
}

type Judged = Exclude<Outcome, { kind: "asked" }> | { kind: "asked"; questions: Opening[] };

export interface Rerun {
  outcome: Judged;
  replayed: Replayed;
  /** Its output as the server would read it, and the payload that it would leave. */
  output: JsonObject;
  payload: JsonObject;
  rehearsal: Rehearsal;
}

/** Runs a stage's present code on what a recorded step was given. Nothing is recorded, and no effect is performed. */
export async function rerun(
  blueprint: Blueprint,
  stage: Stage,
  step: RecordedStep,
  {
    effects: supplied = {},
    signal,
    findArtifact,
    answersStand,
  }: RerunOptions & Pick<Visit, "answersStand"> & { findArtifact: ArtifactFinder },
): Promise<Rerun> {
  const results = step.effects.toReversed().map(({ name, result }) => [name, native(result)] as const);
  const rehearsal = new Rehearsal(new Map(results), new Map(Object.entries(supplied)));
  const { stopped } = rehearsal;
  const stop = (): void => stopped.abort(signal?.reason);
  signal?.addEventListener("abort", stop);
  const { session_id, user_context, payload, decision, effect_key, answers } = step;
  const effects = step.effects.filter(({ seq }) => seq < step.seq).length;
  const visit = {
    stage: stage.name,
    answers,
    effects,
    decision,
    answersStand,
    hash: (text: string) => sha256(text, "hex"),
  };
  const session = { session_id, user_context, payload, decision };
  // A copy, since the stage may change what it is given.
  const lease = native<Setting["lease"]>({
    session,
    stage: stage.name,
    attempt: step.attempt,
    effect_key,
    answers,
  });
  const attempted = await attempt(stage, {
    lease,
    findAnswer: async (question, earlier) => native(findAnswer(visit, asJson(question), earlier)),
    unwanted: stopped,
    outside: () => rehearsal,
    delegating: () => recordedDelegations(effect_key, findArtifact, stopped),
  });
  signal?.removeEventListener("abort", stop);
  signal?.throwIfAborted();
  const outcome = withOpenings(attempted, visit);
  return { outcome, rehearsal, ...judge(blueprint, stage, payload, outcome) };
}

function withOpenings(outcome: Outcome, visit: Visit): Judged {
  if (outcome.kind !== "asked") return outcome;
  const put = openingsFor(visit, asJson<StageQuestion[]>(outcome.questions), outcome.answered);
  return Array.isArray(put) ? { kind: "asked", questions: put } : { kind: "failed", error: put, retryable: false };
}

export function native<T>(value: unknown): T {
  return toNative(value as Json) as T;
}

export function asJson<T = Json>(value: unknown): T {
  return parseJson(stringifyWithoutLoss(value)) as T;
}

export function reducersOf({ reducers = {} }: Blueprint) {
  return { reducers: new Map(Object.entries(reducers)) };
}

export function withOutputOrThrow(blueprint: Blueprint, before: JsonObject, output: JsonObject): JsonObject {
  const errors: FieldError[] = [];
  const payload = withOutput(before, output, reducersOf(blueprint), errors);
  if (errors.length > 0) throw new Error(listErrors(errors));
  return payload;
}

/** What the server would make of an outcome. */
function judge(
  blueprint: Blueprint,
  stage: Stage,
  before: JsonObject,
  outcome: Judged,
): Pick<Rerun, "replayed" | "output" | "payload"> {
  const unapplied = (replayed: Replayed): ReturnType<typeof judge> => ({ replayed, output: {}, payload: before });
  if (outcome.kind === "abandoned") return unapplied({ status: "stopped" });
  if (outcome.kind === "asked") return unapplied({ status: "asked", questions: outcome.questions.map((q) => q.title) });
  if (outcome.kind === "failed") return unapplied({ status: "failed", error: outcome.error });
  try {
    const output = asJson<JsonObject>(outcome.output);
    const payload = withOutputOrThrow(blueprint, before, output);
    const writes = writesOf(stage);
    const changed = Object.keys(output).filter((key) => !jsonIdentical(getOwn(before, key), getOwn(payload, key)));
    const forbidden = writes ? changed.filter((key) => !writes.includes(key)) : [];
    if (forbidden.length > 0) throw new Error(`it changes ${forbidden.join(", ")}, which its \`writes\` leaves out`);
    const next = outcome.next ?? stage.next?.[0];
    return { replayed: { status: "passed", output: native(output), next }, output, payload };
  } catch (error) {
    const message = `Its output would be refused: ${messageOf(error)}`;
    return unapplied({ status: "failed", error: { type: "ContractViolation", message } });
  }
}
