import { titleOf } from "../../interrupts/words.ts";
import { shorten } from "../../json/describe.ts";
import { jsonIdentical } from "../../json/equal.ts";
import type { JsonObject } from "../../json/json.ts";
import type { Entry } from "../../protocol/entry.ts";
import type { CallAnswer, FinishCallRequest, StartCallRequest } from "../../protocol/reviews/run-call.ts";
import { invalidField, Refusal } from "../../refusal.ts";
import { holdAtBudget } from "../budget.ts";
import { callScope } from "../effects.ts";
import { nextStepIndex } from "../evolve.ts";
import { refuseIfEnded } from "../guards.ts";
import type { PendingWrite } from "../pending.ts";
import { endingAsked, questionOpening } from "../reviews/ask.ts";
import { hasStages, type OpenReview, type SessionState } from "../state.ts";
import { stepFacts } from "../step.ts";
import { refuseIfTraced } from "../traced.ts";
import { isDoubt, openDoubt } from "./doubts.ts";
import { judge } from "./judge.ts";
import { type CallEvent, callsOfKey, completeIfIdle, eventsOf, reviewOfCall, standingOf } from "./standing.ts";

const IN_DOUBT_AFTER_MS = 2000;

/** A call is its key and its arguments together, so that a yes covers only what was shown. */
export interface CallIdentity {
  id: string;
  /** How the id of every call under the same key begins. */
  ofKey: string;
}

/** Takes a call as far as it can go: it asks about it, starts it, or adds nothing. Any caller may repeat it. */
export function decideStartCall(pending: PendingWrite, { id, ofKey }: CallIdentity, request: StartCallRequest): void {
  const { state } = pending;
  // Or the call would wait on a review that says nothing of it.
  refuseIfTraced(state);
  const last = standingOf(state, id);
  const verdict = last?.is === "decided" ? last.verdict : undefined;
  const own = reviewOfCall(state, id);
  const isStopped = state.position.ended === "rejected" || state.position.ended === "cancelled";
  if (last?.is === "finished") return;
  if (isStopped) throw stopped(state, request.call.name);
  // A review that only says that nobody came for an approved call is over now that somebody has.
  const isAwaited = own && isDoubt(own) && verdict?.kind === "run";
  if ((own && !isAwaited) || (verdict && verdict.kind !== "run") || reviewPausing(state)) return;
  const age = Date.parse(pending.context.now) - Date.parse(last?.at ?? "");
  if (last?.is === "started" && age < (request.in_doubt_after_ms ?? IN_DOUBT_AFTER_MS)) return;
  if (uncheckedEdit(last, request)) return;

  if (!state.endsWhenIdle) refuseIfEnded(state);
  if (state.overBudget && last?.is !== "started") {
    holdAtBudget(pending, true);
    return;
  }
  const ends_when_idle = endingAsked(state, request.done);
  const fault = request.checked?.edit_seq === last?.seq ? request.checked?.fault : undefined;
  if (verdict && fault !== undefined)
    ask(pending, id, request, { why: `The edit could not run, and was undone: ${fault}`, closing: own });
  else if (verdict) start(pending, id, request, verdict.arguments, own);
  else if (last) openDoubt(pending, id, last);
  else {
    const { holds, why } = judge(request);
    const isRepeat = isKeyUsed(state, ofKey, id);
    if (holds || isRepeat) ask(pending, id, request, { why, isRepeat });
    else start(pending, id, request, request.call.arguments);
  }
  const { position } = pending.state;
  const reopened = state.endsWhenIdle && position.ended ? { ...position, ended: null } : undefined;
  pending.amendLast({ position: reopened, ends_when_idle });
}

function stopped({ decision, position, seq }: SessionState, name: string): Refusal {
  const note = decision?.action === "reject" && position.ended === "rejected" ? decision.note : undefined;
  const detail = `${name} did not run, because its session has been ended${note ? `: ${note}` : "."}`;
  return new Refusal("session_ended", detail, { seq });
}

/** A start is an effect, so a caller whose own code may refuse an edit gets to see it first. */
function uncheckedEdit(
  last: CallEvent | undefined,
  { call, checks_edits, checked }: StartCallRequest,
): Pick<CallAnswer, "arguments" | "edit_seq"> | undefined {
  if (!checks_edits || last?.is !== "decided" || last.verdict.kind !== "run") return undefined;
  if (checked?.edit_seq === last.seq || jsonIdentical(last.verdict.arguments, call.arguments)) return undefined;
  return { arguments: last.verdict.arguments, edit_seq: last.seq };
}

/** Other arguments under a used key may be a second try at the same thing, so they always go to a person. */
function isKeyUsed(state: SessionState, ofKey: string, id: string): boolean {
  const known = [...callsOfKey(state, ofKey), ...state.reviews.flatMap(({ call_id }) => call_id ?? [])];
  return known.some((other) => other !== id && other.startsWith(ofKey));
}

/** Other calls and questions hold only themselves. Any other review holds the whole session. */
function reviewPausing({ reviews }: SessionState): OpenReview | undefined {
  return reviews.find(({ call_id, subject, branch }) => call_id === undefined && subject !== "question" && !branch);
}

function ask(
  pending: PendingWrite,
  call_id: string,
  request: StartCallRequest,
  { why, isRepeat, closing }: { why?: string; isRepeat?: boolean; closing?: OpenReview },
): void {
  const { call, title: asked = titleOf(call.name), rounds_numbers } = request;
  const needs_person = why !== undefined || isRepeat || undefined;
  const agent = hasStages(pending.state) ? undefined : call.name;
  const title = why === undefined ? asked : `${asked} ${shorten(why, 300)}`;
  const question = questionOpening(pending, { ...request, title, agent, key: undefined, needs_person });
  pending.append({
    kind: "review",
    actor: agent,
    opens: [{ ...question, call_id, rounds_numbers: rounds_numbers || undefined }],
    closes: closing && [closing.review_id],
  });
}

function start(
  pending: PendingWrite,
  call_id: string,
  { call: { name }, key }: StartCallRequest,
  started_with: JsonObject,
  closing?: OpenReview,
): void {
  const scope = callScope(pending.state, call_id);
  pending.append({
    kind: "effect",
    actor: name,
    effects: [{ name, ref: key }],
    scope,
    call: { call_id, scope, started_with },
    closes: closing && [closing.review_id],
  });
}

/** What has happened is recorded whatever has become of the session, and settles any doubt about it. */
export function decideFinishCall(pending: PendingWrite, call_id: string, { result, error }: FinishCallRequest): void {
  const { state } = pending;
  if (error && result != null) throw invalidField("/error", "cannot be sent with a result: send one of them");
  const runs = eventsOf(state, call_id).filter((event) => event.is !== "decided");
  const started = runs.filter(({ is }) => is === "started");
  const run = started.at(-1);
  if (!run)
    throw new Refusal("not_found", `This session has started no call ${call_id}. Make it only when told to run.`);
  // Every start has its outcome already, so this is a repeat.
  if (runs.length >= 2 * started.length) return;

  const review = reviewOfCall(state, call_id);
  const facts = {
    call: { call_id, scope: run.scope, result, error: error ? shorten(error.message, 2000) : undefined },
    closes: review && isDoubt(review) && !error ? [review.review_id] : undefined,
  };
  const duration_ms = Math.max(0, Date.parse(pending.context.now) - Date.parse(run.at));
  const step = {
    agent: run.name,
    status: error ? "failed" : "passed",
    error: error ?? undefined,
    duration_ms,
  } as const;
  // A pipeline's stages, or a framework, say for themselves what the steps are.
  const isStep = !hasStages(state) && !state.hasRecords;
  pending.append({
    ...(isStep ? stepFacts(step, nextStepIndex(state)) : { kind: "record", actor: run.name }),
    ...facts,
  });
  completeIfIdle(pending);
  holdAtBudget(pending, isStep && undefined);
}

export function decideWithdrawCall(pending: PendingWrite, call_id: string): void {
  const review = reviewOfCall(pending.state, call_id);
  if (!review || isDoubt(review)) return;
  pending.append({ kind: "record", note: "Its caller stopped waiting", closes: [review.review_id] });
  completeIfIdle(pending);
  holdAtBudget(pending);
}

/** `entry` is the one that the request wrote, if any. Only the caller whose request started a call is told to run it. */
export function answerCall(
  state: SessionState,
  call_id: string,
  entry?: Entry,
  request?: StartCallRequest,
): CallAnswer {
  const ids = { session_id: state.session_id, call_id };
  const given = entry?.call?.started_with;
  if (given) return { ...ids, status: "run", arguments: given, edited: !jsonIdentical(given, request?.call.arguments) };
  const last = standingOf(state, call_id);
  const verdict = last?.is === "decided" ? last.verdict : undefined;
  const own = reviewOfCall(state, call_id);
  // Beside a decision, a doubt only says that nobody has come for it.
  const edit = request && (!own || isDoubt(own)) && uncheckedEdit(last, request);
  if (edit) return { ...ids, status: "edited", ...edit };
  if (own) return { ...ids, status: "waiting", review_id: own.review_id };
  if (last?.is === "finished") return { ...ids, status: "done", result: last.result };
  if (verdict?.kind === "result") return { ...ids, status: "done", result: verdict.result };
  if (verdict?.kind === "deny") {
    const wasTried = eventsOf(state, call_id).some(({ is }) => is === "started");
    const outcome = wasTried ? "An earlier try may have had its effect." : "It did not run.";
    const [who, whose] = last?.is === "decided" && last.byRule ? ["A rule", "Its"] : ["A person", "Their"];
    const reason = `${who} refused this call. ${outcome}${verdict.reason ? ` ${whose} reason: ${verdict.reason}` : ""}`;
    return { ...ids, status: "denied", reason };
  }
  const pausing = request && reviewPausing(state);
  if (pausing) return { ...ids, status: "waiting", review_id: pausing.review_id };
  return { ...ids, status: last?.is === "failed" ? "failed" : "running" };
}
