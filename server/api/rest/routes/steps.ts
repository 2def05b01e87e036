import { type StepBatch, type StepBatchAnswer, stepBatch, stepBatchAnswer } from "../../../../core/protocol/batch.ts";
import { type StepAnswer, stepAnswer, stepRequest } from "../../../../core/protocol/session.ts";
import { type Call, created, ok, route } from "../../../http/operation.ts";
import { toRefusal } from "../../../http/problems.ts";
import { recordStep } from "../../../sessions/writes.ts";
import { Turns } from "../../../store/turns.ts";
import { callRoute, parseBody } from "../call.ts";

const stepRoute = route({
  id: "recordStep",
  rule: "work",
  method: "POST",
  path: "/sessions/{id}/steps",
  summary: "Record an agent's step",
  body: stepRequest,
  answer: stepAnswer,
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
  handle: async ({ runtime, caller, params, body }) => created(await recordStep(runtime, caller, params.id, body)),
});

async function recordOne(
  call: Call,
  { session_id, idempotency_key, step }: StepBatch["steps"][number],
  index: number,
): Promise<StepBatchAnswer["results"][number]> {
  const { runtime, caller } = call;
  const idempotencyKey = idempotency_key ?? (caller.idempotencyKey && `${caller.idempotencyKey} ${index}`);
  try {
    const { status, value } = await callRoute(stepRoute, {
      ...call,
      caller: { ...caller, idempotencyKey, raw: undefined, part: step },
      params: { id: session_id },
      body: parseBody(stepRoute, step),
    });
    return { status, body: value as StepAnswer };
  } catch (error) {
    const body = toRefusal(runtime, error).toProblem();
    return { status: body.status, body };
  }
}

export const stepRoutes = [
  stepRoute,
  route({
    id: "recordSteps",
    rule: stepRoute.rule,
    method: "POST",
    path: "/steps",
    summary: "Record steps of any sessions in one request. Each has its own idempotency key, and stands or falls alone",
    body: stepBatch,
    relays: true,
    answer: stepBatchAnswer,
    statuses: { 200: "Each step has its result" },
    async handle(call) {
      call.countAs(call.body.steps.length);
      const inOrder = new Turns();
      const results = call.body.steps.map((one, index) =>
        inOrder.take(one.session_id, () => recordOne(call, one, index)),
      );
      return ok({ results: await Promise.all(results) });
    },
  }),
];
