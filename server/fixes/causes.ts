import { z } from "zod";
import { label, type Page, timestamp, wholeNumber } from "../../core/protocol/common.ts";
import { type Cause, type CauseQuery, TREND_HOURS } from "../../core/protocol/reviews/fix.ts";
import type { ReviewOpening } from "../../core/protocol/reviews/review.ts";
import { Refusal } from "../../core/refusal.ts";
import { isForPeople } from "../../core/session/reviews/actions.ts";
import { decodeCursor, pageSize, toPage } from "../db/paging.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";
import { type CauseRow, selectCauses, selectExamples } from "./causes-sql.ts";

const place = z.tuple([wholeNumber(), label(), timestamp]);

export async function listCauses({ database }: Runtime, query: CauseQuery): Promise<Page<Cause>> {
  const size = pageSize(query);
  const after = decodeCursor(query, place);
  const began = after?.[2] ?? new Date().toISOString();
  const rows = await selectCauses(database.pool, query.pipeline, size + 1, after);
  return toPage(rows, size, toCause, ({ rank, cause }) => [rank, cause, began]);
}

function toCause({ opened_by_age, oldest_at, rank: _rank, ...row }: CauseRow): Cause {
  const trend = Array.from({ length: TREND_HOURS }, (_, hour) => opened_by_age?.[TREND_HOURS - 1 - hour] ?? 0);
  return { ...row, oldest_at: oldest_at.toISOString(), trend };
}

export async function describeCause(
  { database }: Runtime,
  cause: string,
): Promise<{ cause: string; title: string; pipeline: string | null }> {
  const found = await database.prisma.review.findFirst({
    where: { cause },
    select: { cause: true, title: true, pipeline: true },
    orderBy: [{ status: "desc" }, { created_at: "desc" }],
  });
  if (!found) throw new Refusal("not_found", `No review has the cause ${cause}. GET /causes lists them.`);
  return found;
}

/** Any review of a cause tells, since they all have the same kind and subject. */
export async function causesForPeople({ database }: Runtime, among: { cause: string }[]): Promise<Set<string>> {
  const examples = await selectExamples(database.pool, [...new Set(among.map(({ cause }) => cause))]);
  return new Set(
    examples.flatMap(({ cause, evidence }) => (isForPeople(parseStored<ReviewOpening>(evidence)) ? cause : [])),
  );
}
