import { Refusal } from "../../core/refusal.ts";
import type { MaskingChange } from "../db/generated/client.ts";
import type { Runtime } from "../runtime.ts";
import { indexThese } from "../search/indexing.ts";
import { EVERYTHING } from "../store/changes.ts";
import { deleteAnswersWithTitles } from "../store/kept-answers.ts";
import { type Holders, remask } from "./remask.ts";
import { ALL_PIPELINES, selectRulesVersion } from "./rule-changes.ts";

const BATCH = 50;

/**
 * Masks one batch of stored text by rules that have changed, and answers whether more may be left. Any replica may
 * take up any change, and doing a batch twice does no harm.
 */
export function sweepStoredText(runtime: Runtime, pipeline?: string): Promise<boolean> {
  return runtime.turns.take("\nmasking", async () => {
    const { maskingChange } = runtime.database.prisma;
    const where = { pipeline, after_review: { not: null } };
    const change = await maskingChange.findFirst({ where, orderBy: { version: "desc" } });
    if (!change) return false;
    const data = await sweepBatch(runtime, change);
    // It matches nothing if the rules have changed again, and the sweep then starts over.
    await maskingChange.updateMany({ where: change, data });
    if (data.after_review === null) runtime.changes.publish(EVERYTHING);
    return true;
  });
}

/** Settles once no stored text is behind the rules of this pipeline, or of all. */
export async function finishSweep(runtime: Runtime, pipeline: string): Promise<void> {
  while (await sweepStoredText(runtime, pipeline)) {
    if (runtime.stopping.aborted)
      throw new Refusal(
        "unavailable",
        "It is saved, but the server stopped before all old text was masked. Send it again.",
      );
  }
}

async function sweepBatch(runtime: Runtime, change: MaskingChange): Promise<Partial<MaskingChange>> {
  const { prisma, pool } = runtime.database;
  if (change.after_session !== null) {
    const rows = await prisma.session.findMany({
      where: {
        pipeline: change.pipeline === ALL_PIPELINES ? undefined : change.pipeline,
        session_id: { gt: change.after_session },
      },
      select: { session_id: true },
      orderBy: { session_id: "asc" },
      take: BATCH,
    });
    const sessions = rows.map((row) => row.session_id);
    await remask(runtime, { sessions, reviews: [] });
    await indexThese(runtime, sessions);
    return { after_session: sessions[BATCH - 1] ?? null };
  }
  // A kept handoff may be meant for any pipeline, so every change concerns it, also once it has been attached.
  const rows = await prisma.review.findMany({
    where: { kind: "broken_handoff", review_id: { gt: change.after_review ?? "" } },
    select: { review_id: true },
    orderBy: { review_id: "asc" },
    take: BATCH,
  });
  const reviews = rows.map((row) => row.review_id);
  await remask(runtime, { sessions: [], reviews });
  if (reviews.length === BATCH) return { after_review: reviews.at(-1) };
  return (await deleteAnswersWithTitles(pool)) ? { after_review: change.after_review } : { after_review: null };
}

/** For after text has been stored. If the rules changed while it was on its way, their sweep may have missed it. */
export async function remaskIfLate(runtime: Runtime, version: number, holders: Holders): Promise<void> {
  if ((await selectRulesVersion(runtime.database.pool)) === version) return;
  await remask(runtime, holders);
  runtime.changes.announce({ reviews: true });
}
