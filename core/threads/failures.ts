import { isJsonObject } from "../json/json.ts";
import type { Action } from "../protocol/session.ts";
import { actsOnYes } from "./effects.ts";
import type { History } from "./history.ts";
import type { Item, WritesCall } from "./items.ts";
import { ERROR, HANDLED, INPUT } from "./names.ts";
import type { StoredCheckpoint } from "./stored.ts";

export const UNKNOWN = {
  name: "UnknownOutcome",
  message:
    "It was cut off after an approval, so what was approved may or may not have been done. " +
    "Retry runs it again; approve goes on without.",
};

// It begins with the checkpoint's id, which sorts by time, so a later checkpoint can tell what it has gone past.
export function failureKey(checkpointId: string, task: string): string {
  return `${checkpointId} ${task}`;
}

/** Whether it is a task of the functional API, which its caller awaits. */
export function isCalled(path: string): boolean {
  return path.startsWith("~__pregel_push, ~");
}

/** The step for a task's error. One fault is one review, however many tasks it brings down. */
export function failedStep(history: History, call: WritesCall, agent: string): Item["steps"] {
  const { ns, checkpoint, task, path, writes } = call;
  const thrown = writes.find(({ channel }) => channel === ERROR)?.value;
  if (!isJsonObject(thrown)) return undefined;
  // This is how a subgraph's node hands over to its parent graph.
  if (thrown.name === "ParentCommand" && ns !== "") return [{ agent, status: "passed" }];
  let error = { message: String(thrown.message ?? ""), type: String(thrown.name ?? "Error") };
  const open = openFailures(history);
  const wasCutShort = /^(Abort|Cancelled)Error$/.test(error.type) || /^Abort(ed)?$/.test(error.message);
  const isCause = (other: (typeof open)[number]): boolean =>
    other.task !== task &&
    (wasCutShort || other.ns.includes(`:${task}`) || (other.ns === ns && other.path.includes(`${path}, `)));
  // A run that is stopped at its budget brings down the tasks that were waiting or about to begin.
  const wasHeldBack = (wasCutShort || error.type === "HoldshortError") && history.budgetReview !== undefined;
  if (wasHeldBack || open.some(isCause)) {
    // LangGraph does not wait for a node that it aborts, so the call may go through all the same.
    if (!wasCutShort || open.some((other) => other.ns.includes(`:${task}`)) || !actsOnYes(history, call))
      return undefined;
    error = { message: UNKNOWN.message, type: UNKNOWN.name };
  }

  const isHeld = !writes.some(({ channel }) => channel === HANDLED) && !open.some((other) => other.task === task);
  const actions = actionsFor(history.find(ns, checkpoint), path);
  return [{ agent, status: "failed", error, ...(isHeld && { key: failureKey(checkpoint, task), actions }) }];
}

/** The payload cannot stand in for a task's result, and nothing follows an entrypoint. */
function actionsFor(checkpoint: StoredCheckpoint | undefined, path: string): Action[] | undefined {
  if (isCalled(path)) return ["retry", "skip"];
  const isEntry = checkpoint && Object.hasOwn(checkpoint.contents.values, INPUT) && path.startsWith("~__pregel_pull");
  return isEntry ? ["retry"] : undefined;
}

function openFailures(history: History): { ns: string; task: string; path: string }[] {
  const open = history.openKeys;
  if (open.length === 0) return [];
  return history.current().flatMap(({ ns, id }) =>
    history
      .writesOf(ns, id)
      .filter(({ channel, task }) => channel === ERROR && open.includes(failureKey(id, task)))
      .map(({ task, path }) => ({ ns, task, path })),
  );
}
