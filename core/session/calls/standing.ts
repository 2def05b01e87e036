import { getOwn, type Json, type JsonObject } from "../../json/json.ts";
import { type Owned, withMember } from "../../json/owned.ts";
import type { Entry } from "../../protocol/entry.ts";
import type { Verdict } from "../../protocol/reviews/call.ts";
import { callScope } from "../effects.ts";
import type { PendingWrite } from "../pending.ts";
import { isLive, type OpenReview, type SessionState } from "../state.ts";

// A call that an agent makes through Holdshort: what people said of it, and what happened when it was made.

export type CallEvent = { seq: number; at: string; name: string } & (
  | { is: "decided"; verdict: Verdict; byRule?: true }
  | { is: "started"; scope: string; arguments: JsonObject }
  | { is: "finished"; scope: string; result?: Json }
  | { is: "failed"; scope: string; message: string }
);

/** Ids begin with a hash of their key. So a write copies one small group, and the calls under one key share it. */
function groupOf(id: string): string {
  return id.slice(0, 2);
}

function callsBeside({ calls = {} }: SessionState, id: string): Record<string, CallEvent[]> {
  return getOwn(calls, groupOf(id)) ?? {};
}

export function eventsOf(state: SessionState, id: string): CallEvent[] {
  return getOwn(callsBeside(state, id), id) ?? [];
}

export function callsOfKey(state: SessionState, ofKey: string): string[] {
  return Object.keys(callsBeside(state, ofKey)).filter((id) => id.startsWith(ofKey));
}

/** Notes on `state` what `entry` says of a call, and gives its id. `previous` still has the review that it decides. */
export function noteCall(state: SessionState, previous: SessionState, entry: Entry, owned?: Owned): string | undefined {
  const [id, events] = eventsAfter(previous, entry) ?? [];
  if (id === undefined || !events) return undefined;
  state.calls = withMember(
    previous.calls,
    groupOf(id),
    withMember(callsBeside(previous, id), id, events, owned),
    owned,
  );
  return id;
}

function eventsAfter(previous: SessionState, entry: Entry): [id: string, CallEvent[]] | undefined {
  const when = { seq: entry.seq, at: entry.recorded_at ?? entry.timestamp };
  const add = (id: string, event: CallEvent): [string, CallEvent[]] => [id, [...eventsOf(previous, id), event]];
  if (entry.kind === "decision" && entry.verdict) {
    const { call_id, call, agent } = previous.reviews.find(({ review_id }) => review_id === entry.review_id) ?? {};
    const name = call?.name ?? agent ?? "";
    const decided = { verdict: entry.verdict, ...(entry.rule !== undefined && { byRule: true as const }) };
    return call_id === undefined ? undefined : add(call_id, { ...when, name, is: "decided", ...decided });
  }
  // A call is asked about again where its edit could not run, and that approval then counts for nothing.
  const asked = entry.kind === "review" ? entry.opens?.find(({ call }) => call)?.call_id : undefined;
  if (asked !== undefined && eventsOf(previous, asked).length > 0)
    return [asked, eventsOf(previous, asked).filter(({ is, seq }) => is !== "decided" || !isLive(previous, seq))];
  if (!entry.call) return undefined;
  const { call_id, scope, started_with, result, error } = entry.call;
  const facts = { ...when, name: entry.actor, scope };
  if (started_with) return add(call_id, { ...facts, is: "started", arguments: started_with });
  return add(
    call_id,
    error === undefined ? { ...facts, is: "finished", result } : { ...facts, is: "failed", message: error },
  );
}

/** Brings `dueCalls` up to date with an entry about the call `id`. A revert or a new effect key may concern any call. */
export function noteDueCalls(state: SessionState, entry: Entry, id: string | undefined): void {
  const { calls, dueCalls = [] } = state;
  const concernsAll = entry.kind === "revert" || entry.renews !== undefined;
  if (!calls || (id === undefined && !concernsAll)) return;
  const concerned = id === undefined || concernsAll ? Object.values(calls).flatMap(Object.keys) : [id];
  const due = concerned.filter((one) => {
    const last = standingOf(state, one);
    return last?.is === "started" || (last?.is === "decided" && last.verdict.kind === "run");
  });
  state.dueCalls = concernsAll ? due : dueCalls.filter((other) => other !== id).concat(due);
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
  return (state.dueCalls ?? []).flatMap((id): [string, CallEvent][] => {
    const last = standingOf(state, id);
    return last && !reviewOfCall(state, id) ? [[id, last]] : [];
  });
}

/** A session that exists only for its questions and calls is over once none is left. */
export function completeIfIdle(pending: PendingWrite): void {
  const { state } = pending;
  if (!state.endsWhenIdle || state.hasRecords || state.position.ended) return;
  if (state.reviews.length === 0 && callsUnderWay(state).length === 0) pending.amendLast({ ends: "completed" });
}
