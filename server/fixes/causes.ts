import { z } from "zod";
import type { Visitor } from "../../core/masking/walk.ts";
import { label, type Page, timestamp, wholeNumber } from "../../core/protocol/common.ts";
import {
  type Cause,
  type CauseQuery,
  type FixRepair,
  fixRepair,
  TREND_HOURS,
} from "../../core/protocol/reviews/fix.ts";
import type { ReviewOpening } from "../../core/protocol/reviews/review.ts";
import { Refusal } from "../../core/refusal.ts";
import { isForPeople } from "../../core/session/reviews/actions.ts";
import { decodeCursor, pageSize, toPage } from "../db/paging.ts";
import { maskerOfHandoff, maskerOfSession } from "../masking/derived.ts";
import { remaskIfLate } from "../masking/sweep.ts";
import { readReviewRow } from "../reviews/reads.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";
import { type CauseRow, selectCauses, selectExamples } from "./causes-sql.ts";

const place = z.tuple([wholeNumber(), label(), timestamp]);

export async function listCauses({ database }: Runtime, query: CauseQuery): Promise<Page<Cause>> {
  const size = pageSize(query);
  const after = decodeCursor(query, place);
  const began = after?.[2] ?? new Date().toISOString();
  const rows = await selectCauses(database.pool, query, size + 1, after);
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
  const causes = new Set<string>();
  for (const { cause, review_id, kind, evidence } of examples) {
    const opening = async (): Promise<ReviewOpening> => {
      const text =
        evidence ??
        (await database.prisma.review.findUnique({ where: { review_id }, select: { evidence: true } }))?.evidence;
      return parseStored<ReviewOpening>(text ?? "{}");
    };
    if (isForPeople({ kind } as ReviewOpening) || isForPeople(await opening())) causes.add(cause);
  }
  return causes;
}

const MOST_QUOTED = 100;

interface CauseMasker {
  prose(text: string): string;
  /** Call it once the text is stored. */
  settle(): Promise<void>;
}

/**
 * For a fix's words, which may quote any session of its cause. It knows the secrets that the fix itself
 * brings, and those of the newest sessions, the first of which gives the cause its title.
 * Those of the others are masked when the rules change, or before they are removed.
 */
export async function maskerOfCause(
  runtime: Runtime,
  { cause, pipeline }: Pick<Cause, "cause" | "pipeline">,
  repair: FixRepair,
  hasWords: boolean,
): Promise<CauseMasker> {
  const rules = await runtime.vaults.rules();
  const rows = await runtime.database.prisma.review.findMany({
    where: { cause },
    select: { review_id: true, session_id: true },
    orderBy: [{ status: "desc" }, { created_at: "desc" }],
    take: hasWords ? MOST_QUOTED : 1,
  });
  const sessions = [...new Set(rows.flatMap((row) => row.session_id ?? []))];
  const reviews = rows.flatMap((row) => (row.session_id === null ? row.review_id : []));
  const own = await runtime.vaults.empty(pipeline === null ? undefined : { session_id: "", pipeline }, rules);
  const maskers: (Visitor | undefined)[] = [own.plainMasker(fixRepair, repair)];
  for (const id of sessions) maskers.push(await maskerOfSession(runtime, id));
  for (const id of reviews) maskers.push(await maskerOfHandoff(runtime, (await readReviewRow(runtime, id)).raw));
  return {
    prose: (text) => maskers.reduce((masked, masking) => masking?.prose(masked) ?? masked, text),
    settle: () => remaskIfLate(runtime, rules.version, { sessions, reviews }),
  };
}
