import { asLabel } from "../../../../core/json/describe.ts";
import type { Json, JsonObject } from "../../../../core/json/json.ts";
import type { Verdict } from "../../../../core/protocol/reviews/call.ts";
import type { ReviewOpening } from "../../../../core/protocol/reviews/review.ts";
import type { Action } from "../../../../core/protocol/session.ts";
import type { Contents } from "./records.ts";

// What a thread's history is made of.

/** The entry that a record is on. Records that share one are numbered together, once they are sent. */
export interface EntryRef {
  seq: number;
}

export interface StoredCheckpoint {
  ns: string;
  id: string;
  parent: string | undefined;
  contents: Contents;
  /** For the root graph, the rest of its channel values. */
  payload: JsonObject;
  place: EntryRef;
}

export interface StoredWrite {
  task: string;
  path: string;
  index: number;
  channel: string;
  value: Json;
  name: string | undefined;
  stoodIn: boolean;
  logged?: true;
  /** It would make its task count as done, which it is not. So it stands only until a person steps in after this epoch. */
  lapsesAfter?: number;
  /** The call of `resumeGraph` whose turn it was. */
  resumer: string | undefined;
  place: EntryRef;
}

export interface KeyedReview extends Pick<ReviewOpening, "key"> {
  place: EntryRef;
  /** Absent until it has been read back. */
  opening?: ReviewOpening;
  errorType?: string;
  decision?: EntryRef & { action: Action; verdict?: Verdict };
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

/** By place too, since ids come from the clocks of the processes that made them. */
export function isSince({ id, place }: StoredCheckpoint, other: StoredCheckpoint | undefined): boolean {
  return !other || id >= other.id || place.seq >= other.place.seq;
}

export function inWriteOrder(a: StoredWrite, b: StoredWrite): number {
  return compare(a.path, b.path) || compare(a.task, b.task) || a.index - b.index;
}

// LangGraph orders by code point, which is not the order of JavaScript's strings.
function compare(one: string, other: string): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return (one.codePointAt(at) ?? -1) - (other.codePointAt(at) ?? -1);
}
