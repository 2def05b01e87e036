import type { Page, PageQuery } from "../../core/protocol/common.ts";
import type { SessionQuery, SessionStatus, SessionSummary, UserContext } from "../../core/protocol/session.ts";
import type { Within } from "../caller.ts";
import type { Session as SessionRow } from "../db/generated/client.ts";
import { decodeCursor, ifSmall, pageSize, readPage, timeAndId } from "../db/paging.ts";
import { Values } from "../db/values.ts";
import type { Runtime } from "../runtime.ts";
import { type Condition, queryList } from "../search/matching.ts";
import { searchPage } from "../search/pages.ts";
import { parseStored } from "../store/history.ts";

const COLUMNS = `session_id, pipeline, pipeline_version, status, seq, epoch, next, review_id, step_count, about,
  created_at, updated_at, ${ifSmall("user_context")} AS user_context`;

type ListedRow = Omit<SessionRow, "user_context"> & { user_context: string | null };

export function listSessions(runtime: Runtime, query: Within<SessionQuery>): Promise<Page<SessionSummary>> {
  return searchPage(runtime, "sessions", query, (page, matches) => selectPage(runtime, query, page, matches));
}

async function selectPage(
  runtime: Runtime,
  query: Within<SessionQuery>,
  page: PageQuery,
  matches?: Condition,
): Promise<Page<SessionSummary>> {
  const values = new Values();
  const where = (["status", "pipeline", "pipeline_version", "user_id"] as const)
    .filter((column) => query[column] !== undefined)
    .map((column) => `${column} = ${values.add(query[column])}`);
  if (query.within) where.push(`pipeline = ANY (${values.add(query.within)}::text[])`);
  if (query.since) where.push(`created_at >= ${values.add(new Date(query.since))}`);
  if (query.until) where.push(`created_at < ${values.add(new Date(query.until))}`);
  if (query.stages) {
    const versions = values.add(JSON.stringify(await runtime.pipelines.withoutStages()));
    where.push(`(pipeline IS NULL OR (pipeline, pipeline_version) IN (
      SELECT * FROM json_to_recordset(${versions}) AS v(pipeline text, pipeline_version text)))`);
  }
  const after = decodeCursor(page, timeAndId);
  if (after) where.push(`(created_at, session_id) < (${values.add(new Date(after[0]))}, ${values.add(after[1])})`);
  if (matches) where.push(matches(values));
  const size = pageSize(page);
  const sql = `SELECT ${COLUMNS} FROM sessions WHERE ${where.join(" AND ") || "true"}
    ORDER BY created_at DESC, session_id DESC LIMIT ${size + 1}`;
  const rows = await queryList<ListedRow>(runtime.database.pool, { text: sql, values: values.list }, matches);
  async function read({ user_context, ...row }: ListedRow): Promise<SessionSummary | undefined> {
    if (user_context !== null) return toSessionSummary(row, user_context);
    const where = { session_id: row.session_id };
    const large = await runtime.database.prisma.session.findUnique({ where, select: { user_context: true } });
    return large ? toSessionSummary(row, large.user_context) : undefined;
  }
  return readPage(rows, size, read, (row) => [row.created_at, row.session_id]);
}

function toSessionSummary(row: Omit<SessionRow, "user_context">, context: string): SessionSummary {
  return {
    session_id: row.session_id,
    pipeline: row.pipeline,
    pipeline_version: row.pipeline_version,
    user_context: parseStored<UserContext>(context),
    about: row.about,
    status: row.status as SessionStatus,
    seq: row.seq,
    epoch: row.epoch,
    next: row.next,
    review_id: row.review_id,
    step_count: row.step_count,
    created_at: row.created_at.toISOString(),
    updated_at: row.updated_at.toISOString(),
  };
}
