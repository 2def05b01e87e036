import { asLabel } from "../json/describe.ts";
import { isJsonObject } from "../json/json.ts";

// LangGraph's own channels and namespaces, which are the same in JavaScript and Python.

export const INPUT = "__start__";
export const TASKS = "__pregel_tasks";
export const ERROR = "__error__";
export const INTERRUPT = "__interrupt__";
export const RESUME = "__resume__";
export const RETURN = "__return__";
export const NO_WRITES = "__no_writes__";
export const HANDLED = "__error_source_node__";

/** Ours: keeps an approved tool's result, with its interrupt's id as the task, until its node has finished. */
export const RESULT = "__holdshort_result__";

/** How often a saver says that a run is at work, so that a caller who waits for it can soon tell whether it is alive. */
export const HEARTBEAT_MS = 2000;

export function hasDeltas(metadata: unknown): boolean {
  return isJsonObject(metadata) && metadata.delta_writes_versioned === true;
}

export function isPlumbing(channel: string): boolean {
  return /^(__(start|end|pregel_\w+)__$|__pregel_|(branch|join|start):)/.test(channel);
}

export function checkpointKey(ns: string, id: string | undefined): string {
  return `${ns}\n${id}`;
}

/** A subgraph's namespace holds the id of the task that runs it, unless it keeps its state from call to call. */
export function isOfOneTask(ns: string): boolean {
  return ns.includes(":");
}

/** The nodes that a namespace lies inside, and then `node`. */
export function agentOf(ns: string, ...node: string[]): string {
  const parents = ns
    .split("|")
    .flatMap((level) => (level.includes(":") ? [level.slice(0, level.lastIndexOf(":"))] : []));
  return asLabel([...parents, ...node].join("/"));
}

/** The ids of the tasks that a namespace lies inside, the innermost last. */
export function tasksIn(ns: unknown): string[] {
  return typeof ns === "string" ? ns.split("|").flatMap((level) => /:([^:]+)$/.exec(level)?.[1] ?? []) : [];
}
