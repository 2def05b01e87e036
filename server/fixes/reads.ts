import { label, type Page, type PageQuery } from "../../core/protocol/common.ts";
import type { Fix, FixQuery, FixRepair, FixResult, FixStatus, SavedFix } from "../../core/protocol/reviews/fix.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Fix as FixRow, SavedFix as SavedFixRow } from "../db/generated/client.ts";
import { byTime, decodeCursor, pageSize, toPage } from "../db/paging.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";
import { causesForPeople } from "./causes.ts";
import { type ItemRow, selectFixCounts, selectItems } from "./sql.ts";

export async function readFixRow({ database }: Runtime, fix_id: string): Promise<FixRow> {
  const row = await database.prisma.fix.findUnique({ where: { fix_id } });
  if (!row) throw new Refusal("not_found", `There is no fix ${fix_id}. GET /fixes lists them.`);
  return row;
}

export async function getFix(runtime: Runtime, fixId: string): Promise<Fix> {
  const row = await readFixRow(runtime, fixId);
  return toFix(runtime, row, await causesForPeople(runtime, [row]));
}

export async function listFixes(runtime: Runtime, query: FixQuery): Promise<Page<Fix>> {
  const list = byTime(query, "created_at", "fix_id", "desc");
  const rows = await runtime.database.prisma.fix.findMany({
    where: { cause: query.cause, AND: list.after },
    ...list.window,
  });
  const forPeople = await causesForPeople(runtime, rows);
  const page = list.page(rows, (row) => toFix(runtime, row, forPeople));
  return { ...page, items: await Promise.all(page.items) };
}

async function toFix(runtime: Runtime, { request_hash: _hash, ...row }: FixRow, forPeople: Set<string>): Promise<Fix> {
  return {
    ...row,
    status: row.status as FixStatus,
    repair: parseStored<FixRepair>(row.repair),
    created_at: row.created_at.toISOString(),
    for_people: forPeople.has(row.cause),
    counts: await selectFixCounts(runtime.database.pool, row.fix_id),
  };
}

export async function listFixResults(
  runtime: Runtime,
  fixId: string,
  query: PageQuery,
  size = pageSize(query),
): Promise<Page<FixResult>> {
  await readFixRow(runtime, fixId);
  const rows = await selectItems(runtime.database.pool, fixId, decodeCursor(query, label()) ?? "", size + 1);
  return toPage(rows, size, toFixResult, (row) => row.review_id);
}

function toFixResult({ detail, recovery, session_status, approval_id, ...row }: ItemRow): FixResult {
  const { diff = [], errors = [] } = detail === null ? {} : parseStored<Partial<FixResult>>(detail);
  return {
    ...row,
    diff,
    errors,
    approval_id: approval_id ?? undefined,
    recovery: recovery ?? undefined,
    session_status: session_status ?? undefined,
  };
}

export async function listSavedFixes(runtime: Runtime, query: FixQuery): Promise<Page<SavedFix>> {
  const list = byTime(query, "created_at", "saved_fix_id", "desc");
  const rows = await runtime.database.prisma.savedFix.findMany({
    where: { cause: query.cause, AND: list.after },
    ...list.window,
  });
  const forPeople = await causesForPeople(runtime, rows);
  return list.page(rows, (row) => toSavedFix(row, forPeople));
}

export function toSavedFix(row: SavedFixRow, forPeople: Set<string>): SavedFix {
  const for_people = forPeople.has(row.cause);
  return { ...row, for_people, repair: parseStored<FixRepair>(row.repair), created_at: row.created_at.toISOString() };
}
