import { inOneLine } from "../../core/cards/words.ts";
import type { Card } from "../../core/protocol/reviews/card.ts";
import { card } from "../../core/protocol/reviews/card.ts";
import type { ReviewOpening } from "../../core/protocol/reviews/review.ts";
import { isForPeople } from "../../core/session/reviews/actions.ts";
import type { Review as ReviewRow } from "../db/generated/client.ts";
import { readCard } from "../reviews/cards.ts";
import { toReviewSummary } from "../reviews/reads.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";
import { readCheckpoint, readHead } from "../store/state.ts";

const MOST_CARDS = 10;
const LONGEST_TITLE = 150;
const LONGEST_LABEL = 80;
const LONGEST_VALUE = 200;

/** A masked card, with one line for each field. */
export interface CardText {
  title: string;
  lines: string[];
}

/** The cards of the first of these deliveries, where they are about approvals or questions. */
export async function readCardTexts(runtime: Runtime, deliveryIds: string[]): Promise<CardText[]> {
  const { prisma } = runtime.database;
  const texts: CardText[] = [];
  for (const delivery_id of deliveryIds.slice(0, MOST_CARDS)) {
    const review_id = (await prisma.delivery.findUnique({ where: { delivery_id } }))?.review_id;
    const row = review_id ? await prisma.review.findUnique({ where: { review_id } }) : null;
    const masked = row && (await readMaskedCard(runtime, row));
    if (masked) texts.push(toText(masked));
  }
  return texts;
}

// The card in the review's row will not do: it is cut short, and a newer rule cannot find a secret that has been cut.
async function readMaskedCard(runtime: Runtime, row: ReviewRow): Promise<Card | undefined> {
  const { session_id, review_id } = row;
  if (session_id === null || !isForPeople(parseStored<ReviewOpening>(row.evidence))) return undefined;
  const { decision } = toReviewSummary(row);
  const state = decision?.seq
    ? await readCheckpoint(runtime, session_id, decision.seq - 1)
    : (await readHead(runtime, session_id)).state;
  const open = state.reviews.find((review) => review.review_id === review_id);
  const vault = (await runtime.vaults.of([session_id])).get(session_id);
  if (!open || !vault) return undefined;
  const ran = decision?.verdict?.kind === "run" ? decision.verdict.arguments : undefined;
  const call = open.call && { ...open.call, arguments: ran ?? open.call.arguments };
  return vault.maskPlainly(card, await readCard(runtime, row, state, { ...open, call }));
}

function toText({ title, fields }: Card): CardText {
  const lines = fields.map(({ label, value, before, missing }) => {
    const was = before === undefined ? "" : ` (was ${inOneLine(before, LONGEST_VALUE / 2)})`;
    return `${inOneLine(label, LONGEST_LABEL)}: ${missing ? "missing" : inOneLine(value, LONGEST_VALUE)}${was}`;
  });
  return { title: withoutControls(inOneLine(title, LONGEST_TITLE)), lines: lines.map(withoutControls) };
}

/** Those that set the direction of writing could make an amount read backwards. */
function withoutControls(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");
}
