// What a workflow and its worker say to each other. It is kept in the engine's history, so only add to it.

import type { RecordItem } from "../../../core/protocol/record.ts";
import type { Action } from "../../../core/protocol/session.ts";

export interface SessionOptions {
  session_id?: string;
  /** `user_id` is "unknown" unless given, and `originating_task` the workflow's name. */
  user_context?: Record<string, unknown>;
}

/** One call of a step, as the payload holds it. */
export interface Slot {
  args?: unknown;
  result?: unknown;
}

export interface Start {
  session_id: string;
  user_context: Record<string, unknown>;
  engine: string;
  run_id: string;
}

export interface Note {
  session_id: string;
  item: Pick<RecordItem, "actor" | "steps" | "gate" | "closes" | "status">;
  /** A slot with a result changes only that, so that an edit to its arguments survives. */
  write?: { key: string; slot: Slot; only?: "result" };
}

/** Null if the session would not take the note's `status`: a person has flagged or ended it. */
export type Noted = { epoch: number; ended: boolean; review_id?: string } | null;

export interface Wait {
  session_id: string;
  key?: string;
  review_id?: string;
}

export interface Clearance {
  epoch: number;
  /** Why the run may not go on. */
  ended?: string;
  action?: Action;
  slot: Slot;
}

/** Holdshort as a workflow sees it. The engine makes each call durable, and repeats it until it is answered. */
export interface Ledger {
  /** Gives the session's id. */
  start(start: Start): Promise<string>;
  note(note: Note): Promise<Noted>;
  /** Settles once that review is decided and no flag is open. */
  wait(wait: Wait): Promise<Clearance>;
}
