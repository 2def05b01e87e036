import type pg from "pg";
import { canonicalJson } from "../../core/json/equal.ts";
import { EXPORT_FORMAT, EXPORT_TYPE } from "../../core/protocol/admin/data.ts";
import type { Decision } from "../../core/protocol/session.ts";
import type { Identity } from "../caller.ts";
import { scan } from "../db/tables.ts";
import { shortHash } from "../ids.ts";
import { packageVersion } from "../package-version.ts";
import type { Runtime } from "../runtime.ts";
import { audit } from "../store/audit-log.ts";
import { parseStored } from "../store/history.ts";
import { type Fields, RECORDS, type RecordType } from "./records.ts";

type Line = { type: RecordType } & Record<string, unknown>;

const TABLES = {
  review: { table: "reviews", key: "review_id", size: "octet_length(evidence) + coalesce(octet_length(raw), 0)" },
  comment: { table: "comments", key: "comment_id", size: "octet_length(text)" },
  delegation: { table: "delegations", key: "delegation_id", size: "octet_length(facts) + octet_length(spec)" },
  saved_fix: { table: "saved_fixes", key: "saved_fix_id", size: "octet_length(repair)" },
  audit_event: { table: "audit_events", key: "audit_id", size: "coalesce(octet_length(why), 0)" },
};

interface Listed {
  session_id: string;
  seq: number;
  head_hash: string;
  pipeline: string | null;
  pipeline_version: string;
  review: string[];
  comment: string[];
  delegation: string[];
  external_ids: Fields<"external_id">[] | null;
}

// One statement fixes each head and what hangs on it. Entries never change, so the rest can be read at leisure.
const LIST_SESSIONS = `SELECT session_id, seq, encode(head_hash, 'hex') AS head_hash, pipeline, pipeline_version,
    ARRAY(SELECT review_id FROM reviews WHERE session_id = s.session_id) AS review,
    ARRAY(SELECT comment_id FROM comments WHERE session_id = s.session_id UNION
      SELECT comment_id FROM reviews r JOIN comments USING (review_id) WHERE r.session_id = s.session_id) AS comment,
    ARRAY(SELECT delegation_id FROM delegations WHERE session_id = s.session_id) AS delegation,
    (SELECT json_agg(json_build_object('system', system, 'external_id', external_id) ORDER BY system)
      FROM external_ids WHERE session_id = s.session_id) AS external_ids
  FROM sessions s WHERE session_id > $1 ORDER BY session_id LIMIT 100`;

/** Audits the export before any of it is read. */
export async function exportEverything({ database }: Runtime, by: Identity): Promise<AsyncIterable<string>> {
  await audit(database.prisma, by, { action: "data.exported", what: "export everything, unmasked" });
  return toText(everything(database.pool));
}

async function* toText(lines: AsyncIterable<Line>): AsyncGenerator<string> {
  const first = { type: EXPORT_TYPE, format: EXPORT_FORMAT, holdshort: packageVersion(), exported_at: new Date() };
  yield `${JSON.stringify(first)}\n`;
  let records = 0;
  for await (const line of lines) {
    records += 1;
    yield `${JSON.stringify(line)}\n`;
  }
  yield `${JSON.stringify({ type: "end", records })}\n`;
}

async function* everything(pool: pg.Pool): AsyncGenerator<Line> {
  const pipelineHashes = new Map<string, string>();
  // These come first: one that is attached meanwhile is then exported twice, rather than not at all.
  yield* rowsOf(pool, "review", "session_id IS NULL");
  yield* rowsOf(pool, "comment", "review_id IN (SELECT review_id FROM reviews WHERE session_id IS NULL)");
  for (let after: string | undefined = ""; after !== undefined; ) {
    const sessions: Listed[] = (await pool.query<Listed>(LIST_SESSIONS, [after])).rows;
    yield* newPipelines(pool, pipelineHashes);
    for (const listed of sessions) {
      const { session_id, seq, head_hash, pipeline, pipeline_version } = listed;
      const pipeline_hash = pipeline === null ? null : pipelineHashes.get(`${pipeline}\n${pipeline_version}`);
      yield { type: "session", session_id, seq, head_hash, pipeline_hash };
      let records = 0;
      for await (const line of partsOf(pool, listed)) {
        records += 1;
        yield line;
      }
      yield { type: "session_end", records, ...(!(await stillExists(pool, listed)) && { removed: true }) };
    }
    after = sessions.at(-1)?.session_id;
  }
  yield* rowsOf(pool, "saved_fix");
  yield* rowsOf(pool, "audit_event");
}

export function definitionHash(definition: string): string {
  return shortHash(canonicalJson(parseStored(definition)));
}

/** Asked again for each page of sessions, since one of them may be on a version that was registered a moment ago. */
async function* newPipelines(pool: pg.Pool, hashes: Map<string, string>): AsyncGenerator<Line> {
  const sql = `SELECT name, version, definition, created_at FROM pipeline_versions
    WHERE name || E'\\n' || version <> ALL ($1) ORDER BY created_at, name, version LIMIT 50`;
  for (;;) {
    const { rows } = await pool.query<Fields<"pipeline">>(sql, [[...hashes.keys()]]);
    if (rows.length === 0) return;
    for (const row of rows) {
      hashes.set(`${row.name}\n${row.version}`, definitionHash(row.definition));
      yield { type: "pipeline", ...row };
    }
  }
}

async function* partsOf(pool: pg.Pool, listed: Listed): AsyncGenerator<Line> {
  const entries = scan(pool, {
    table: "entries",
    columns: `body, encode(hash, 'hex') AS hash, encode(idempotency_key, 'hex') AS idempotency_key,
      encode(request_hash, 'hex') AS request_hash`,
    key: "seq",
    from: -1,
    size: "octet_length(body)",
    where: "session_id = $2 AND seq <= $3",
    values: [listed.session_id, listed.seq],
  });
  for await (const entry of entries) yield { type: "entry", ...entry };
  for (const type of ["review", "comment", "delegation"] as const) {
    if (listed[type].length === 0) continue;
    for await (const line of rowsOf(pool, type, `${TABLES[type].key} = ANY ($2)`, [listed[type]])) {
      const decidedSince =
        typeof line.decision === "string" && (parseStored<Decision>(line.decision).seq ?? 0) > listed.seq;
      yield decidedSince ? { ...line, decision: null, decided_at: null } : line;
    }
  }
  for (const externalId of listed.external_ids ?? []) yield { type: "external_id", ...externalId };
}

async function* rowsOf(
  pool: pg.Pool,
  type: keyof typeof TABLES,
  where?: string,
  values?: unknown[],
): AsyncGenerator<Line> {
  const columns = Object.keys(RECORDS[type].shape).join(", ");
  for await (const row of scan(pool, { ...TABLES[type], columns, where, values })) yield { type, ...row };
}

async function stillExists(pool: pg.Pool, { session_id, seq, head_hash }: Listed): Promise<boolean> {
  const sql = "SELECT 1 FROM entries WHERE session_id = $1 AND seq = $2 AND hash = decode($3, 'hex')";
  return (await pool.query(sql, [session_id, seq, head_hash])).rows.length > 0;
}
