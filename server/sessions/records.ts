import { identifier } from "../../core/protocol/common.ts";
import type { RecordAnswer, RecordRequest } from "../../core/protocol/record.ts";
import type { ThreadStanding } from "../../core/protocol/thread.ts";
import type { UsageRequest } from "../../core/protocol/usage.ts";
import { invalidField } from "../../core/refusal.ts";
import { budgetReview, decideUsage, limitsOf } from "../../core/session/budget.ts";
import { decideRecords } from "../../core/session/records.ts";
import { decideHeartbeat, heardAgainBy } from "../../core/session/silence.ts";
import { startFacts } from "../../core/session/start.ts";
import { type SessionState, statusOf } from "../../core/session/state.ts";
import type { Caller } from "../caller.ts";
import { refuseUsersApproval } from "../four-eyes/limits.ts";
import { contractWithoutStages } from "../pipelines/register.ts";
import type { Runtime } from "../runtime.ts";
import { contractOf } from "../store/state.ts";
import { write } from "../store/write.ts";
import { refusePassing } from "../teams/reservation.ts";

const sessionId = identifier();

export function refuseIfBadId(id: string): void {
  const fault = sessionId.safeParse(id).error?.issues[0];
  if (fault) throw invalidField("/session_id", fault.message);
}

export async function addRecords(
  runtime: Runtime,
  caller: Caller,
  session_id: string,
  request: RecordRequest,
): Promise<RecordAnswer> {
  const user_context = request.expected_seq === undefined ? request.user_context : undefined;
  refuseIfBadId(session_id);

  const { state, entry } = await write(runtime, caller, {
    sessionId: session_id,
    name: "records",
    request,
    starts: user_context && (() => contractWithoutStages(runtime, caller, request.pipeline)),
    decide: async (pending) => {
      const answered = request.items.flatMap((item) => item.user_answers ?? []);
      if (answered.length > 0 || request.items.some((item) => item.user_approves?.length))
        await refuseUsersApproval(runtime, pending.contract);
      const own = pending.hasStarted ? pending.state.reviews.map(({ review_id }) => review_id) : [];
      await refusePassing(
        runtime,
        own.filter((id) => answered.includes(id)),
        "answer it",
      );
      if (user_context) pending.append(startFacts(pending, { session_id, user_context, budget: request.budget }));
      decideRecords(pending, request);
    },
  });
  const opened = entry?.opens?.map(({ review_id }) => review_id) ?? [];
  return { ...(await standingOf(runtime, state)), opened, updated_at: state.updated_at };
}

/** What a framework must know before it goes on. */
export async function standingOf(runtime: Runtime, state: SessionState): Promise<ThreadStanding> {
  const budget = state.overBudget && { over_budget: true as const, held_by: budgetReview(state)?.review_id };
  const has_budget = limitsOf(state, await contractOf(runtime, state)) && true;
  return { seq: state.seq, epoch: state.epoch, status: statusOf(state), has_budget, ...budget };
}

export async function addUsage(
  runtime: Runtime,
  caller: Caller,
  sessionId: string,
  request: UsageRequest,
): Promise<void> {
  await write(runtime, caller, {
    sessionId,
    name: "usage",
    request,
    decide: (pending) => decideUsage(pending, request),
  });
}

/** Puts off the session's stall, or takes it back. It adds no entry unless it closes that review. */
export async function hearHeartbeat(runtime: Runtime, caller: Caller, session_id: string): Promise<void> {
  const command = { sessionId: session_id, name: "heartbeat", request: null, decide: decideHeartbeat };
  const { watch } = (await write(runtime, caller, command)).state;
  if (!watch) return;
  const due_at = new Date(heardAgainBy(Date.now(), watch.ms));
  await runtime.database.prisma.session.updateMany({ where: { session_id, status: "running" }, data: { due_at } });
}
