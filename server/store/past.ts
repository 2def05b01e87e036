import type { DecisionRequest } from "../../core/protocol/reviews/review.ts";
import { invalidField } from "../../core/refusal.ts";
import { refuseIfStale } from "../../core/session/guards.ts";
import type { Past } from "../../core/session/repairs/repair.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";
import { contractOf, readCheckpoint } from "./state.ts";

/** Loads what a revert needs from a session's history. */
export async function readPast(
  runtime: Runtime,
  state: SessionState,
  { expected_seq, revert_to }: Pick<DecisionRequest, "expected_seq" | "revert_to">,
): Promise<Past> {
  refuseIfStale(state, expected_seq);
  if (revert_to !== undefined && revert_to > state.seq) {
    throw invalidField("/revert_to", `must be a checkpoint of this session, 0 to ${state.seq}`);
  }
  const checkpoint = revert_to === undefined ? undefined : await readCheckpoint(runtime, state.session_id, revert_to);
  return { checkpoint, contract: await contractOf(runtime, checkpoint ?? state) };
}
