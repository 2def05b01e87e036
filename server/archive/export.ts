import type pg from "pg";
import { canonicalJson } from "../../core/json/equal.ts";
import { EXPORT_FORMAT, EXPORT_TYPE } from "../../core/protocol/admin/data.ts";
import type { Decision } from "../../core/protocol/session.ts";
import type { Identity } from "../caller.ts";
import { ReadAhead } from "../db/read-ahead.ts";
import { scan } from "../db/tables.ts";
import { shortHash } from "../ids.ts";
import { giveWay } from "../pacing.ts";
import { packageVersion } from "../package-version.ts";
import type { Runtime } from "../runtime.ts";
import { audit } from "../store/audit-log.ts";
import { historiesOf } from "../store/histories.ts";
import { parseStored } from "../store/history.ts";
import { type Fields, RECORDS, type RecordType } from "./records.ts";
import { selectIds } from "./remove.ts";

type Line = { type: RecordType } & Record<string, unknown>;

const TABLES = {
  review: { table: "reviews", key: "review_id", size: "octet_length(evidence) + coalesce(octet_length(raw), 0)" },
  comment: { table: "comments", key: "comment_id", size: "octet_length(text)" },
  mark: { table: "marks", key: "mark_id", size: "coalesce(octet_length(note), 0)" },
  spot_check: { table: "spot_checks", key: "check_id", size: "octet_length(rule)" },
  delegation: { table: "delegations", key: "delegation_id", size: "octet_length(facts) + octet_length(spec)" },
  saved_fix: { table: "saved_fixes", key: "saved_fix_id", size: "octet_length(repair)" },
  audit_event: { table: "audit_events", key: "audit_id", size: "coalesce(octet_length(why), 0)" },
};

const HANGING_ON = ["review", "comment", "mark", "spot_check", "delegation"] as const;
const ENTRY_COLUMNS = `body, encode(hash, 'hex') AS hash, encode(idempotency_key, 'hex') AS idempotency_key,
  encode(request_hash, 'hex') AS request_hash`;
const PIECE_CHARACTERS = 64 * 1024;

interface Listed {
  session_id: string;
  seq: number;
  head_hash: string;
  pipeline: string | null;
  pipeline_version: string;
  review: string[];
  comment: string[];
  mark: string[];
  spot_check: string[];
  delegation: string[];
  external_ids: Fields<"external_id">[] | null;
}

// One statement fixes each head and what hangs on it. Entries never change, so the rest can be read at leisure.
const LIST_SESSIONS = `SELECT session_id, seq, encode(head_hash, 'hex') AS head_hash, pipeline, pipeline_version,
    ARRAY(SELECT review_id FROM reviews WHERE session_id = s.session_id ORDER BY 1) AS review,
    ARRAY(SELECT comment_id FROM comments WHERE session_id = s.session_id UNION
      SELECT comment_id FROM reviews r JOIN comments USING (review_id) WHERE r.session_id = s.session_id ORDER BY 1) AS comment,
    ARRAY(SELECT mark_id FROM marks WHERE session_id = s.session_id ORDER BY 1) AS mark,
    ARRAY(SELECT check_id FROM spot_checks WHERE session_id = s.session_id ORDER BY 1) AS spot_check,
    ARRAY(SELECT delegation_id FROM delegations WHERE session_id = s.session_id ORDER BY 1) AS delegation,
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

/** Joins lines, since each piece that is sent costs a write. */
export async function* inPieces(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let piece = "";
  for await (const line of lines) {
    piece += line;
    if (piece.length < PIECE_CHARACTERS) continue;
    yield piece;
    piece = "";
    await giveWay();
  }
  yield piece;
}

async function* everything(pool: pg.Pool): AsyncGenerator<Line> {
  const pipelineHashes = new Map<string, string>();
  // These come first: one that is attached meanwhile is then exported twice, rather than not at all.
  yield* rowsOf(pool, "review", "session_id IS NULL");
  yield* rowsOf(pool, "comment", "review_id IN (SELECT review_id FROM reviews WHERE session_id IS NULL)");
  for (let after: string | undefined = ""; after !== undefined; ) {
    const sessions: Listed[] = (await pool.query<Listed>(LIST_SESSIONS, [after])).rows;
    yield* newPipelines(pool, pipelineHashes);
    const parts = new Parts(pool, sessions);
    for (const listed of sessions) {
      const { session_id, seq, head_hash, pipeline, pipeline_version } = listed;
      const pipeline_hash = pipeline === null ? null : pipelineHashes.get(`${pipeline}\n${pipeline_version}`);
      yield { type: "session", session_id, seq, head_hash, pipeline_hash };
      let records = 0;
      for await (const line of parts.of(listed)) {
        records += 1;
        yield line;
      }
      yield { type: "session_end", records, ...(!(await parts.wereWhole(listed)) && { removed: true }) };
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

/** What the sessions of one page hold, read for many of them at once. */
class Parts {
  private readonly pool: pg.Pool;
  private readonly sessions: Listed[];
  private readonly entries: ReadAhead<object>;
  private readonly others: { type: (typeof HANGING_ON)[number]; rows: ReadAhead<Record<string, unknown>> }[];
  private standing = { afterPages: -1, ids: new Set<string>() };

  constructor(pool: pg.Pool, sessions: Listed[]) {
    this.pool = pool;
    this.sessions = sessions;
    this.entries = historiesOf<object>(pool, sessions, ENTRY_COLUMNS);
    this.others = HANGING_ON.map((type) => {
      const wanted = sessions.flatMap((listed) => listed[type].map((id) => ({ id })));
      return { type, rows: new ReadAhead(pool, sourceOf(type), wanted) };
    });
  }

  async *of(listed: Listed): AsyncGenerator<Line> {
    for await (const entry of this.entries.of(listed.session_id)) yield { type: "entry", ...entry };
    for (const { type, rows } of this.others) {
      for (const id of listed[type]) {
        for await (const row of rows.of(id)) {
          const decidedSince =
            typeof row.decision === "string" && (parseStored<Decision>(row.decision).seq ?? 0) > listed.seq;
          yield { type, ...row, ...(decidedSince && { decision: null, decided_at: null }) };
        }
      }
    }
    for (const externalId of listed.external_ids ?? []) yield { type: "external_id", ...externalId };
  }

  /** Whether the session was still there after the last of its parts had been read. */
  async wereWhole({ session_id }: Listed): Promise<boolean> {
    const afterPages = this.others.reduce((sum, { rows }) => sum + rows.pagesRead, this.entries.pagesRead);
    if (afterPages !== this.standing.afterPages) {
      const heads = this.sessions.map(({ session_id, seq, head_hash }) => ({ session_id, seq, head_hash }));
      this.standing = { afterPages, ids: new Set(await selectIds(this.pool, STANDING, [JSON.stringify(heads)])) };
    }
    return this.standing.ids.has(session_id);
  }
}

const STANDING = `SELECT session_id AS id FROM json_to_recordset($1) AS listed(session_id text, seq integer, head_hash text)
  WHERE decode(head_hash, 'hex') = (SELECT hash FROM entries e WHERE e.session_id = listed.session_id AND e.seq = listed.seq)`;

function sourceOf(type: keyof typeof TABLES) {
  return { ...TABLES[type], columns: Object.keys(RECORDS[type].shape).join(", ") };
}

async function* rowsOf(pool: pg.Pool, type: keyof typeof TABLES, where?: string): AsyncGenerator<Line> {
  for await (const row of scan(pool, { ...sourceOf(type), where })) yield { type, ...row };
}
