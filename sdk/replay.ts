import { jsonIdentical } from "../core/json/equal.ts";
import { getOwn, type Json, type JsonObject } from "../core/json/json.ts";
import { toNative } from "../core/json/plain.ts";
import { parseJson, stringifyJson, stringifyWithoutLoss } from "../core/json/text.ts";
import type { FieldError } from "../core/protocol/common.ts";
import { END } from "../core/protocol/constants.ts";
import type { StepError, StepStatus } from "../core/protocol/session.ts";
import { listErrors } from "../core/refusal.ts";
import { effectKey, effectScope } from "../core/session/effects.ts";
import { evolve } from "../core/session/evolve.ts";
import { describeChanges } from "../core/session/history/changes.ts";
import { withOutput } from "../core/session/outputs.ts";
import { type SessionState, toSession, triesOf } from "../core/session/state.ts";
import type { CallOptions, Client } from "./client.ts";
import { recordedDelegations } from "./delegation/recorded.ts";
import { messageOf, ReplayError } from "./errors.ts";
import { type Blueprint, runnableStages, writesOf } from "./pipeline/blueprint.ts";
import type { Stage } from "./pipeline/stage.ts";
import { sha256 } from "./platform/bytes.ts";
import { type Recording, readRecording } from "./replay/recording.ts";
import { Rehearsal, type ReplayedEffect } from "./replay/rehearsal.ts";
import type { Change } from "./wire.ts";
import { attempt, type Outcome, type Setting } from "./worker/attempt.ts";

export interface ReplayOptions<StageName extends string = string> extends CallOptions {
  /** Its latest step. With neither this nor `seq`, the session's latest step. */
  stage?: StageName;
  /** The step's entry. */
  seq?: number;
  /** Results, by name, for effects that were never recorded. Without one, the stage stops there. */
  effects?: Readonly<Record<string, unknown>>;
}

export interface Replayed {
  /** `asked`: it put a question that has no recorded answer. `stopped`: it reached an effect that has no result. */
  status: "passed" | "failed" | "asked" | "stopped";
  output?: object;
  error?: StepError;
  next?: string;
  questions?: string[];
}

export interface Replay {
  session_id: string;
  stage: string;
  seq: number;
  recorded: { status: StepStatus; error?: StepError; next?: string };
  replayed: Replayed;
  /** From the payload that the recorded step left to the one that the replay would leave. */
  diff: Change[];
  effects: ReplayedEffect[];
  /** What it would have mapped. */
  external_ids: { system: string; external_id: string }[];
  /** Whether the payload, status, error message, choice or effects differ from what happened. */
  differs: boolean;
}

export async function replay(
  blueprint: Blueprint,
  client: Client<"exact">,
  sessionId: string,
  { stage: name, seq, effects: supplied = {}, ...call }: ReplayOptions,
): Promise<Replay> {
  const recording = await readRecording(client, sessionId, { stage: name, seq }, call);
  const { entry, before, head } = recording;
  if (head.pipeline !== blueprint.name) {
    throw new ReplayError(
      `Session ${sessionId} belongs to ${head.pipeline ?? "no pipeline"}, not to ${blueprint.name}`,
    );
  }
  const stage = runnableStages(blueprint).find((candidate) => candidate.name === entry.actor);
  if (!stage) throw new ReplayError(`${blueprint.name} has no stage "${entry.actor}" to replay seq ${entry.seq} with`);

  const scope = effectScope(before, stage.name);
  const known = head.effects.filter((effect) => effect.scope === scope).toReversed();
  const results = new Map(known.map(({ name, result }) => [name, result === undefined ? result : toNative(result)]));
  const rehearsal = new Rehearsal(results, new Map(Object.entries(supplied)));
  const { stopped } = rehearsal;
  const stop = (): void => stopped.abort(call.signal?.reason);
  call.signal?.addEventListener("abort", stop);
  const lease = leaseAt(recording);
  const outcome = await attempt(stage, {
    lease,
    unwanted: stopped,
    outside: () => rehearsal,
    delegating: () => recordedDelegations(client, lease, stopped),
  });
  call.signal?.removeEventListener("abort", stop);
  call.signal?.throwIfAborted();

  const { replayed, payload } = judge(blueprint, stage, before.payload, outcome);
  const next = entry.to ?? (entry.ends === "completed" ? END : undefined);
  const recorded = { status: entry.status, error: entry.error, next };
  const diff = native<Change[]>(describeChanges(payloadLeft(blueprint, recording), payload));
  const performed = rehearsal.effects.map((effect) => effect.name);
  const differs =
    diff.length > 0 ||
    replayed.status !== recorded.status ||
    replayed.error?.message !== recorded.error?.message ||
    (replayed.next !== undefined && replayed.next !== next) ||
    rehearsal.effects.some((effect) => effect.result !== "recorded") ||
    (entry.status === "passed" && known.some((effect) => effect.seq <= entry.seq && !performed.includes(effect.name)));
  const { effects, externalIds: external_ids } = rehearsal;
  const step = { session_id: sessionId, stage: stage.name, seq: entry.seq };
  return { ...step, recorded, replayed, diff, effects, external_ids, differs };
}

function native<T>(value: unknown): T {
  return toNative(value as Json) as T;
}

/** What a worker was told when it took this stage. */
function leaseAt({ entry: { actor: stage }, before }: Recording): Setting["lease"] {
  return {
    // A copy, since the stage may change what it is given.
    session: native(parseJson(stringifyJson(toSession(before)))),
    stage,
    attempt: triesOf(before, stage).failed + 1,
    effect_key: effectKeyOf(before, stage),
    effects: native(before.effects.filter(({ scope }) => scope === effectScope(before, stage))),
    answers: native(before.position.answers.filter(({ agent }) => agent === stage)),
  };
}

/** The key that the server gave, so that an outside API which the stage calls directly knows the call for a repeat. */
function effectKeyOf(state: SessionState, stage: string): string {
  return effectKey(state, stage, (text) => sha256(text, "hex"));
}

/** A branch's result is kept apart until the merge, so it is compared as if it had been the only one. */
function payloadLeft(blueprint: Blueprint, { entry, before }: Recording): JsonObject {
  if (!entry.result) return evolve(before, entry).payload;
  const payload = withOutputOrThrow(blueprint, before.payload, entry.result.output);
  for (const key of entry.result.removed ?? []) delete payload[key];
  return payload;
}

function withOutputOrThrow({ reducers = {} }: Blueprint, before: JsonObject, output: JsonObject): JsonObject {
  const errors: FieldError[] = [];
  const payload = withOutput(before, output, { reducers: new Map(Object.entries(reducers)) }, errors);
  if (errors.length > 0) throw new Error(listErrors(errors));
  return payload;
}

/** What the server would make of an outcome. */
function judge(
  blueprint: Blueprint,
  stage: Stage,
  before: JsonObject,
  outcome: Outcome,
): { replayed: Replayed; payload: JsonObject } {
  const unapplied = (replayed: Replayed): ReturnType<typeof judge> => ({ replayed, payload: before });
  if (outcome.kind === "abandoned") return unapplied({ status: "stopped" });
  if (outcome.kind === "asked") return unapplied({ status: "asked", questions: outcome.questions.map((q) => q.title) });
  if (outcome.kind === "failed") return unapplied({ status: "failed", error: outcome.error });
  try {
    const output = parseJson(stringifyWithoutLoss(outcome.output)) as JsonObject;
    const payload = withOutputOrThrow(blueprint, before, output);
    const writes = writesOf(stage);
    const changed = Object.keys(output).filter((key) => !jsonIdentical(getOwn(before, key), getOwn(payload, key)));
    const forbidden = writes ? changed.filter((key) => !writes.includes(key)) : [];
    if (forbidden.length > 0) throw new Error(`it changes ${forbidden.join(", ")}, which its \`writes\` leaves out`);
    return { replayed: { status: "passed", output: native(output), next: outcome.next ?? stage.next?.[0] }, payload };
  } catch (error) {
    const message = `Its output would be refused: ${messageOf(error)}`;
    return unapplied({ status: "failed", error: { type: "ContractViolation", message } });
  }
}
