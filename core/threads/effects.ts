import { BOUND_CALL } from "../interrupts/words.ts";
import { jsonEqual } from "../json/equal.ts";
import { valueAt } from "../json/pointer.ts";
import type { History } from "./history.ts";
import type { WritesCall } from "./items.ts";
import { nodeOf, sendOf } from "./items.ts";
import { type Effect, isEarlyFormOf } from "./ledger.ts";
import { callAnsweredBy, type DueCall, dueCalls, resultsIn, toolThatGave } from "./messages.ts";
import { ERROR, RETURN } from "./names.ts";
import type { MadeCall } from "./records.ts";
import type { KeyedReview, StoredCheckpoint } from "./stored.ts";

export function dueAt(history: History, stored: StoredCheckpoint | undefined): DueCall[] {
  return stored ? dueCalls(history.valuesOf(stored, history.isLatest(stored))) : [];
}

/** The decided reviews that opened while this call was due, other than those that asked about another call. */
export function reviewsOf(history: History, ns: string, call: DueCall): KeyedReview[] {
  return history.decided().filter(({ key = "", opening }) => {
    const stored = history.find(ns, key.split(" ")[0]);
    const then =
      stored && dueCalls(history.valuesOf(stored, false)).find(({ id, at }) => id === call.id && at === call.at);
    if (!then || opening.kind === "failed_step") return false;
    const shown = opening.call;
    return !shown || (shown.name === then.name && jsonEqual(shown.arguments, then.args));
  });
}

function letsRun({ decision }: KeyedReview): boolean {
  return decision?.action === "approve" && decision.verdict?.kind !== "result";
}

/** The due calls that a task is there to run: its own Send's, or all of them for a tool node. */
export function callsOf(history: History, stored: StoredCheckpoint | undefined, path: string): DueCall[] {
  const send = sendOf(stored, path) ?? null;
  const own = valueAt(send, "/args/lg_tool_call/id") ?? valueAt(send, "/args/tool_call/id");
  return dueAt(history, stored).filter(({ id }) => (own === undefined ? nodeOf(stored, path) === "tools" : id === own));
}

/** Whether a person has said yes to something that this task does. */
export function actsOnYes(history: History, { ns, checkpoint, task, path }: WritesCall): boolean {
  const asked = history.decided().filter(({ key, opening }) => opening.kind === "question" && key?.includes(task));
  const calls = callsOf(history, history.find(ns, checkpoint), path);
  return [...asked, ...calls.flatMap((call) => reviewsOf(history, ns, call))].some(letsRun);
}

/** The tool calls that a task's writes show to have run and passed. */
export function callsMade(history: History, { ns, checkpoint, task, path, writes, stood_in }: WritesCall): MadeCall[] {
  if (stood_in) return [];
  const results = writes.flatMap(({ channel, value }) => resultsIn(value).map((result) => ({ channel, result })));
  // The result of an approved tool is written under no path as soon as the tool ends, and again by its node.
  let early: Effect[] | undefined;
  const once = (made: MadeCall): MadeCall => {
    early ??=
      path === "" ? [] : history.effects.earlyAt(history.latest("")?.id).filter(({ place }) => history.isLive(place));
    const at = early.findIndex((effect) => isEarlyFormOf(effect, made));
    if (at === -1) return made;
    early.splice(at, 1);
    return { ...made, told: true };
  };
  if (results.length === 0) return approvedInNode(history, task, writes).map(once);
  const due = dueAt(history, history.find(ns, checkpoint));
  return results.flatMap(({ channel, result }): MadeCall[] => {
    const id = callAnsweredBy(result);
    const call = due.find((one) => one.id === id && one.channel === channel);
    const name = (call || channel === RETURN) && toolThatGave(result);
    if (!name || history.effects.wasMadeBelow(task, id)) return [];
    if (!call) return [{ id, name }];
    const reviews = reviewsOf(history, ns, call);
    // The task has written a person's no, or their answer, as the tool's result. Only `resumeGraph` hands those on.
    const own = reviews.filter(({ key, opening }) => opening.call || key?.includes(task));
    if (history.resumer !== undefined && own.length > 0 && !own.some(letsRun)) return [];
    const asked = reviews.findLast(({ opening }) => opening.call)?.opening.call?.arguments;
    const forms = asked === undefined || jsonEqual(asked, call.args) ? [call.args] : [call.args, asked];
    const made = { id, name: call.name, arguments: forms };
    return [reviews.some(letsRun) ? once(made) : made];
  });
}

/** A node that acts on `approve(call)` itself leaves no message. */
function approvedInNode(history: History, task: string, writes: WritesCall["writes"]): MadeCall[] {
  if (!writes.some(({ index }) => index >= 0) || writes.some(({ channel }) => channel === ERROR)) return [];
  return history.decided().flatMap((review) => {
    const { key, opening } = review;
    const isBound = key?.includes(task) && valueAt(opening.data ?? null, "/type") === BOUND_CALL;
    const id = valueAt(opening.data ?? null, "/id");
    if (!isBound || !opening.call || !letsRun(review)) return [];
    return [{ id: typeof id === "string" ? id : undefined, name: opening.call.name }];
  });
}
