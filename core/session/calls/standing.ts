import { getOwn, type Json, type JsonObject } from "../../json/json.ts";
import { type Owned, withMember } from "../../json/owned.ts";
import type { Entry } from "../../protocol/entry.ts";
import type { Verdict } from "../../protocol/reviews/call.ts";
import { callScope } from "../effects.ts";
import type { PendingWrite } from "../pending.ts";
import { isLive, type OpenReview, type SessionState } from "../state.ts";

// A call that an agent makes through Holdshort: what people said of it, and what happened when it was made.

export type CallEvent = { seq: number; at: string; name: string } & (
  | { is: "decided"; verdict: Verdict }
  | { is: "started"; scope: string; arguments: JsonObject }
  | { is: "finished"; scope: string; result?: Json }
  | { is: "failed"; scope: string; message: string }
);

/** The session's calls once `entry` has been added. `previous` still has the review that the entry decides. */
export function callsAfter(previous: SessionState, entry: Entry, owned?: Owned): SessionState["calls"] {
  const { calls } = previous;
  const when = { seq: entry.seq, at: entry.recorded_at ?? entry.timestamp };
  const add = (id: string, event: CallEvent): SessionState["calls"] =>
    withMember(calls, id, [...eventsOf(previous, id), event], owned);
  if (entry.kind === "decision" && entry.verdict) {
    const { call_id, call, agent } = previous.reviews.find(({ review_id }) => review_id === entry.review_id) ?? {};
    const name = call?.name ?? agent ?? "";
    return call_id === undefined ? calls : add(call_id, { ...when, name, is: "decided", verdict: entry.verdict });
  }
  // A call is asked about again where its edit could not run, and that approval then counts for nothing.
  const asked = entry.kind === "review" ? entry.opens?.find(({ call }) => call)?.call_id : undefined;
  if (asked !== undefined && eventsOf(previous, asked).length > 0) {
    const kept = eventsOf(previous, asked).filter(({ is, seq }) => is !== "decided" || !isLive(previous, seq));
    return { ...calls, [asked]: kept };
  }
  if (!entry.call) return calls;
  const { call_id, scope, started_with, result, error } = entry.call;
  const facts = { ...when, name: entry.actor, scope };
  if (started_with) return add(call_id, { ...facts, is: "started", arguments: started_with });
  return add(
    call_id,
    error === undefined ? { ...facts, is: "finished", result } : { ...facts, is: "failed", message: error },
  );
}

export function eventsOf({ calls = {} }: SessionState, id: string): CallEvent[] {
  return getOwn(calls, id) ?? [];
}

/**
 * The event that says where a call stands: its first result, or else the latest. A revert takes a decision back, but
 * what has happened counts until a person asks for it to be done again.
 */
export function standingOf(state: SessionState, id: string): CallEvent | undefined {
  const scope = callScope(state, id);
  const events = eventsOf(state, id).filter((event) =>
    event.is === "decided" ? isLive(state, event.seq) : event.scope === scope,
  );
  return events.find(({ is }) => is === "finished") ?? events.at(-1);
}

export function reviewOfCall({ reviews }: SessionState, id: string): OpenReview | undefined {
  return reviews.find(({ call_id }) => call_id === id);
}

/** The calls that some process should be making, each with the event that it has been at since. */
export function callsUnderWay(state: SessionState): [id: string, since: CallEvent][] {
  return Object.keys(state.calls ?? {}).flatMap((id): [string, CallEvent][] => {
    const last = standingOf(state, id);
    const isUnderWay = last?.is === "started" || (last?.is === "decided" && last.verdict.kind === "run");
    return isUnderWay && !reviewOfCall(state, id) ? [[id, last]] : [];
  });
}

/** A session that exists only for its questions and calls is over once none is left. */
export function completeIfIdle(pending: PendingWrite): void {
  const { state } = pending;
  if (!state.endsWhenIdle || state.hasRecords || state.position.ended) return;
  if (state.reviews.length === 0 && callsUnderWay(state).length === 0) pending.amendLast({ ends: "completed" });
}
