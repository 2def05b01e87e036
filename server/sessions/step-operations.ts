import type { StepAnswer, StepBatch, StepBatchAnswer } from "../../core/protocol/steps.ts";
import { stepAnswer, stepBatch, stepBatchAnswer, stepReport } from "../../core/protocol/steps.ts";
import type { Invocation } from "../http/operation.ts";
import { operation } from "../http/operation.ts";
import { perform } from "../http/perform.ts";
import { toRefusal } from "../http/problems.ts";
import { withoutNulls } from "../http/routes.ts";
import { aSession } from "../http/scope.ts";
import { Turns } from "../store/turns.ts";
import { recordStep } from "./writes.ts";

/** A cached head spares a step the query: `write` checks again on the head that it commits against. */
const sessionToWrite: typeof aSession = {
  ...aSession,
  keep: (limit, { params: { session_id } }) =>
    limit.covers(limit.runtime.heads.cached(session_id)?.state.pipeline) ? undefined : limit.session(session_id),
};

const record = operation({
  permission: "work",
  scope: sessionToWrite,
  method: "POST",
  route: {
    id: "recordStep",
    path: "/sessions/{id}/steps",
    summary: "Record an agent's step",
    statuses: { 201: "Recorded" },
    refusals: [
      "stale_seq",
      "stale_epoch",
      "write_conflict",
      "lease_lost",
      "session_waiting",
      "session_ended",
      "illegal_transition",
      "patch_failed",
      "contract_violation",
      "payload_too_large",
    ],
  },
  body: stepReport,
  answer: stepAnswer,
  handle: ({ runtime, caller, params, body }) => recordStep(runtime, caller, params.session_id, body),
});

async function recordOne(
  { runtime, caller, signal, countAs }: Invocation,
  { session_id, idempotency_key, step }: StepBatch["steps"][number],
  index: number,
): Promise<StepBatchAnswer["results"][number]> {
  const idempotencyKey = idempotency_key ?? (caller.idempotencyKey && `${caller.idempotencyKey} ${index}`);
  const sent = { signal, countAs, params: [session_id], body: () => withoutNulls(step) };
  try {
    const { status, value } = await perform(
      runtime,
      { ...caller, idempotencyKey, raw: undefined, part: step },
      record,
      sent,
    );
    return { status, body: value as StepAnswer };
  } catch (error) {
    const body = toRefusal(runtime, error).toProblem();
    return { status: body.status, body };
  }
}

export const stepRoutes = {
  record,
  recordMany: operation({
    permission: record.permission,
    // Each of its steps is kept to its own scope.
    scope: { params: [], keep: () => undefined },
    method: "POST",
    route: {
      id: "recordSteps",
      path: "/steps",
      summary:
        "Record steps of any sessions in one request. Each has its own idempotency key, and stands or falls alone",
      statuses: { 200: "Each step has its result" },
    },
    body: stepBatch,
    answer: stepBatchAnswer,
    relays: true,
    async handle(call) {
      call.countAs(call.body.steps.length);
      const inOrder = new Turns();
      const results = call.body.steps.map((one, index) =>
        inOrder.take(one.session_id, () => recordOne(call, one, index)),
      );
      return { results: await Promise.all(results) };
    },
  }),
};
