import { tryCompileSchema } from "../contracts/contract.ts";
import type { FullItem } from "../interrupts/task.ts";
import { addTokens, readTokens } from "../messages/tokens.ts";
import type { RecordRequest } from "../protocol/record.ts";
import type { Call } from "../protocol/reviews/call.ts";
import type { ReviewOpening } from "../protocol/reviews/review.ts";
import type { StepRequest } from "../protocol/session.ts";
import { Refusal } from "../refusal.ts";
import { askedRouting } from "../rules/routing.ts";
import { holdAtBudget } from "./budget.ts";
import { effectScope } from "./effects.ts";
import { nextStepIndex } from "./evolve.ts";
import { refuseIfStale } from "./guards.ts";
import { patchPayload } from "./payload.ts";
import type { PendingWrite } from "./pending.ts";
import { withCopies } from "./repairs/copies.ts";
import { approvalOpening, failedStepOpening, gateOpening, opening } from "./reviews/openings.ts";
import { approveAsUser } from "./reviews/user-approval.ts";
import { type Standing, standingAfter } from "./runs.ts";
import { hasStages, silenceReview, statusOf } from "./state.ts";
import { stepFacts } from "./step.ts";

/**
 * For a run that another engine drives. That engine decides what runs, so its records are taken while questions are
 * open and after it has completed; only a person who pauses or ends the session stops it.
 */
export function decideRecords(
  pending: PendingWrite,
  { expected_seq, items, stalled_after_ms }: Omit<RecordRequest, "items"> & { items: FullItem[] },
): void {
  const { state } = pending;
  // Otherwise records would be a way for an agent to change a session that waits for a person.
  const isUntouched = !hasStages(state) && state.step_log.length === 0 && statusOf(state) === "running";
  if (!state.hasRecords && !isUntouched) {
    throw new Refusal("illegal_transition", "This session is driven by steps, so it takes no records. Use another id.");
  }
  refuseIfStale(state, expected_seq);
  for (const item of items) {
    const standing = standingAfter(pending.state, item, state.seq);
    for (const approval of item.user_approves ?? []) approveAsUser(pending, approval);
    // Only its engine knows whether a run has more to do. One that never says so is stopped a step later.
    const tookStepPastBudget = pending.state.overBudget !== undefined && Boolean(item.steps?.length);
    const before = pending.state;
    appendItem(pending, item, standing, stalled_after_ms);
    if (pending.state === before) continue;
    const waitsAnyway = pending.entries.at(-1)?.opens !== undefined;
    holdAtBudget(pending, item.goes_on ? !waitsAnyway : tookStepPastBudget && undefined);
  }
}

function appendItem(pending: PendingWrite, item: FullItem, standing: Standing | null, silenceMs?: number): void {
  const {
    actor,
    record,
    base,
    patch,
    effects,
    questions = [],
    gate,
    forward_only,
    cannot,
    closes = [],
    run,
    answers,
  } = item;
  const steps = item.steps?.map((step) => timed(step, pending.context.now)) ?? [];
  const { payload, reviews } = pending.state;
  const stalled = silenceReview(pending.state);
  const passed = reviews
    .filter((review) => review === stalled || closes.some((name) => name === review.key || name === review.run))
    .map(({ review_id }) => review_id);
  if (!standing && passed.length === 0) return;
  const opens = questions.map((question) => questionOpening(pending, question));
  for (const step of steps) {
    const { agent, status, error, key, actions } = step;
    if (key === undefined) continue;
    opens.push({
      ...(status === "passed" ? approvalOpening(pending, agent) : failedStepOpening(pending, agent, error)),
      ...askedRouting(step),
      key,
      actions,
      answers,
    });
  }
  if (gate)
    opens.push({ ...gateOpening(pending, gate.agent), ...askedRouting(gate), key: gate.key, actions: gate.actions });
  // Work that was under way when a person ended the session is kept, but asks nothing more of them.
  const { ended } = standing?.position ?? pending.state.position;
  const isOver = ended === "rejected" || ended === "cancelled";
  const position = item.handed_out && withCopies(standing?.position ?? pending.state.position, item.handed_out);
  const carried = {
    record,
    base,
    patch,
    forward_only,
    stalled_after_ms: silenceMs === pending.state.watch?.ms ? undefined : silenceMs,
    cannot: String(cannot) === String(pending.state.cannot) ? undefined : cannot,
    opens: opens.length > 0 && !isOver ? opens.map((opened) => ({ ...opened, run })) : undefined,
    closes: passed.length > 0 ? passed : undefined,
    ...standing,
    ...(position && { position }),
  };
  const patched = patch && patchPayload(payload, patch, pending.context.limits);

  for (const step of steps.slice(0, -1)) pending.append(stepFacts(step, nextStepIndex(pending.state)));
  const last = steps.at(-1);
  const facts = last
    ? stepFacts({ ...last, effects: effects?.concat(last.effects ?? []) ?? last.effects }, nextStepIndex(pending.state))
    : effects
      ? ({ kind: "effect", actor, effects, scope: effectScope(pending.state, actor) } as const)
      : ({ kind: "record", actor } as const);
  const isBoth = last?.usage && item.usage;
  const usage = isBoth ? addTokens(readTokens(last.usage), readTokens(item.usage)) : (last?.usage ?? item.usage);
  pending.append({ ...facts, usage, duration_ms: last?.duration_ms ?? item.duration_ms, ...carried }, patched);
}

function timed<Step extends Pick<StepRequest, "duration_ms"> & { started_at?: string }>(step: Step, now: string): Step {
  if (step.started_at === undefined) return step;
  return { ...step, duration_ms: step.duration_ms ?? Math.max(0, Date.parse(now) - Date.parse(step.started_at)) };
}

// The engine is already waiting, so a schema that cannot be used here must not lose its question.
function questionOpening(pending: PendingWrite, question: NonNullable<FullItem["questions"]>[number]): ReviewOpening {
  const { agent, title, data, key, actions, due_at, user_may_approve, earlier, response_schema, call } = question;
  const usable = (schema: Call["parameters"]): Call["parameters"] =>
    schema !== undefined && tryCompileSchema(schema, "", []) ? schema : undefined;
  return opening(pending, {
    kind: "question",
    subject: "question",
    agent: agent ?? null,
    title,
    data,
    key,
    actions,
    user_may_approve,
    earlier,
    routing: askedRouting(question).routing,
    due_at,
    default_action: due_at === undefined ? undefined : "skip",
    call: call && { ...call, parameters: usable(call.parameters) },
    response_schema: call ? undefined : usable(response_schema),
  });
}
