import { shorten } from "../../json/describe.ts";
import { isJsonObject, type JsonObject } from "../../json/json.ts";
import type { Verdict } from "../../protocol/reviews/call.ts";
import type { ReviewOpening } from "../../protocol/reviews/review.ts";
import type { Action } from "../../protocol/session.ts";
import { invalidField } from "../../refusal.ts";
import type { PendingWrite } from "../pending.ts";
import { gist } from "../reviews/cause.ts";
import { opening } from "../reviews/openings.ts";
import type { Choice } from "../reviews/verdict.ts";
import type { SessionState } from "../state.ts";
import { type CallEvent, callsUnderWay, eventsOf } from "./standing.ts";

// Only a person can find out whether a call that gave no result has had its effect.

/** How long a call may be under way, with nobody asking after it, before a person is told. */
const STALLED_AFTER_MS = 10 * 60_000;

export function openDoubt(pending: PendingWrite, call_id: string, last: CallEvent): void {
  const { name } = last;
  const [kind, title] =
    last.is === "failed"
      ? (["failed_step", `${name} failed, and is asked for again: ${shorten(gist(last.message), 200)}`] as const)
      : last.is === "started"
        ? (["stalled", `${name} was started and has given no result, so it may or may not have run`] as const)
        : (["stalled", `${name} was approved, and no process has come back to run it`] as const);
  const data = argumentsOf(last) ?? eventsOf(pending.state, call_id).map(argumentsOf).findLast(Boolean);
  const doubt = opening(pending, { kind, subject: "failed_step", agent: name, title, data, call_id });
  pending.append({ kind: "review", opens: [doubt] });
}

function argumentsOf(event: CallEvent): JsonObject | undefined {
  if (event.is === "started") return event.arguments;
  return event.is === "decided" && event.verdict.kind === "run" ? event.verdict.arguments : undefined;
}

export function isDoubt({ call_id, subject }: ReviewOpening): boolean {
  return call_id !== undefined && subject !== "question";
}

export function verdictOnDoubt({ agent, data }: ReviewOpening, { action, answer, note }: Choice): Verdict {
  if (answer !== undefined && action !== "approve")
    throw invalidField("/answer", `cannot go with ${action}: it is the result of a call that is approved as done`);
  if (action === "retry") return { kind: "run", arguments: isJsonObject(data) ? data : {} };
  if (action !== "approve") return { kind: "deny", reason: note ?? null };
  return {
    kind: "result",
    result: answer ?? `A person has confirmed that ${agent} is done. Its result was not recorded.`,
  };
}

export function outcomesOfDoubt({ agent }: ReviewOpening): Partial<Record<Action, string>> {
  return {
    approve: `${agent} counts as done, and does not run again`,
    retry: `${agent} runs with the same values, even if it has run already`,
    skip: `${agent} does not run; the agent gets your reason, and goes on`,
  };
}

function stalls(state: SessionState): { id: string; since: CallEvent; at: number }[] {
  const underWay = state.position.ended ? [] : callsUnderWay(state);
  return underWay.map(([id, since]) => ({ id, since, at: Date.parse(since.at) + STALLED_AFTER_MS }));
}

export function callDeadlines(state: SessionState): number[] {
  return stalls(state).map(({ at }) => at);
}

export function decideStalledCalls(pending: PendingWrite): void {
  for (const { id, since, at } of stalls(pending.state))
    if (at <= Date.parse(pending.context.now)) openDoubt(pending, id, since);
}
