import type pg from "pg";
import { PAGE_BYTES } from "../../core/limits.ts";
import { readWithRoom } from "../heap.ts";

const PAGE_ROWS = 250;
/** A write that reverts may go on to edit and decide, and its last entry opens the review. */
const LONGEST_WRITE = 4;

export interface PastRow {
  review_id: string;
  session_id: string | null;
  seq: number | null;
  pipeline: string | null;
  pipeline_version: string | null;
  title: string;
  card: string | null;
  evidence: string;
  /** Only of a handoff that came without a session. */
  raw: string | null;
  decision: string | null;
  created_at: Date;
  bytes: number;
}

/** The next reviews before `before`, newest first. Imported and traced history is left out. */
export function selectPast(pool: pg.Pool, before: PastRow | undefined): Promise<PastRow[]> {
  const sql = `SELECT * FROM (
      SELECT *, sum(bytes) OVER (ORDER BY created_at DESC, review_id DESC)::float8 AS bytes_through FROM (
        SELECT review_id, session_id, seq, pipeline, title, card, evidence, kept AS raw, decision, created_at,
          (SELECT pipeline_version FROM sessions s WHERE s.session_id = r.session_id),
          octet_length(evidence) + coalesce(octet_length(kept), 0) + coalesce(octet_length(decision), 0) AS bytes
        FROM reviews r, LATERAL (SELECT CASE WHEN kind = 'broken_handoff' THEN raw END AS kept) AS handoff
        WHERE section = 0 AND (created_at, review_id) < ($1::timestamptz, $2)
        ORDER BY created_at DESC, review_id DESC LIMIT ${PAGE_ROWS}) AS page) AS sized
    WHERE bytes_through - bytes < ${PAGE_BYTES} ORDER BY created_at DESC, review_id DESC`;
  const values = [before?.created_at ?? "infinity", before?.review_id ?? ""];
  return readWithRoom(
    async () => (await pool.query<PastRow>(sql, values)).rows,
    (rows) => rows.reduce((sum, { bytes }) => sum + bytes, 0),
  );
}

/** A review's place in its session: the entry that opened it, and the one that ended it. */
export interface Span {
  review_id: string;
  session_id: string;
  opened: number;
  ended: number | null;
}

/** What a session's entries tell of a review, and its row does not. */
export interface SpanFacts {
  review_id: string;
  /** A fork, a revert or a migration opened it. */
  reopened: boolean;
  /** It ended in a decision on itself, which no rule made and no fix that applies by itself. */
  chosen: boolean;
  /** The payload was edited or taken back while it was open, other than for another review. */
  edited: boolean;
  /** Its decision carries an output, in which there may be an edit. */
  carries_output: boolean;
}

export async function selectSpanFacts(pool: pg.Pool, spans: Span[]): Promise<Map<string, SpanFacts>> {
  const sql = `SELECT w.review_id, coalesce(ending.chosen, false) AS chosen, coalesce(ending.carries, false) AS carries_output,
      (SELECT count(*) > 0 FROM entries e WHERE e.session_id = w.session_id AND e.seq BETWEEN w.opened - ${LONGEST_WRITE - 1} AND w.opened
        AND CASE WHEN e.kind IN ('revert', 'migration') OR (e.kind = 'start' AND field_of(e.body, 'forked_from') IS NOT NULL)
          THEN field_of(e.body, 'timestamp') = (
            SELECT field_of(body, 'timestamp') FROM entries WHERE session_id = w.session_id AND seq = w.opened) END) AS reopened,
      (SELECT count(*) > 0 FROM entries e WHERE e.session_id = w.session_id AND e.seq > w.opened AND e.seq < w.ended
        AND CASE WHEN e.kind IN ('edit', 'revert') THEN coalesce(field_of(e.body, 'review_id'), quoted) = quoted END) AS edited
    FROM json_to_recordset($1) AS w(review_id text, session_id text, opened integer, ended integer)
      CROSS JOIN LATERAL (SELECT to_json(w.review_id)::text AS quoted) AS id
      LEFT JOIN LATERAL (
        SELECT field_of(body, 'review_id') = quoted AND field_of(body, 'rule') IS NULL
            AND NOT starts_with(coalesce(field_of(body, 'fix_id'), ''), '"saved_') AS chosen,
          coalesce(field_of(body, 'patch'), field_of(body, 'result')) IS NOT NULL AS carries
        FROM entries WHERE session_id = w.session_id AND seq = w.ended AND kind = 'decision' LIMIT 1) AS ending ON true`;
  const { rows } = spans.length === 0 ? { rows: [] } : await pool.query<SpanFacts>(sql, [JSON.stringify(spans)]);
  return new Map(rows.map((row) => [row.review_id, row]));
}
