import type { Entry } from "../../core/protocol/entry.ts";
import { evolve } from "../../core/session/evolve.ts";
import { touchesReviews } from "../../core/session/reviews/outdated-reviews.ts";
import type { SessionState } from "../../core/session/state.ts";
import { SYSTEM } from "../caller.ts";
import type { Review as ReviewRow } from "../db/generated/client.ts";
import { giveWay, paced } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { entryBatches, parseStored } from "../store/history.ts";
import { reviewRows } from "../store/review-rows.ts";
import type { Receipt } from "../store/rows.ts";
import { contractOf, readCheckpoint } from "../store/state.ts";
import type { SessionMasker } from "./derived.ts";

export type ReviewText = Pick<ReviewRow, "review_id" | "pipeline" | "cause" | "title" | "card" | "search">;

const RECEIPT: Receipt = { by: SYSTEM, raw: () => null };

/**
 * The rows as their entries would write them today, in the same order. Masking the stored text would not do: it is cut
 * short and in lower case, and a rule that is taken back could not give back what it hid.
 */
export async function replayReviewText(
  runtime: Runtime,
  sessionId: string,
  masking: SessionMasker,
  stored: (ReviewText & Pick<ReviewRow, "seq">)[],
): Promise<ReviewText[]> {
  const texts = new Map(stored.map((row) => [row.review_id, { ...row }]));
  // Only the entries from the first review's opening to the last one's end can have written any.
  const first = stored.reduce((least, { seq }) => Math.min(least, seq ?? 0), masking.seq);
  const last = stored.reduce((most, { seq }) => Math.max(most, seq ?? masking.seq), 0);
  let before: SessionState | null = first === 0 ? null : await readCheckpoint(runtime, sessionId, first - 1);
  for await (const batch of entryBatches(runtime.database.pool, sessionId, first, masking.seq)) {
    for (const { body } of batch) {
      if (before && before.seq >= last && before.reviews.length === 0) return [...texts.values()];
      await giveWay();
      const entry = parseStored<Entry>(body);
      const state: SessionState = evolve(before, entry);
      const reached = { entry, before, state };
      before = state;
      if (!touchesReviews(reached)) continue;
      const checkpoints = [{ ...reached, contract: await contractOf(runtime, state) }];
      const { opened, amended } = reviewRows(checkpoints, RECEIPT, masking);
      // A cause goes by the secrets that were known when its review opened, as those of later reviews will.
      const causes = opened.some(({ review_id, cause }) => cause !== texts.get(review_id)?.cause)
        ? reviewRows(checkpoints, RECEIPT, (await paced(masking.vault.asOf(entry.seq))).plainMasker()).opened
        : opened;
      const update = (id: string, text: Partial<ReviewText>): unknown => Object.assign(texts.get(id) ?? {}, text);
      for (const { review_id, cause } of causes) update(review_id, { cause });
      for (const { review_id, search } of opened) update(review_id, { search });
      for (const { review_id, title, card = null } of [...opened, ...amended]) update(review_id, { title, card });
    }
  }
  return [...texts.values()];
}
