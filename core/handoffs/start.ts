import type { StartRequest } from "../protocol/session.ts";
import { gateOpenings } from "../session/openings.ts";
import { payloadTooLarge } from "../session/payload.ts";
import type { PendingWrite } from "../session/pending.ts";
import { decideStart } from "../session/start.ts";
import { moveTo } from "../session/transitions.ts";
import { measure } from "../state/measure.ts";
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
  pending.amendLast({ opens: gateOpenings(pending) });
}
