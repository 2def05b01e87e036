import { canonicalJson } from "../../core/json/equal.ts";
import type { ReviewOpening } from "../../core/protocol/reviews/review.ts";
import { isDoubt } from "../../core/session/calls/doubts.ts";
import type { PendingWrite } from "../../core/session/pending.ts";
import { isLive } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";
import type { OpenedReviewRow } from "../store/commit.ts";
import { parseStored } from "../store/history.ts";
import { type EarlierReview, selectSinceReserved } from "./sql.ts";

/** A hold that comes back, because a person has undone or forked what was decided on it, is reserved as it was. */
export async function keepReservations(
  runtime: Runtime,
  { state, entries }: PendingWrite,
  rows: OpenedReviewRow[],
): Promise<OpenedReviewRow[]> {
  const has = (kind: string): boolean => entries.some((entry) => entry.kind === kind);
  const source = entries[0]?.kind === "start" ? entries[0].forked_from?.session_id : undefined;
  // An edit or a migration makes a gate ask again where its approval has lapsed.
  const goesOn = entries.some((entry) => entry.kind === "decision" && entry.action !== "retry");
  const undoes = has("revert") || has("migration") || (has("edit") && !goesOn);
  const isFork = source !== undefined || state.step_log[0]?.seq === 0;
  // A retry of a call that is in doubt runs it again, so that is asked of those who were asked about the call.
  const doubted = (row: OpenedReviewRow): string | undefined =>
    state.reviews.find((review) => review.review_id === row.review_id && isDoubt(review))?.call_id;
  if (!undoes && !isFork && state.reverts.length === 0 && !rows.some(doubted)) return rows;

  const kinds = rows.map((row) => (doubted(row) ? "question" : row.kind));
  const earlier = await selectSinceReserved(runtime.database.pool, source ?? state.session_id, kinds);
  const isUndone = ({ session_id, seq, decided_seq }: EarlierReview): boolean =>
    undoes || session_id !== state.session_id || !isLive(state, seq) || !isLive(state, decided_seq ?? seq);
  return rows.map((row) => {
    const hold = earlier.length > 0 && holdOf(row);
    const call = doubted(row);
    const last = earlier.find((one) =>
      call ? parseStored<ReviewOpening>(one.evidence).call_id === call : holdOf(one) === hold,
    );
    if (!last?.reserved || !(call || isUndone(last))) return row;
    // Its values may have changed so that another rule reserves it.
    if (row.reserved && row.routed_by && row.routed_by !== last.routed_by) return row;
    return {
      ...row,
      team: last.team ?? undefined,
      reserved: true,
      escalate_to: last.escalate_to ?? undefined,
      escalated_from: last.escalated_from ?? undefined,
      escalated_at: last.escalated_at?.toISOString(),
      ...(row.rule_outcome === "pending" && { rule_outcome: "left", rule_note: "it was reserved for a team before" }),
    };
  });
}

/** A stage has one gate, but may ask many questions. */
function holdOf({ kind, agent, evidence }: Pick<EarlierReview, "kind" | "agent" | "evidence">): string {
  if (kind !== "question") return canonicalJson({ kind, agent });
  const { title, data, call } = parseStored<ReviewOpening>(evidence);
  return canonicalJson({ agent, asks: call ? [call.name, call.arguments] : [title, data ?? null] });
}
