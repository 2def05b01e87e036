import type { Entry } from "../../core/protocol/entry.ts";
import { invalidField } from "../../core/refusal.ts";
import { FieldHistory } from "../../core/session/field-history.ts";
import { refuseIfStale } from "../../core/session/guards.ts";
import type { Past } from "../../core/session/repair.ts";
import type { SessionState } from "../../core/session/state.ts";
import { entryBatches, parseStored } from "../db/history.ts";
import type { Runtime } from "../runtime.ts";
import { contractOf, readCheckpoint } from "./state.ts";

/** Loads what a revert or a restore needs from a session's history. */
export async function readPast(
  runtime: Runtime,
  state: SessionState,
  { expected_seq, revert_to, restore }: { expected_seq?: number; revert_to?: number; restore?: string[] },
): Promise<Past> {
  refuseIfStale(state, expected_seq);
  if (revert_to !== undefined && revert_to > state.seq) {
    throw invalidField("/revert_to", `must be a checkpoint of this session, 0 to ${state.seq}`);
  }
  const checkpoint = revert_to === undefined ? undefined : await readCheckpoint(runtime, state.session_id, revert_to);
  return {
    checkpoint,
    contract: checkpoint && (await contractOf(runtime, checkpoint)),
    values: restore?.length ? (await readFieldHistory(runtime, state, restore)).values : undefined,
  };
}

export async function readFieldHistory(runtime: Runtime, state: SessionState, paths: string[]): Promise<FieldHistory> {
  const history = new FieldHistory(paths);
  for await (const batch of entryBatches(runtime.database.pool, state.session_id, 0, state.seq)) {
    for (const { body } of batch) history.add(parseStored<Entry>(body));
  }
  return history;
}
