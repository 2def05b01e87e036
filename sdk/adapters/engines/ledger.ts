// What a workflow and its worker say to each other. It is kept in the engine's history, so only add to it: a field
// that is optional here is one that an earlier history lacks.

import type { Json, JsonObject } from "../../../core/json/json.ts";
import type { Patch } from "../../../core/json/patch.ts";
import type { RecordItem } from "../../../core/protocol/record.ts";
import type { Action } from "../../../core/protocol/session.ts";
import type { Budget } from "../../../core/protocol/usage.ts";

export interface SessionOptions {
  session_id?: string;
  /** `user_id` is "unknown" unless given, and `originating_task` the workflow's name. */
  user_context?: Record<string, unknown>;
  /** The name of a pipeline without stages, for filters, masks and four eyes. */
  pipeline?: string;
  /** The most steps or tokens that the session may spend before a person is asked. */
  budget?: Budget;
}

/** One call of a step, as the payload holds it. */
export type Slot = { args?: Json; result?: Json };

export interface Start {
  session_id: string;
  user_context: JsonObject;
  engine: string;
  run_id: string;
  task?: string;
  pipeline?: string;
  budget?: Budget;
  /** The session of the run that this one continues. */
  follows?: string;
}

/** Where a run keeps its calls. */
export interface Place {
  session_id: string;
  /** Ends each of its keys, where another run was in the session first. */
  suffix: string;
}

export interface Note {
  session_id: string;
  /** The same each time that this note is sent, and for no other note of its run. */
  id?: string;
  item: Pick<RecordItem, "actor" | "steps" | "gate" | "closes" | "status" | "run" | "goes_on">;
  /** A slot with a result changes only that, so that its arguments are not stored twice. */
  write?: { key: string; slot: Slot; only?: "result" };
  /** The run's other keys may go if the payload is full. */
  underWay?: string[];
}

/** Null if the session would not take the note's `status`, because a person has stepped in. */
export type Noted = { epoch: number; ended: boolean; review_id?: string; seq?: number; at?: string } | null;

export interface Wait {
  session_id: string;
  run?: string;
  key?: string;
  review_id?: string;
  /** The note that it follows. */
  seq?: number;
}

export interface Clearance {
  epoch: number;
  /** When the session last changed. */
  at?: string;
  /** Why the run may not go on. */
  ended?: string;
  action?: Action;
  /** What people have changed in the slot since the note. The slot itself may be too large for a history. */
  edits?: Patch;
  /** For a wait that names no note. */
  slot?: Slot;
}

/** Holdshort as a workflow sees it. The engine makes each call durable, and repeats it until it is answered. */
export interface Ledger {
  /** An earlier history has only the session's id. */
  start(start: Start): Promise<Place | string>;
  note(note: Note): Promise<Noted>;
  /** Settles once that review is decided and no flag is open. */
  wait(wait: Wait): Promise<Clearance>;
}
