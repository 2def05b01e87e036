import { subjectOf } from "../../core/cards/subject.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { LACKS_CARD } from "../jobs/work-due.ts";
import { maskerForStoring } from "../masking/derived.ts";
import type { Runtime } from "../runtime.ts";
import { cardToStore } from "../store/review-rows.ts";
import { contractOf, readHead } from "../store/state.ts";

const BATCH = 100;

/** Gives a card to open reviews whose rows were written in format 1, which had none. */
export async function fillCards(runtime: Runtime): Promise<boolean> {
  const { review } = runtime.database.prisma;
  const { rows } = await runtime.database.pool.query<{ review_id: string; session_id: string }>(
    `SELECT review_id, session_id FROM reviews WHERE ${LACKS_CARD} LIMIT ${BATCH}`,
  );
  for (const { review_id, session_id } of rows) {
    const head = await readHead(runtime, session_id);
    const { state } = head;
    const open = state.reviews.find((one) => one.review_id === review_id);
    const masking = await maskerForStoring(runtime, state, head);
    const card = open
      ? stringifyJson(cardToStore(open.title, subjectOf(state, open, await contractOf(runtime, state)), masking))
      : "null";
    await review.updateMany({ where: { review_id, card: null }, data: { card } });
  }
  if (rows.length > 0) runtime.changes.announce({ reviews: true });
  return rows.length === BATCH;
}
