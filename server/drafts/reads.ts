import type { JsonObject } from "../../core/json/json.ts";
import { withoutLooseEnds } from "../../core/masking/unfinished.ts";
import type { Change } from "../../core/protocol/common.ts";
import type { SessionDraft } from "../../core/protocol/draft.ts";
import { describeChanges } from "../../core/session/history/changes.ts";
import { withOutput } from "../../core/session/outputs.ts";
import { proposalNow } from "../../core/session/reviews/proposal.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";
import { contractOf, readHead } from "../store/state.ts";
import { selectDraft } from "./sql.ts";

/** Those that wait for approval, oldest first, and then the one that is being generated. */
export async function listDrafts(runtime: Runtime, sessionId: string): Promise<SessionDraft[]> {
  // In this order, a draft that is proposed in between is not missed.
  const row = await selectDraft(runtime.database.pool, sessionId);
  const { state } = await readHead(runtime, sessionId);
  const contract = await contractOf(runtime, state);
  const changesBy = (output: JsonObject): Change[] =>
    describeChanges(state.payload, withOutput(state.payload, output, contract));

  const drafts = state.reviews.flatMap((review): SessionDraft[] => {
    const { review_id, agent, proposal, delegation } = review;
    if (!proposal || delegation) return [];
    return [
      { agent: agent ?? "", changes: changesBy(proposalNow(state, review, contract)), review_id, updated_at: null },
    ];
  });
  if (!row || state.position.ended) return drafts;
  const vault = await runtime.vaults.ofOne(sessionId);
  const output = parseStored<JsonObject>(row.output);
  const changes = changesBy(withoutLooseEnds(output, state.payload, vault.envelope, vault.known));
  return [...drafts, { agent: row.agent, changes, review_id: null, updated_at: row.updated_at.toISOString() }];
}
