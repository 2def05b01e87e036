import { label, type Page, type PageQuery } from "../../core/protocol/common.ts";
import type { Fix, FixQuery, FixRepair, FixResult, FixStatus, SavedFix } from "../../core/protocol/reviews/fix.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Fix as FixRow, SavedFix as SavedFixRow } from "../db/generated/client.ts";
import { byTime, decodeCursor, pageSize, readPage } from "../db/paging.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";
import { causesForPeople } from "./causes.ts";
import { type ItemRow, selectFixCounts, selectItems } from "./sql.ts";

/** A repair can be of any size, so lists read a few at a time. */
const READ_AT_ONCE = 10;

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
  const { fix } = runtime.database.prisma;
  const rows = await fix.findMany({
    where: { cause: query.cause, AND: list.after },
    select: { fix_id: true, cause: true, created_at: true },
    ...list.window,
  });
  const forPeople = await causesForPeople(runtime, rows);
  async function read({ fix_id }: Pick<FixRow, "fix_id">): Promise<Fix | undefined> {
    const row = await fix.findUnique({ where: { fix_id } });
    return row ? toFix(runtime, row, forPeople) : undefined;
  }
  return list.read(rows, read, READ_AT_ONCE);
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
  async function read({ is_large, ...row }: ItemRow): Promise<FixResult | undefined> {
    if (!is_large) return toFixResult(row);
    const where = { fix_id: fixId, review_id: row.review_id };
    const large = await runtime.database.prisma.fixItem.findFirst({ where, select: { detail: true } });
    return large ? toFixResult({ ...row, ...large }) : undefined;
  }
  return readPage(rows, size, read, (row) => row.review_id);
}

function toFixResult({ detail, recovery, session_status, approval_id, ...row }: Omit<ItemRow, "is_large">): FixResult {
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
  const { savedFix } = runtime.database.prisma;
  const rows = await savedFix.findMany({
    where: { cause: query.cause, AND: list.after },
    select: { saved_fix_id: true, cause: true, created_at: true },
    ...list.window,
  });
  const forPeople = await causesForPeople(runtime, rows);
  async function read({ saved_fix_id }: Pick<SavedFixRow, "saved_fix_id">): Promise<SavedFix | undefined> {
    const row = await savedFix.findUnique({ where: { saved_fix_id } });
    return row ? toSavedFix(row, forPeople) : undefined;
  }
  return list.read(rows, read, READ_AT_ONCE);
}

export function toSavedFix(row: SavedFixRow, forPeople: Set<string>): SavedFix {
  const for_people = forPeople.has(row.cause);
  return { ...row, for_people, repair: parseStored<FixRepair>(row.repair), created_at: row.created_at.toISOString() };
}
