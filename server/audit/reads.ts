import { stringify } from "csv-stringify/sync";
import { z } from "zod";
import {
  type AuditAction,
  type AuditEvent,
  type AuditExportQuery,
  type AuditFeedItem,
  type AuditFeedQuery,
  type AuditQuery,
  auditEvent,
} from "../../core/protocol/admin/audit.ts";
import { LARGEST_PAGE_SIZE, type Page, wholeNumber } from "../../core/protocol/common.ts";
import type { AuditEvent as AuditEventRow } from "../db/generated/client.ts";
import { decodeCursor, keysetAfter, pageSize, toPage } from "../db/paging.ts";
import type { Shown } from "../http/operation.ts";
import type { Runtime } from "../runtime.ts";
import { selectAuditAfter } from "../store/audit-log.ts";

export async function listAudit({ database }: Runtime, query: AuditQuery): Promise<Page<AuditEvent>> {
  const { actor, action, session_id, pipeline, since, until } = query;
  const size = pageSize(query);
  const rows = await database.prisma.auditEvent.findMany({
    where: {
      actor,
      action,
      session_id,
      pipeline,
      at: { gte: since && new Date(since), lt: until && new Date(until) },
      AND: keysetAfter(query, "at", "audit_id", "desc"),
    },
    orderBy: [{ at: "desc" }, { audit_id: "desc" }],
    take: size + 1,
  });
  return toPage(rows, size, toAuditEvent, (row) => [row.at, row.audit_id]);
}

/** For a reader that keeps a copy: no row ever appears before a position that has been read. */
export async function listAuditFeed({ database }: Runtime, query: AuditFeedQuery): Promise<Page<AuditFeedItem>> {
  const size = pageSize(query);
  const rows = await selectAuditAfter(database.pool, decodeCursor(query, wholeNumber()) ?? query.after ?? 0, size + 1);
  return toPage(
    rows,
    size,
    (row) => ({ ...toAuditEvent(row), position: row.position }),
    (row) => row.position,
  );
}

function toAuditEvent(row: AuditEventRow): AuditEvent {
  return { ...row, action: row.action as AuditAction, at: row.at.toISOString() };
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
