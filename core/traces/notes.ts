import { type Owned, withMember } from "../json/owned.ts";
import type { Tokens } from "../messages/tokens.ts";

// What a traced session must remember of earlier spans to record the next. It is kept on the entries, so that every
// replica has it and an export carries it. None of it is users' data. Times are milliseconds since 1970.

/** Until a span is `seen`, its note tells what the spans beneath it did. */
export interface SpanNote {
  seen?: "model" | "other";
  /** A model was called, other than by a tool or an agent in between. */
  model?: true;
  /** Messages were recorded. */
  said?: true;
  /** The tokens that were counted. */
  tokens?: Tokens;
  /** The step_index of the last tool directly beneath it, and of the last failure at any depth. */
  tool?: number;
  failed?: number;
  /** Where that tool's last message stands in the conversation. */
  toolMessage?: number;
}

export interface TraceNote {
  /** How many messages the session had before it. */
  from: number;
  ended?: true;
  /** The last that was heard of it is that a span which another process had called ended well. */
  returned?: true;
  /** When the first and the last of its models that gave tokens began. */
  models?: [number, number];
  /** Tokens that an agent's span was credited with for want of its models' spans, and when it ran. */
  credit?: { tokens: Tokens; start: number; end: number };
}

/** The last call of one model in a trace that used just so many tokens. */
export interface CallNote {
  start: number;
  end: number;
  parent: string | undefined;
  /** Its span's name, as `smallHash` has it. */
  name: string;
  said?: true;
}

export interface SessionNote {
  /** When the latest model or tool began. */
  latest?: number;
  /** The trace that was at work last, by its spans' own times. The session's status tells of that one. */
  last?: { trace: string; end: number; wentWell?: true };
}

export const OF_SESSION = "session";

export type Notes = Record<string, SpanNote | CallNote | TraceNote | SessionNote>;

/** In groups, so that one more note copies a few and not all. */
export type GroupedNotes = Record<string, Notes>;

export function noteAt(groups: GroupedNotes | undefined, key: string): Notes[string] | undefined {
  return groups?.[smallHash(key)]?.[key];
}

export function smallHash(key: string): string {
  let sum = 0;
  for (let index = 0; index < key.length; index++) sum = (sum * 31 + key.charCodeAt(index)) % 251;
  return String(sum);
}

export function withNotes(before: GroupedNotes | undefined, notes: Notes, owned?: Owned): GroupedNotes {
  const copies = owned ?? new WeakSet();
  let groups = before ?? {};
  for (const [key, note] of Object.entries(notes)) {
    const group = smallHash(key);
    groups = withMember(groups, group, withMember(groups[group], key, note, copies), copies);
  }
  return groups;
}

/** The ids of a session's traces. */
export function tracesIn(groups: GroupedNotes = {}): string[] {
  return Object.values(groups).flatMap((notes) => Object.keys(notes).filter((key) => "from" in (notes[key] ?? {})));
}
