import type { Contract } from "../contracts/contract.ts";
import type { JsonObject } from "../json/json.ts";
import { measure } from "../json/measure.ts";
import type { StartRequest } from "../protocol/session.ts";
import { Refusal } from "../refusal.ts";
import { arrive } from "../session/arrive.ts";
import { payloadTooLarge } from "../session/payload.ts";
import type { PendingWrite } from "../session/pending.ts";
import { decideStart } from "../session/start.ts";
import { moveTo } from "../session/transitions.ts";
import { stageToEnter } from "./output.ts";

export type Start = StartRequest & { session_id: string };

/** Starts a session where `agent` is due. A run that is first seen midway has left its pipeline's input behind. */
export function startAt(pending: PendingWrite, request: Start, agent: string | undefined): void {
  const { contract, limits } = pending.context;
  const stage = agent === undefined ? undefined : stageToEnter(contract, agent);
  if (!contract || stage === undefined || stage === contract.first || !contract.stages.has(stage)) {
    decideStart(pending, request);
    return;
  }
  const { session_id, user_context, timestamp, payload = {} } = request;
  if (measure(payload).bytes > limits.payloadBytes) throw payloadTooLarge(limits);
  refuseIfBehindGate(contract, stage, payload);
  const version = { pipeline: contract.name, pipeline_version: contract.version };
  pending.append({
    kind: "start",
    timestamp,
    session_id,
    ...version,
    user_context,
    payload,
    ...moveTo(contract, stage),
  });
  arrive(pending);
}

/** Otherwise a new id would be a way round every gate, and round a rejection. */
function refuseIfBehindGate({ stages, first }: Contract, target: string, payload: JsonObject): void {
  const reached = new Set([first]);
  let gated: string | undefined;
  for (const name of reached) {
    if (name === target) return;
    const stage = stages.get(name);
    const holding = [name, ...(stage?.branches ?? [])].find((one) => stages.get(one)?.gate?.judge(payload).holds);
    gated ??= holding;
    if (holding === undefined) for (const next of stage?.next ?? []) reached.add(next);
  }
  if (gated === undefined) return;
  const detail = `A session cannot start at ${target}, since a person must decide on ${gated} first. Nothing was recorded. Hand off the earlier steps first.`;
  throw new Refusal("illegal_transition", detail);
}
