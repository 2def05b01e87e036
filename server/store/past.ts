import type { Entry } from "../../core/protocol/entry.ts";
import type { DecisionRequest } from "../../core/protocol/reviews/review.ts";
import { invalidField } from "../../core/refusal.ts";
import { refuseIfStale } from "../../core/session/guards.ts";
import { FieldHistory } from "../../core/session/history/field-history.ts";
import { keysWritten } from "../../core/session/payload.ts";
import { pathsToTrace } from "../../core/session/repairs/edit-checks.ts";
import type { Past } from "../../core/session/repairs/repair.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";
import { entryBatches, parseStored } from "./history.ts";
import { contractOf, readCheckpoint } from "./state.ts";

/** Loads what a revert or an edit needs from a session's history. */
export async function readPast(
  runtime: Runtime,
  state: SessionState,
  { expected_seq, revert_to, restore = [], patch = [], convert = [] }: Omit<DecisionRequest, "action">,
): Promise<Past> {
  refuseIfStale(state, expected_seq);
  if (revert_to !== undefined && revert_to > state.seq) {
    throw invalidField("/revert_to", `must be a checkpoint of this session, 0 to ${state.seq}`);
  }
  const checkpoint = revert_to === undefined ? undefined : await readCheckpoint(runtime, state.session_id, revert_to);
  const contract = await contractOf(runtime, checkpoint ?? state);
  const edited = keysWritten([...patch, ...convert.map(({ path }) => ({ op: "remove" as const, path }))]);
  const paths = [...new Set([...restore, ...pathsToTrace(state, contract, edited)])];
  const values = paths.length > 0 ? (await readFieldHistory(runtime, state, paths)).values : undefined;
  return { checkpoint, contract, values };
}

export async function readFieldHistory(runtime: Runtime, state: SessionState, paths: string[]): Promise<FieldHistory> {
  const history = new FieldHistory(paths);
  for await (const batch of entryBatches(runtime.database.pool, state.session_id, 0, state.seq)) {
    for (const { body } of batch) history.add(parseStored<Entry>(body));
  }
  return history;
}
