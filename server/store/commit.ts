import type pg from "pg";
import type { Tokens } from "../../core/messages/tokens.ts";
import type { Ruled } from "../../core/rules/opening.ts";
import type { AuditRow } from "./audit-log.ts";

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
  failed_by?: string;
  skipped_by?: string;
}

export interface SnapshotRow {
  session_id: string;
  seq: number;
  state: string;
  hash: string;
}

export interface CallbackColumns {
  callback_url: string;
  /** Whether secrets are masked for whoever named it. */
  callback_masked: boolean;
}

export interface OpenedReviewRow extends Ruled, Partial<CallbackColumns> {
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
  /** Where its entry gave an earlier time of its own, as an imported step does. */
  happened_at?: string;
  escalated_from?: string;
  escalated_at?: string;
  default_action?: string;
  card?: string;
}

/** An open review whose subject or names have changed. */
export type AmendedReviewRow = Pick<
  OpenedReviewRow,
  "review_id" | "session_id" | "title" | "agent" | "evidence" | "card" | "default_action"
>;

export interface DecidedReviewRow {
  review_id: string;
  session_id: string;
  decision: string;
  decided_at: string;
  rule_outcome?: "decided";
  /** These two fill in a review that had no session. */
  seq: number;
  pipeline: string | null;
}

/** What a decision adds to the report of the fix that made it, or whose first approval it confirms. */
export interface SettledRow {
  session_id: string;
  review_id: string;
  fix_id?: string;
  first_approved_by?: string;
  applied_seq: number;
  awaited: string[];
  detail: string;
}

export interface LeasedRow {
  session_id: string;
  stage: string;
  lease_id: string;
  worker: string;
  ttl_ms: number;
}

export interface SpendRow extends Tokens {
  session_id: string;
  seq: number;
  hour: string;
  pipeline: string | null;
  agent: string;
}

export interface SpotCheckRow {
  check_id: string;
  session_id: string;
  review_id: string | null;
  seq: number;
  pipeline: string | null;
  rule: string;
  team?: string;
  created_at: string;
}

export interface Draw {
  /** Of the rules that it went by. The commit loses unless they still stand. */
  stamp: string;
  checks: SpotCheckRow[];
}

/** All that one command writes. It lands whole or not at all. */
export interface Commit {
  session: SessionRow;
  entries: EntryRow[];
  snapshots: SnapshotRow[];
  opened: OpenedReviewRow[];
  amended: AmendedReviewRow[];
  decided: DecidedReviewRow[];
  audited: AuditRow[];
  spends: SpendRow[];
  settled?: SettledRow;
  leased?: LeasedRow;
  draw?: Draw;
}

/** Rows that few commits have. A statement names only the tables that it needs, so the others cost it nothing. */
const EXTRA_TABLES = {
  token_spends: { rowsOf: (commit: Commit): object[] => commit.spends, ifPresent: "" },
  spot_checks: {
    rowsOf: (commit: Commit): object[] => commit.draw?.checks ?? [],
    // Whoever has yet to look gets the latest result.
    ifPresent: "ON CONFLICT (check_id) DO UPDATE SET seq = excluded.seq WHERE spot_checks.mark_id IS NULL",
  },
};

/** Commits for distinct sessions, in one statement. Returns the ids of those whose head was still as expected. */
export async function commitTogether(pool: pg.Pool, commits: Commit[]): Promise<Set<string>> {
  const sessions = commits.map((commit) => commit.session);
  const entries = commits.flatMap((commit) => commit.entries);
  const attaching = sessions.flatMap(({ session_id, attaches }) => (attaches ? [[session_id, attaches]] : []));
  const values = [
    sessions.map((session) => session.session_id),
    jsonOrNull(sessions.filter((session) => session.expected_hash === null)),
    jsonOrNull(sessions.filter((session) => session.expected_hash !== null)),
    JSON.stringify(entries.map((entry) => ({ ...entry, body: undefined }))),
    entries.map((entry) => entry.body).join("\n"),
    attaching.length > 0 ? JSON.stringify(Object.fromEntries(attaching)) : null,
    jsonOrNull(commits.flatMap((commit) => commit.snapshots)),
    jsonOrNull(commits.flatMap((commit) => commit.opened)),
    jsonOrNull(commits.flatMap((commit) => commit.audited)),
    jsonOrNull(commits.flatMap((commit) => commit.decided)),
    jsonOrNull(commits.flatMap((commit) => commit.amended)),
    jsonOrNull(commits.flatMap((commit) => commit.settled ?? [])),
    jsonOrNull(commits.flatMap((commit) => commit.leased ?? [])),
  ];
  const parts = values.map((_, place) => `$${place + 1}`);
  const given = (value: unknown): string => `$${values.push(JSON.stringify(value))}`;
  const stamps = commits.flatMap(({ session, draw }) => (draw ? [[session.session_id, draw.stamp]] : []));
  if (stamps.length > 0) parts[0] = `under_current_rules($1, ${given(Object.fromEntries(stamps))})`;
  const commit = `SELECT unnest(commit_group(${parts.join(", ")})) AS session_id`;
  const inserts = Object.entries(EXTRA_TABLES).flatMap(([table, { rowsOf, ifPresent }]) => {
    const rows = commits.flatMap(rowsOf);
    if (rows.length === 0) return [];
    return `new_${table} AS (INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, ${given(rows)})
      WHERE session_id IN (SELECT * FROM won) ${ifPresent})`;
  });
  const sql = inserts.length > 0 ? `WITH won AS MATERIALIZED (${commit}), ${inserts.join(", ")} TABLE won` : commit;
  const { rows } = await pool.query<{ session_id: string }>(sql, values);
  return new Set(rows.map((row) => row.session_id));
}

function jsonOrNull(rows: object[]): string | null {
  return rows.length > 0 ? JSON.stringify(rows) : null;
}
