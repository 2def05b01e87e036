import type { Json, JsonObject } from "../json/json.ts";
import type { Verdict } from "../protocol/reviews/call.ts";
import type { ReviewOpening } from "../protocol/reviews/review.ts";
import type { Action } from "../protocol/session.ts";
import type { Contents } from "./records.ts";
import type { Version } from "./version.ts";

// What a thread's history is made of.

/** The entry that a record is on. Records that share one are numbered together, once it is made. */
export interface EntryRef {
  seq: number;
}

export interface CheckpointPlace {
  ns: string;
  id: string;
  parent: string | undefined;
  place: EntryRef;
}

export class StoredCheckpoint implements CheckpointPlace {
  readonly ns: string;
  readonly id: string;
  readonly parent: string | undefined;
  readonly place: EntryRef;
  readonly version: Version<Contents>;
  readonly #payload: Version<JsonObject>;

  constructor({ ns, id, parent, place }: CheckpointPlace, contents: Version<Contents>, payload: Version<JsonObject>) {
    [this.ns, this.id, this.parent, this.place] = [ns, id, parent, place];
    [this.version, this.#payload] = [contents, payload];
  }

  get contents(): Contents {
    return this.version.value;
  }

  /** For the root graph, the rest of its channel values. */
  get payload(): JsonObject {
    return this.ns === "" ? this.#payload.value : {};
  }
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
  duration_ms?: number;
  /** It would make its task count as done, which it is not. So it stands only until a person steps in after this epoch. */
  lapsesAfter?: number;
  /** The call of `resumeGraph` whose turn it was. */
  resumer: string | undefined;
  place: EntryRef;
}

export interface KeyedReview extends Pick<ReviewOpening, "key"> {
  place: EntryRef;
  opening: ReviewOpening;
  errorType?: string;
  decision?: EntryRef & { action: Action; verdict?: Verdict };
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
