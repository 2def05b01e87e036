import type { z } from "zod";
import type { Page } from "../../core/protocol/common.ts";
import { LARGEST_PAGE_SIZE } from "../../core/protocol/constants.ts";
import type { CaseTally, DecisionFilter, DecisionQuery } from "../../core/protocol/reviews/case.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Caller, Within } from "../caller.ts";
import { decodeCursor, pageSize, readPage, timeAndId } from "../db/paging.ts";
import type { Values } from "../db/values.ts";
import type { Shown } from "../http/operation.ts";
import { textOf } from "../pacing.ts";
import { type QueueRow, queueStatement } from "../reviews/queue-sql.ts";
import type { Runtime } from "../runtime.ts";
import { audit } from "../store/audit-log.ts";
import { caseOf } from "./cases.ts";

/** Makes what is exported of one decided review, or nothing. */
export type Maker<Item> = (runtime: Runtime, row: QueueRow) => Promise<Item | undefined>;

const MOST_TALLIED = 100;
const AT_ONCE = 4;

/** A page of decided reviews, from the latest decision back. */
export async function listDecided<Item>(
  runtime: Runtime,
  query: Within<DecisionQuery>,
  make: Maker<Item>,
): Promise<Page<Item>> {
  const { pipeline, cause, kind, team, rule, within, review_id, fix_id, since, until } = query;
  const matches = (values: Values): string =>
    [
      review_id ? `review_id = ${values.add(review_id)}` : "true",
      fix_id
        ? `review_id IN (SELECT review_id FROM fix_items WHERE fix_id = ${values.add(fix_id)} AND outcome = 'applied')`
        : "true",
      since ? `decided_at >= ${values.add(new Date(since))}` : "true",
      until ? `decided_at < ${values.add(new Date(until))}` : "true",
    ].join(" AND ");
  const [size, after] = [pageSize(query), decodeCursor(query, timeAndId)];
  const filter = { status: "decided", pipeline, cause, kind, team, rule, within, matches } as const;
  const { rows } = await runtime.database.pool.query<QueueRow>(
    queueStatement(filter, "", after && [0, 0, new Date(after[0]).toISOString(), after[1]], size + 1),
  );
  const read = (row: QueueRow): Promise<Item | undefined> => make(runtime, row).catch(unlessErased);
  return readPage(rows, size, read, (row) => [row.decided_at, row.review_id], AT_ONCE);
}

function unlessErased(error: unknown): undefined {
  if (error instanceof Refusal && error.code === "not_found") return undefined;
  throw error;
}

/** Every match as a line of JSON. Only a page is in memory at a time. */
export async function* linesOf<Item>(
  runtime: Runtime,
  filter: Within<DecisionFilter>,
  { make, schema }: { make: Maker<Item>; schema: z.ZodType<Item> },
  shown: Shown,
): AsyncGenerator<string> {
  let cursor: string | null = null;
  do {
    const page: Page<Item> = await listDecided(runtime, { ...filter, cursor, limit: LARGEST_PAGE_SIZE }, make);
    for (const item of await shown(schema.array(), page.items)) {
      yield* textOf(item);
      yield "\n";
    }
    cursor = page.next_cursor;
  } while (cursor !== null);
}

/** A list is audited once, with its first page. */
export async function auditExport(
  { database }: Runtime,
  caller: Caller,
  what: "cases" | "decisions",
  { cursor, limit: _limit, within: _within, ...filter }: Within<DecisionQuery>,
): Promise<void> {
  if (cursor) return;
  const narrowed = Object.entries(filter).map(([name, value]) => `, ${name} ${value}`);
  const facts = { what: `export ${what}${narrowed.join("")}`, pipeline: filter.pipeline };
  await audit(database.prisma, caller, { action: "data.exported", ...facts });
}

/** What a download would hold, judged by the latest decisions. */
export async function tallyCases(runtime: Runtime, filter: Within<DecisionFilter>): Promise<CaseTally> {
  const { items, next_cursor } = await listDecided(runtime, { ...filter, limit: MOST_TALLIED }, async (_, row) => {
    const made = await caseOf(runtime, row);
    if (made.type === "left_out") return { reason: made.reason, stages: [], notTested: [] };
    const stages = made.expect.flatMap(
      ({ any_of }) => any_of[0]?.steps.flatMap((at) => made.steps[at]?.stage ?? []) ?? [],
    );
    return { reason: undefined, stages, notTested: made.not_tested.map(({ reason }) => reason) };
  });
  const reasons = items.flatMap(({ reason }) => reason ?? []);
  return {
    cases: items.length - reasons.length,
    stages: [...new Set(items.flatMap(({ stages }) => stages))],
    left_out: [...new Set(reasons)].map((reason) => ({
      reason,
      count: reasons.filter((one) => one === reason).length,
    })),
    not_tested: [...new Set(items.flatMap(({ notTested }) => notTested))],
    more: next_cursor !== null,
  };
}
