import type pg from "pg";
import type { AuditRow } from "./audit.ts";

/** Hashes are hex; times are RFC 3339. */
export interface SessionRow {
  session_id: string;
  /** The head that this commit builds on; null starts the session. */
  expected_hash: string | null;
  idempotency_key: string | null;
  pipeline_version: string;
  status: string;
  seq: number;
  head_hash: string;
  epoch: number;
  step_count: number;
  next: string[];
  review_id: string | null;
  /** For each stage that a worker may lease, the time in milliseconds from which it may. */
  ready: Record<string, number> | null;
  due_at: string | null;
  updated_at: string;
  /** The stages whose leases outlive this commit; null where the session has no pipeline. */
  leases_kept: string[] | null;
  /** A review without a session that this commit attaches. It loses unless that review is still open. */
  attaches?: string;
  pipeline?: string | null;
  user_id?: string;
  user_context?: string;
  created_at?: string;
}

export interface EntryRow {
  session_id: string;
  seq: number;
  kind: string;
  body: string;
  hash: string;
  idempotency_key?: string;
  request_hash?: string;
  passed_by?: string;
}

export interface SnapshotRow {
  session_id: string;
  seq: number;
  state: string;
  hash: string;
}

export interface OpenedReviewRow {
  review_id: string;
  session_id: string;
  seq: number;
  pipeline: string | null;
  kind: string;
  cause: string;
  title: string;
  agent: string | null;
  evidence: string;
  raw: string | null;
  search: string;
  created_at: string;
  due_at?: string;
  default_action?: string;
}

export interface DecidedReviewRow {
  review_id: string;
  session_id: string;
  decision: string;
  decided_at: string;
  /** These two fill in a review that had no session. */
  seq: number;
  pipeline: string | null;
}

/** All that one command writes. It lands whole or not at all. */
export interface Commit {
  session: SessionRow;
  entries: EntryRow[];
  snapshots: SnapshotRow[];
  opened: OpenedReviewRow[];
  decided: DecidedReviewRow[];
  audited: AuditRow[];
}

const INCOMING = `
  SELECT * FROM json_to_recordset($1) AS i(
    session_id text, expected_hash text, idempotency_key text, pipeline_version text, status text, seq integer,
    head_hash text, epoch integer, step_count integer, next text[], review_id text, ready jsonb, due_at timestamptz,
    updated_at timestamptz, leases_kept text[], pipeline text, user_id text, user_context text, created_at timestamptz,
    attaches text)`;

// The lock makes a second attach, or a reject, wait for the first and then see that the review is decided.
const STILL_UNATTACHED = `WHERE i.attaches IS NULL OR EXISTS (
  SELECT FROM reviews r WHERE r.review_id = i.attaches AND r.status = 'open' FOR UPDATE)`;

const STARTED = `started AS (
  INSERT INTO sessions (session_id, pipeline, pipeline_version, user_id, user_context, status, seq, head_hash, epoch,
    step_count, next, review_id, ready, runnable, due_at, created_at, updated_at)
  SELECT session_id, pipeline, pipeline_version, user_id, user_context, status, seq, decode(head_hash, 'hex'), epoch,
    step_count, next, review_id, ready, ready IS NOT NULL, due_at, created_at, updated_at
  FROM incoming WHERE expected_hash IS NULL
  ON CONFLICT (session_id) DO NOTHING RETURNING session_id)`;

// The compare-and-set. A repeated key loses here too, rather than failing the whole group on the unique index.
const ADVANCED = `advanced AS (
  UPDATE sessions s SET pipeline_version = i.pipeline_version, status = i.status, seq = i.seq,
    head_hash = decode(i.head_hash, 'hex'), epoch = i.epoch, step_count = i.step_count, next = i.next,
    review_id = i.review_id, ready = i.ready, runnable = i.ready IS NOT NULL, due_at = i.due_at,
    updated_at = i.updated_at, search_stale = true
  FROM incoming i
  WHERE s.session_id = i.session_id AND s.head_hash = decode(i.expected_hash, 'hex')
    AND (i.idempotency_key IS NULL OR NOT EXISTS (
      SELECT FROM entries e WHERE e.session_id = i.session_id AND e.idempotency_key = decode(i.idempotency_key, 'hex')))
  RETURNING s.session_id)`;

const LEASES_ENDED = `leases_ended AS (
  DELETE FROM leases l USING incoming i JOIN won USING (session_id)
  WHERE l.session_id = i.session_id AND l.stage <> ALL (i.leases_kept))`;

// Every sibling of a CTE runs whoever won, so each one joins the winners.
const PARTS: { rows: Exclude<keyof Commit, "session">; sql(parameter: string): string }[] = [
  {
    rows: "entries",
    sql: (rows) => `INSERT INTO entries (session_id, seq, kind, body, hash, idempotency_key, request_hash, passed_by)
      SELECT session_id, seq, kind, body, decode(hash, 'hex'), decode(idempotency_key, 'hex'), decode(request_hash, 'hex'),
        passed_by
      FROM json_to_recordset(${rows}) AS r(session_id text, seq integer, kind text, body text, hash text,
        idempotency_key text, request_hash text, passed_by text) JOIN won USING (session_id)`,
  },
  {
    rows: "snapshots",
    sql: (rows) => `INSERT INTO snapshots (session_id, seq, state, hash)
      SELECT session_id, seq, state, decode(hash, 'hex')
      FROM json_to_recordset(${rows}) AS r(session_id text, seq integer, state text, hash text) JOIN won USING (session_id)`,
  },
  {
    rows: "opened",
    sql: (rows) => `INSERT INTO reviews (review_id, session_id, seq, pipeline, kind, status, cause, title, agent,
        evidence, raw, search, created_at, due_at, default_action)
      SELECT review_id, session_id, seq, pipeline, kind, 'open', cause, title, agent, evidence, raw, search, created_at,
        due_at, default_action
      FROM json_to_recordset(${rows}) AS r(review_id text, session_id text, seq integer, pipeline text, kind text,
        cause text, title text, agent text, evidence text, raw text, search text, created_at timestamptz,
        due_at timestamptz, default_action text)
      JOIN won USING (session_id)`,
  },
  {
    rows: "audited",
    sql: (rows) => `INSERT INTO audit_events SELECT r.* FROM json_populate_recordset(NULL::audit_events, ${rows}) AS r
      JOIN won USING (session_id)`,
  },
  {
    rows: "decided",
    sql: (rows) => `UPDATE reviews SET status = 'decided', decision = r.decision, decided_at = r.decided_at,
        session_id = r.session_id, seq = coalesce(reviews.seq, r.seq), pipeline = coalesce(reviews.pipeline, r.pipeline)
      FROM json_to_recordset(${rows}) AS r(review_id text, session_id text, decision text, decided_at timestamptz,
        seq integer, pipeline text)
      JOIN won USING (session_id) WHERE reviews.review_id = r.review_id`,
  },
];

/** Commits for distinct sessions, in one statement. Returns the ids of those whose head was still as expected. */
export async function commitTogether(pool: pg.Pool, commits: Commit[]): Promise<Set<string>> {
  const sessions = commits.map((commit) => commit.session);
  const values = [JSON.stringify(sessions)];
  const guard = sessions.some((session) => session.attaches !== undefined) ? STILL_UNATTACHED : "";
  const clauses = [`incoming AS (${INCOMING} ${guard})`];
  const winners: string[] = [];
  if (sessions.some((session) => session.expected_hash === null)) {
    clauses.push(STARTED);
    winners.push("SELECT session_id FROM started");
  }
  if (sessions.some((session) => session.expected_hash !== null)) {
    clauses.push(ADVANCED);
    winners.push("SELECT session_id FROM advanced");
  }
  clauses.push(`won AS (${winners.join(" UNION ALL ")})`);
  if (sessions.some((session) => session.leases_kept !== null)) clauses.push(LEASES_ENDED);

  for (const part of PARTS) {
    const rows = commits.flatMap((commit): object[] => commit[part.rows]);
    if (rows.length === 0) continue;
    values.push(JSON.stringify(rows));
    clauses.push(`${part.rows}_written AS (${part.sql(`$${values.length}`)})`);
  }
  const won = await pool.query<{ session_id: string }>(
    `WITH ${clauses.join(",\n")} SELECT session_id FROM won`,
    values,
  );
  return new Set(won.rows.map((row) => row.session_id));
}
