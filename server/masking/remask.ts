import type pg from "pg";
import { stringifyJson } from "../../core/json/text.ts";
import type { Visitor } from "../../core/masking/walk.ts";
import type { Decision } from "../../core/protocol/session.ts";
import { isOutage } from "../db/errors.ts";
import { cleanText } from "../db/text.ts";
import { followReviews, maskFixes } from "../fixes/masking.ts";
import { keptHandoff, keptText } from "../handoffs/unattached.ts";
import { maskLabels } from "../marks/sql.ts";
import type { Runtime } from "../runtime.ts";
import { type AuditRow, maskedFacts } from "../store/audit-log.ts";
import { parseStored } from "../store/history.ts";
import { maskerOfHandoff, maskerOfSession, type SessionMasker } from "./derived.ts";
import { type ReviewText, replayReviewText } from "./review-text.ts";
import { storeUnderRules } from "./rule-changes.ts";

/** Sessions and kept handoffs, whose secrets other text may quote. */
export interface Holders {
  sessions: string[];
  reviews: string[];
}

/** `notes` is what people wrote, which may outlive its holder. `all` also makes reviews' own text afresh. */
type Reach = "notes" | "all";

type Changed = [before: ReviewText, after: ReviewText];

const TEXT = { review_id: true, pipeline: true, cause: true, title: true, card: true, search: true } as const;

/** Sessions in one transaction. More would keep their steps waiting for longer. */
const TOGETHER = 10;

const WITH_TEXT = `SELECT id FROM unnest($1::text[]) AS id WHERE EXISTS (SELECT FROM reviews WHERE session_id = id)
  OR EXISTS (SELECT FROM audit_events WHERE session_id = id) OR EXISTS (SELECT FROM marks WHERE session_id = id)`;

/** Masks by today's rules all the text that is stored apart from these holders. */
export async function remask(runtime: Runtime, { sessions, reviews }: Holders, reach: Reach = "all"): Promise<void> {
  const { rows } = await runtime.database.pool.query<{ id: string }>(WITH_TEXT, [sessions]);
  for (let from = 0; from < rows.length; from += TOGETHER) {
    const ids = rows.slice(from, from + TOGETHER).map(({ id }) => id);
    while (!(await remaskSessions(runtime, ids, reach)));
  }
  for (const id of reviews) while (!(await remaskHandoff(runtime, id)));
}

/** False if the rules changed meanwhile. */
async function remaskSessions(runtime: Runtime, sessionIds: string[], reach: Reach): Promise<boolean> {
  const { prisma, pool } = runtime.database;
  // This also learns their secrets, for all of them at once.
  const { version } = (await runtime.vaults.now(sessionIds)).rules;
  // Read before the history, so that a row which a later entry amends is known by having changed.
  const rows = await prisma.review.findMany({
    where: { session_id: { in: sessionIds } },
    select: { ...TEXT, session_id: true, seq: true },
  });
  const sessions: { id: string; masking: SessionMasker; stored: ReviewText[]; fresh: ReviewText[] }[] = [];
  // One at a time, since each may load a long history.
  for (const id of sessionIds) {
    const masking = await maskerOfSession(runtime, id);
    if (!masking) continue;
    const stored = rows.filter((row) => row.session_id === id);
    const fresh = reach === "all" && stored.length > 0 ? await freshText(runtime, id, masking, stored) : stored;
    sessions.push({ id, masking, stored, fresh });
  }
  return storeUnderRules(pool, version, async (client) => {
    // A commit locks its sessions before their reviews, and the same order keeps the two from deadlock.
    await client.query("SELECT FROM sessions WHERE session_id = ANY ($1) ORDER BY session_id FOR NO KEY UPDATE", [
      sessionIds,
    ]);
    for (const { id, masking, stored, fresh } of sessions) {
      await storeReviewText(
        client,
        stored.map((row, place): Changed => [row, fresh[place] ?? row]),
      );
      await maskNotes(client, masking, id, [...stored, ...fresh]);
      await maskLabels(client, masking, id);
    }
  });
}

function freshText(
  runtime: Runtime,
  session_id: string,
  masking: SessionMasker,
  stored: (ReviewText & { seq: number | null })[],
): Promise<ReviewText[]> {
  return replayReviewText(runtime, session_id, masking, stored).catch((error: unknown) => {
    if (isOutage(error)) throw error;
    // One damaged session must not stop the sweep. `holdshort verify` reports the damage.
    runtime.log.warn({ err: error, session_id }, "a session cannot be replayed, so its reviews lose their cards");
    return stored.map((row) => ({ ...row, title: cleanText(masking.prose(row.title)), card: null, search: "" }));
  });
}

async function remaskHandoff(runtime: Runtime, review_id: string): Promise<boolean> {
  const { prisma, pool } = runtime.database;
  const row = await prisma.review.findUnique({ where: { review_id } });
  const kept = row && keptHandoff(row);
  if (!row || !kept) return true;
  const masking = await maskerOfHandoff(runtime, row.raw);
  const dismissal = row.session_id === null && row.decision !== null ? parseStored<Decision>(row.decision) : undefined;
  return storeUnderRules(pool, masking.version, async (client) => {
    await storeReviewText(client, [[row, { ...row, ...keptText(kept, row.raw ?? "", masking) }]]);
    await maskNotes(client, masking, null, [row]);
    if (!dismissal?.note) return;
    const decision = stringifyJson({ ...dismissal, note: masking.prose(dismissal.note) });
    await client.query("UPDATE reviews SET decision = $2 WHERE review_id = $1", [review_id, decision]);
  });
}

// A title or card that a later entry has amended is newer than ours, and was masked by its own writer.
const STORE_TEXT = `UPDATE reviews SET cause = $2, search = $3,
    title = CASE WHEN (title, card) IS NOT DISTINCT FROM ($4, $5) THEN $6 ELSE title END,
    card = CASE WHEN (title, card) IS NOT DISTINCT FROM ($4, $5) THEN $7 ELSE card END
  WHERE review_id = $1`;

async function storeReviewText(client: pg.ClientBase, pairs: Changed[]): Promise<void> {
  for (const [before, after] of pairs) {
    const { review_id, cause, search, title, card } = after;
    if (cause === before.cause && search === before.search && title === before.title && card === before.card) continue;
    await client.query(STORE_TEXT, [review_id, cause, search, before.title, before.card, title, card]);
    await followReviews(client, before, after);
  }
}

// A fix's records name no session, so they are found by its note, or as those of the pipeline that quote a fix's name.
const RECORDS = `SELECT audit_id, what, why FROM audit_events WHERE session_id = $1
  UNION SELECT audit_id, what, why FROM audit_events WHERE session_id IS NULL AND review_id = ANY ($2)
  UNION SELECT audit_id, what, why FROM audit_events WHERE action = 'fix.started' AND why = ANY ($3)
  UNION SELECT audit_id, what, why FROM audit_events
    WHERE action IN ('fix.saved', 'fix.automated', 'fix.deleted') AND coalesce(pipeline, '') = ANY ($4)`;

async function maskNotes(
  client: pg.ClientBase,
  masking: Visitor,
  sessionId: string | null,
  reviews: ReviewText[],
): Promise<void> {
  const reviewIds = reviews.map((row) => row.review_id);
  const fixNotes = await maskFixes(client, masking, [...new Set(reviews.map((row) => row.cause))]);
  const values = [sessionId, reviewIds, fixNotes, reviews.map((row) => row.pipeline ?? "")];
  for (const record of (await client.query<AuditRow>(RECORDS, values)).rows) {
    const { audit_id, what, why } = maskedFacts(record, masking);
    if (what === record.what && why === record.why) continue;
    // An erasure may have blanked the reason since it was read.
    await client.query(
      "UPDATE audit_events SET what = $2, why = CASE WHEN why IS NOT NULL THEN $3 END WHERE audit_id = $1",
      [audit_id, what, why],
    );
  }
  // Any other comment goes with its session, and is masked as it is read.
  const sql = "SELECT comment_id, text FROM comments WHERE session_id IS NULL AND review_id = ANY ($1)";
  for (const { comment_id, text } of (await client.query<{ comment_id: string; text: string }>(sql, [reviewIds]))
    .rows) {
    const masked = JSON.stringify(masking.prose(parseStored<string>(text)));
    if (masked !== text)
      await client.query("UPDATE comments SET text = $2 WHERE comment_id = $1", [comment_id, masked]);
  }
}
