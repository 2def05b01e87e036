import { stringify } from "csv-stringify/sync";
import { z } from "zod";
import {
  type AuditAction,
  type AuditActor,
  type AuditEvent,
  type AuditExportQuery,
  type AuditFeedItem,
  type AuditFeedQuery,
  type AuditQuery,
  actorKind,
  auditEvent,
} from "../../core/protocol/admin/audit.ts";
import { type Page, wholeNumber } from "../../core/protocol/common.ts";
import { LARGEST_PAGE_SIZE } from "../../core/protocol/constants.ts";
import type { Database } from "../db/database.ts";
import type { AuditEvent as AuditEventRow } from "../db/generated/client.ts";
import { byTime, decodeCursor, pageSize, toPage } from "../db/paging.ts";
import type { Shown } from "../http/operation.ts";
import type { Runtime } from "../runtime.ts";
import { selectAuditAfter } from "../store/audit-log.ts";

export async function listAudit({ database }: Runtime, query: AuditQuery): Promise<Page<AuditEvent>> {
  const { actor, actor_id, action, session_id, pipeline, since, until } = query;
  const list = byTime(query, "at", "audit_id", "desc");
  const rows = await database.prisma.auditEvent.findMany({
    where: {
      actor,
      actor_id,
      action,
      session_id,
      pipeline,
      at: { gte: since && new Date(since), lt: until && new Date(until) },
      AND: list.after,
    },
    ...list.window,
  });
  const names = await currentNames(database, rows);
  return list.page(rows, (row) => toAuditEvent(row, names));
}

/** For a reader that keeps a copy: no row ever appears before a position that has been read. */
export async function listAuditFeed({ database }: Runtime, query: AuditFeedQuery): Promise<Page<AuditFeedItem>> {
  const size = pageSize(query);
  const rows = await selectAuditAfter(database.pool, decodeCursor(query, wholeNumber()) ?? query.after ?? 0, size + 1);
  const names = await currentNames(database, rows);
  return toPage(
    rows,
    size,
    (row) => ({ ...toAuditEvent(row, names), position: row.position }),
    (row) => row.position,
  );
}

type Signed = Pick<AuditEventRow, "actor" | "actor_id">;

const MOST_ACTORS = 2000;

// Steps through the index from one name to the next, so that it costs the same however long the log is.
const ACTORS_SQL = `WITH RECURSIVE actors AS (
    (SELECT actor_id, actor FROM audit_events ORDER BY actor_id, actor LIMIT 1)
    UNION ALL SELECT next.* FROM actors a, LATERAL (SELECT actor_id, actor FROM audit_events e
      WHERE (e.actor_id, e.actor) > (a.actor_id, a.actor) ORDER BY actor_id, actor LIMIT 1) AS next)
  SELECT * FROM actors LIMIT ${MOST_ACTORS}`;

/** Everyone who is in the log, by name. Someone who was renamed is there once. */
export async function listAuditActors({ database }: Runtime): Promise<AuditActor[]> {
  const { rows } = await database.pool.query<Signed>(ACTORS_SQL);
  const names = await currentNames(database, rows);
  const actors = rows.map((row) => toActor(row, names));
  const distinct = new Map(actors.map((one) => [`${one.actor_id} ${one.actor_name}`, one]));
  return [...distinct.values()].sort((a, b) => a.actor_name.localeCompare(b.actor_name));
}

/** Only people can be renamed. */
async function currentNames({ prisma }: Database, rows: Signed[]): Promise<Map<string, string>> {
  const where = { id: { in: [...new Set(rows.map((row) => row.actor_id))] } };
  const people = await prisma.person.findMany({ where, select: { id: true, name: true } });
  return new Map(people.map(({ id, name }) => [id, name]));
}

function toActor({ actor, actor_id }: Signed, names: Map<string, string>): AuditActor {
  return { actor_id, actor_kind: actorKind(actor_id), actor_name: names.get(actor_id) ?? actor };
}

function toAuditEvent(row: AuditEventRow, names: Map<string, string>): AuditEvent {
  return { ...row, action: row.action as AuditAction, at: row.at.toISOString(), ...toActor(row, names) };
}

const auditEvents = z.array(auditEvent);
const COLUMNS = Object.keys(auditEvent.shape);

/** The whole log under a filter, a page at a time. `shown` is what the caller may see of each page. */
export async function* exportAudit(
  runtime: Runtime,
  { format, ...filter }: AuditExportQuery,
  shown: Shown,
): AsyncGenerator<string> {
  // The byte-order mark makes a spreadsheet read the file as UTF-8.
  if (format === "csv") yield stringify([COLUMNS], { bom: true, record_delimiter: "windows" });
  let cursor: string | null = null;
  do {
    const page: Page<AuditEvent> = await listAudit(runtime, { ...filter, cursor, limit: LARGEST_PAGE_SIZE });
    const events = await shown(auditEvents, page.items);
    yield format === "csv"
      ? stringify(events, { columns: COLUMNS, escape_formulas: true, quoted_string: true, record_delimiter: "windows" })
      : events.map((event) => `${JSON.stringify(event)}\n`).join("");
    cursor = page.next_cursor;
  } while (cursor !== null);
}
