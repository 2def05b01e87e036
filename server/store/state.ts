import type { Contract } from "../../core/contracts/contract.ts";
import { Refusal } from "../../core/refusal.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";
import type { Head } from "./heads.ts";
import { selectHead } from "./history.ts";

export function noSession(sessionId: string): Refusal {
  return new Refusal("not_found", `There is no session ${sessionId}. Check the id, or start it with POST /sessions.`);
}

export async function readHead({ heads }: Runtime, sessionId: string): Promise<Head> {
  const head = await heads.latest(sessionId);
  if (!head) throw noSession(sessionId);
  return head;
}

export async function readCheckpoint(runtime: Runtime, sessionId: string, seq: number): Promise<SessionState> {
  const checkpoint = await runtime.heads.checkpoint(sessionId, seq);
  if (checkpoint) return checkpoint;
  const head = await selectHead(runtime.database.pool, sessionId);
  if (!head) throw noSession(sessionId);
  throw new Refusal("not_found", `Session ${sessionId} has no checkpoint ${seq}: its entries are 0 to ${head.seq}.`);
}

export async function contractOf({ pipelines }: Runtime, state: SessionState): Promise<Contract | null> {
  if (state.pipeline === null) return null;
  const contract = await pipelines.contract(state.pipeline, state.pipeline_version);
  if (contract) return contract;
  throw new Refusal(
    "unknown_pipeline",
    `Version ${state.pipeline_version} of ${state.pipeline} is gone. Register it again.`,
  );
}
