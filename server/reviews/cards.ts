import { cardOf, type Hide } from "../../core/cards/card.ts";
import { questionSubject, subjectOf } from "../../core/cards/subject.ts";
import type { JsonObject } from "../../core/json/json.ts";
import { hiderOf } from "../../core/masking/walk.ts";
import { payload } from "../../core/protocol/common.ts";
import type { Card } from "../../core/protocol/reviews/card.ts";
import type { ReviewOpening } from "../../core/protocol/reviews/review.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";
import { contractOf } from "../store/state.ts";
import type { QueueRow } from "./queue-sql.ts";

type CardRow = Pick<QueueRow, "card" | "title">;

export function storedCard({ card, title }: CardRow): Card {
  return parseStored<Card | null>(card ?? "null") ?? { title, source: "payload", fields: [] };
}

/** An open review's card has the values of `state`. A decided one has those that were last on show. */
export async function readCard(
  runtime: Runtime,
  row: CardRow,
  state: SessionState,
  opening: ReviewOpening,
): Promise<Card> {
  const open = state.reviews.find(({ review_id }) => review_id === opening.review_id);
  const asItIs: Hide = (value) => value;
  if (opening.subject === "question")
    return cardOf(opening.title, { ...questionSubject(opening), ...(!open && { editable: () => false }) }, asItIs);
  if (!open) return row.card ? storedCard(row) : cardOf(opening.title, undefined, asItIs);
  const subject = subjectOf(state, open, await contractOf(runtime, state));
  if (subject?.gate?.title === undefined) return cardOf(open.title, subject, asItIs);
  // A value that has become part of a title can no longer be masked by its path.
  const vault = await runtime.vaults.ofOne(state.session_id);
  return cardOf(open.title, subject, hiderOf(vault.plainMasker(payload, subject.values as JsonObject)));
}
