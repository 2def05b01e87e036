import { recordedStep } from "../core/cases/recorded-step.ts";
import type { JsonObject } from "../core/json/json.ts";
import { END } from "../core/protocol/constants.ts";
import type { StepError, StepStatus } from "../core/protocol/session.ts";
import { evolve } from "../core/session/evolve.ts";
import { describeChanges } from "../core/session/history/changes.ts";
import type { CallOptions, Client } from "./client.ts";
import { artifactsOnServer } from "./delegation/recorded.ts";
import { ReplayError } from "./errors.ts";
import { type Blueprint, runnableStages } from "./pipeline/blueprint.ts";
import { sha256 } from "./platform/bytes.ts";
import { type Recording, readRecording } from "./replay/recording.ts";
import type { ReplayedEffect } from "./replay/rehearsal.ts";
import { native, type Replayed, type RerunOptions, rerun, withOutputOrThrow } from "./replay/rerun.ts";
import type { Change } from "./wire.ts";

export interface ReplayOptions<StageName extends string = string> extends CallOptions, RerunOptions {
  /** Its latest step. With neither this nor `seq`, the session's latest step. */
  stage?: StageName;
  /** The step's entry. */
  seq?: number;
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
  { stage: name, seq, effects: supplied, ...call }: ReplayOptions,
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

  const given = recordedStep(before, head, stage.name, (text) => sha256(text, "hex"));
  const options = { effects: supplied, signal: call.signal, findArtifact: artifactsOnServer(client, before) };
  const { replayed, payload, rehearsal } = await rerun(blueprint, stage, given, options);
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
    (entry.status === "passed" &&
      given.effects.some((effect) => effect.seq <= entry.seq && !performed.includes(effect.name)));
  const { effects, externalIds: external_ids } = rehearsal;
  const step = { session_id: sessionId, stage: stage.name, seq: entry.seq };
  return { ...step, recorded, replayed, diff, effects, external_ids, differs };
}

/** A branch's result is kept apart until the merge, so it is compared as if it had been the only one. */
function payloadLeft(blueprint: Blueprint, { entry, before }: Recording): JsonObject {
  if (!entry.result) return evolve(before, entry).payload;
  const payload = withOutputOrThrow(blueprint, before.payload, entry.result.output);
  for (const key of entry.result.removed ?? []) delete payload[key];
  return payload;
}
