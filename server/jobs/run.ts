import { sweepSignIns } from "../access/people-sql.ts";
import { dropAbandonedParts } from "../archive/load.ts";
import { removeExpired } from "../archive/retention.ts";
import { sweepDrafts } from "../drafts/sql.ts";
import { foldReviewCounts } from "../fixes/causes-sql.ts";
import { queueAutomaticFixes } from "../fixes/saved.ts";
import { advanceFixes } from "../fixes/writes.ts";
import { foldTokenCounts, readStoredUsage } from "../insights/tokens.ts";
import { expireLeases } from "../leases/writes.ts";
import { sweepStoredText } from "../masking/sweep.ts";
import { DISPATCH_EVERY_MS, dispatch, noticeOverdue } from "../notifications/dispatch.ts";
import { sweepOutbox } from "../notifications/outbox-sql.ts";
import { decideOverdue, openStalls } from "../reviews/deadlines.ts";
import { decideAbandoned } from "../rules/deciding.ts";
import type { Runtime } from "../runtime.ts";
import { forgetRemovedRows } from "../search/blocks.ts";
import { indexSessions } from "../search/indexing.ts";
import { positionAuditEvents } from "../store/audit-log.ts";
import { sweepKeptAnswers } from "../store/kept-answers.ts";
import { alarm } from "../store/waiters.ts";
import { escalateOverdue } from "../teams/escalation.ts";
import { sweepTraces } from "../traces/sql.ts";
import { type Work, WorkDue } from "./work-due.ts";

interface Job {
  name: string;
  everyMs: number;
  /** It is not run while there is no such work. */
  needs?: Work;
  /** Does one bounded batch. True asks for the next at once. */
  run(runtime: Runtime, due: WorkDue): Promise<unknown>;
}

// Every replica runs every job: each is safe to repeat, so none needs a leader.
const JOBS: Job[] = [
  { name: "expire leases", everyMs: 500, needs: "leases", run: expireLeases },
  { name: "open stalls", everyMs: 500, needs: "stalls", run: (runtime, due) => openStalls(runtime, due.upSince) },
  { name: "decide overdue gates", everyMs: 500, needs: "overdue", run: decideOverdue },
  { name: "decide by rules", everyMs: 500, needs: "rules", run: decideAbandoned },
  { name: "escalate overdue reviews", everyMs: 500, needs: "escalations", run: escalateOverdue },
  { name: "mask stored text", everyMs: 500, needs: "masking", run: (runtime) => sweepStoredText(runtime) },
  { name: "advance fixes", everyMs: 300, needs: "fixes", run: advanceFixes },
  { name: "queue automatic fixes", everyMs: 1000, needs: "automaticFixes", run: queueAutomaticFixes },
  {
    name: "fold review counts",
    everyMs: 2000,
    needs: "counts",
    run: (runtime) => foldReviewCounts(runtime.database.pool),
  },
  { name: "fold token counts", everyMs: 2000, needs: "tokenCounts", run: foldTokenCounts },
  { name: "count stored tokens", everyMs: 1000, needs: "storedUsage", run: readStoredUsage },
  {
    name: "number the audit log",
    everyMs: 1000,
    needs: "audit",
    run: ({ database }) => positionAuditEvents(database.pool),
  },
  { name: "poll for waiters", everyMs: 1000, run: (runtime) => runtime.waiters.poll() },
  { name: "look for idle workers' work", everyMs: 250, run: (runtime) => runtime.idle.look() },
  { name: "refresh keys", everyMs: 750, run: (runtime) => runtime.keys.refresh() },
  { name: "notice accounts", everyMs: 1000, needs: "accounts", run: (runtime) => runtime.access.refresh() },
  { name: "remove expired sessions", everyMs: 10_000, run: removeExpired },
  { name: "drop abandoned restore parts", everyMs: 60_000, run: dropAbandonedParts },
  { name: "forget expired logins and links", everyMs: 600_000, run: ({ database }) => sweepSignIns(database.prisma) },
  { name: "drop abandoned drafts", everyMs: 60_000, run: (runtime) => sweepDrafts(runtime.database.pool) },
  { name: "forget old answers", everyMs: 600_000, run: (runtime) => sweepKeptAnswers(runtime.database.pool) },
  { name: "forget traces without a session", everyMs: 600_000, run: ({ database }) => sweepTraces(database.pool) },
  { name: "forget old workers", everyMs: 60_000, run: (runtime) => runtime.workers.sweep() },
  { name: "send notifications", everyMs: DISPATCH_EVERY_MS, needs: "destinations", run: dispatch },
  { name: "notice overdue reviews", everyMs: 1000, needs: "overdue", run: noticeOverdue },
  { name: "sweep the outbox", everyMs: 60_000, run: (runtime) => sweepOutbox(runtime.database.pool) },
  { name: "index sessions", everyMs: 1000, run: (runtime) => indexSessions(runtime, 5000) },
  { name: "forget removed search text", everyMs: 10_000, run: ({ database }) => forgetRemovedRows(database.pool) },
];

/** Runs until the runtime begins to stop, and settles once the batches under way have ended. */
export async function runJobs(runtime: Runtime): Promise<void> {
  const due = new WorkDue(runtime.database.pool);
  await Promise.all(JOBS.map((job) => repeat(runtime, job, due)));
}

async function repeat(runtime: Runtime, job: Job, due: WorkDue): Promise<void> {
  let failing = false;
  let more = false;
  for (;;) {
    await alarm(more ? 0 : job.everyMs, runtime.stopping).rung;
    if (runtime.stopping.aborted) return;
    try {
      const hasWork: boolean = more || !job.needs || (await due.has(job.needs));
      more = hasWork && (await job.run(runtime, due)) === true;
      failing = false;
    } catch (error) {
      if (!failing) runtime.log.warn({ job: job.name, err: error }, "a background job failed and will be tried again");
      runtime.metrics.jobFailures.inc({ job: job.name });
      failing = true;
      more = false;
    }
  }
}
