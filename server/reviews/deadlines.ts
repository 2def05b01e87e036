import type { Action } from "../../core/protocol/session.ts";
import { Refusal } from "../../core/refusal.ts";
import { decideStalls, stallDueAt } from "../../core/session/leases.ts";
import { subjectNow } from "../../core/session/reviews/actions.ts";
import type { SessionState } from "../../core/session/state.ts";
import { SYSTEM } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { contractOf, readHead } from "../store/state.ts";
import { write } from "../store/write.ts";
import { decide } from "./writes.ts";

const BATCH = 100;

/** Opens a review for each stage that has run past its timeout, and each framework's run whose process is silent. */
export async function openStalls(runtime: Runtime, upSince: number): Promise<boolean> {
  const { prisma } = runtime.database;
  const overdue = await prisma.session.findMany({
    where: { due_at: { lte: new Date() } },
    select: { session_id: true, leases: { select: { stage: true, taken_at: true } } },
    orderBy: { due_at: "asc" },
    take: BATCH,
  });
  await Promise.all(
    overdue.map(async ({ session_id, leases }) => {
      const leasedAt = new Map(leases.map(({ stage, taken_at }) => [stage, taken_at.getTime()]));
      const command = { sessionId: session_id, name: "stall", request: null };
      // No heartbeat could arrive while Holdshort was down, so that time counts against nobody.
      const excusedUntil = ({ watch }: SessionState): number => (watch ? upSince + watch.ms : 0);
      const { state, outcome } = await write(runtime, SYSTEM, {
        ...command,
        decide: (pending) => (excusedUntil(pending.state) > Date.now() ? undefined : decideStalls(pending, leasedAt)),
      });
      if (outcome !== "unwritten") return;
      // A lease or an outage has restarted the clock.
      const next = stallDueAt(state, await contractOf(runtime, state), leasedAt);
      await prisma.session.updateMany({
        where: { session_id, seq: state.seq, due_at: { lte: new Date() } },
        data: { due_at: next && new Date(Math.max(next.getTime(), excusedUntil(state))) },
      });
    }),
  );
  return overdue.length === BATCH;
}

/** Takes the default action of each gate whose deadline has passed. It races people like any other decision. */
export async function decideOverdue(runtime: Runtime): Promise<boolean> {
  const { prisma } = runtime.database;
  const overdue = await prisma.review.findMany({
    where: { status: "open", default_action: { not: null }, due_at: { lte: new Date() } },
    select: { review_id: true, session_id: true, default_action: true },
    orderBy: { due_at: "asc" },
    take: BATCH,
  });
  for (const { review_id, session_id, default_action } of overdue) {
    try {
      const { state } = await readHead(runtime, session_id ?? "");
      const open = state.reviews.find((review) => review.review_id === review_id);
      if (open && subjectNow(state, open) !== open.subject)
        throw new Refusal("invalid_action", "A revert has left this gate behind, so its default no longer fits.");
      const note = "Nobody decided before the deadline";
      await decide(runtime, { ...SYSTEM, actor: "deadline" }, review_id, {
        action: default_action as Action,
        expected_seq: state.seq,
        note,
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A default that the contract refuses is left to a person; a session that has just moved is tried again.
      if (error.status === 422)
        await prisma.review.updateMany({ where: { review_id }, data: { default_action: null } });
    }
  }
  return overdue.length === BATCH;
}
