import { rankCandidates, type Stray, type Suspect, userOf } from "../../core/handoffs/candidates.ts";
import { label } from "../../core/protocol/common.ts";
import type { Candidate } from "../../core/protocol/handoff.ts";
import { statusOf } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";
import { selectUnfinished } from "./sql.ts";

export async function findCandidates(runtime: Runtime, stray: Stray): Promise<Candidate[]> {
  const { handoff, arrived_at } = stray;
  const user_id = label(500).safeParse(userOf(handoff)).data;
  const suspects: Suspect[] = [];
  for (const id of await selectUnfinished(runtime.database.pool, arrived_at, handoff.session_id, user_id)) {
    const state = (await runtime.heads.latest(id))?.state;
    if (!state || !["running", "waiting"].includes(statusOf(state))) continue;
    const contract = state.pipeline && (await runtime.pipelines.contract(state.pipeline, state.pipeline_version));
    suspects.push({ state, contract: contract || null });
  }
  return rankCandidates(stray, suspects);
}
