import { readHandoff } from "../../core/handoffs/read.ts";
import { keepsHandoff, receiverOf } from "../../core/handoffs/unattached.ts";
import { parseJson } from "../../core/json/text.ts";
import { walkMessage } from "../../core/masking/message.ts";
import type { Visitor } from "../../core/masking/walk.ts";
import { rawRequest } from "../../core/protocol/common.ts";
import type { Review, ReviewOpening, ReviewSummary } from "../../core/protocol/reviews/review.ts";
import { type SessionState, toSession } from "../../core/session/state.ts";
import type { Review as ReviewRow } from "../db/generated/client.ts";
import { cleanText, searchableFields } from "../db/text.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";
import { findCandidates } from "./candidates.ts";
import type { KeptHandoff } from "./sql.ts";

/** The evidence of a review that keeps a handoff which came without a session. */
export function keptHandoff(row: ReviewRow): KeptHandoff | undefined {
  const evidence = row.kind === "broken_handoff" ? parseStored<KeptHandoff>(row.evidence) : undefined;
  return evidence && keepsHandoff(evidence) ? evidence : undefined;
}

const SEARCHED_CHARACTERS = 4000;

/** What its row holds for lists and search. */
export function keptText(kept: ReviewOpening, raw: string, masking: Visitor): { title: string; search: string } {
  const title = cleanText(masking.prose(kept.title));
  const searched = walkMessage(rawRequest, raw, masking).slice(0, SEARCHED_CHARACTERS);
  return { title, search: searchableFields([kept.review_id, title, kept.agent, searched]) };
}

export function isAttachable({ errors = [] }: KeptHandoff): boolean {
  return errors.every(({ path }) => path !== "");
}

/** `state` is that of the session which it was attached to, if it was. */
export async function toUnattachedReview(
  runtime: Runtime,
  row: ReviewRow,
  summary: ReviewSummary,
  state?: SessionState,
): Promise<Review> {
  const kept = parseStored<KeptHandoff>(row.evidence);
  const open = summary.status === "open";
  const attachable = open && isAttachable(kept);
  const to = receiverOf(kept);
  const candidates = attachable
    ? await findCandidates(runtime, {
        handoff: readHandoff(parseJson(row.raw ?? "{}", { maxDepth: runtime.settings.limits.depth })),
        to,
        arrived_at: summary.created_at,
      })
    : [];
  return {
    ...summary,
    summary: `${kept.title}, so no session took it.`,
    seq: row.seq,
    session: state ? toSession(state) : null,
    errors: kept.errors ?? [],
    error: null,
    output: null,
    raw: row.raw,
    card: { title: summary.title, source: "payload", fields: [] },
    data: { to },
    call: null,
    denial: null,
    response_schema: null,
    conflicts: [],
    proposal: null,
    suggestions: [],
    default_action: null,
    choices: [],
    actions: open ? ["reject"] : [],
    outcomes: open ? { reject: "Dismisses the object. No session changes." } : {},
    effects: [],
    attachable,
    candidates,
    input_schema: null,
  };
}
