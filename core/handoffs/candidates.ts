import { distance } from "fastest-levenshtein";
import type { Contract } from "../contracts/contract.ts";
import { keysNamed } from "../contracts/schema-parts.ts";
import { shorten } from "../json/describe.ts";
import { isJsonNumber, isJsonObject, type Json } from "../json/json.ts";
import type { Candidate } from "../protocol/handoff.ts";
import { dueStages, type SessionState, statusOf } from "../session/state.ts";
import { leadsTo, outputToCheck } from "./output.ts";
import type { Handoff } from "./read.ts";

const MOST_CANDIDATES = 5;
const MOST_VALUES = 500;
const RECENT_MS = 10 * 60_000;

export interface Suspect {
  state: SessionState;
  contract: Contract | null;
}

export interface Stray {
  handoff: Handoff;
  to: string | null;
  arrived_at: string;
}

interface Clue {
  weight: number;
  reason: string;
}

/** The sessions that an object most likely belongs to, best first. */
export function rankCandidates(stray: Stray, suspects: Suspect[]): Candidate[] {
  const sent = distinctiveValues(stray.handoff.payload);
  const shared = suspects.map(({ state }) => {
    const held = distinctiveValues([state.session_id, state.user_context, state.payload]);
    return [...sent].filter((value) => held.has(value));
  });
  const holders = new Map<string, number>();
  for (const value of shared.flat()) holders.set(value, (holders.get(value) ?? 0) + 1);

  return suspects
    .map((suspect, place) => {
      const clues = [
        ...anchorClues(stray.handoff, suspect.state),
        ...valueClues(shared[place] ?? [], holders),
        ...stageClues(stray, suspect),
        timeClue(stray, suspect.state),
      ];
      // A session that is waiting cannot take a step until its own review is decided.
      const factor = statusOf(suspect.state) === "running" ? 1 : 0.5;
      return { state: suspect.state, clues, score: factor * clues.reduce((sum, { weight }) => sum + weight, 0) };
    })
    .sort((one, other) => other.score - one.score)
    .slice(0, MOST_CANDIDATES)
    .map(({ state, clues }) => ({
      session_id: state.session_id,
      pipeline: state.pipeline,
      status: statusOf(state),
      next: dueStages(state),
      user_context: state.user_context,
      updated_at: state.updated_at,
      reasons: clues.map(({ reason }) => reason),
    }));
}

export function userOf({ object }: Handoff): Json | undefined {
  return isJsonObject(object.user_context) ? object.user_context.user_id : object.user_id;
}

function anchorClues(handoff: Handoff, { session_id, user_context }: SessionState): Clue[] {
  const clues: Clue[] = [];
  const sent = handoff.session_id;
  if (sent === session_id) {
    clues.push({ weight: 100, reason: "The object names this session" });
  } else if (sent !== undefined) {
    const edits = distance(sent.trim().toLowerCase(), session_id.toLowerCase());
    const isNear = edits <= Math.min(2, Math.floor(sent.length / 4));
    if (isNear) clues.push({ weight: 8 - 2 * edits, reason: `Its id is nearly the object's, "${shorten(sent)}"` });
  }
  if (userOf(handoff) === user_context.user_id) {
    clues.push({ weight: 6, reason: `It has the same user, ${user_context.user_id}` });
  }
  return clues;
}

/** A value counts for less, the more sessions hold it. */
function valueClues(values: string[], holders: Map<string, number>): Clue[] {
  return values
    .map((value) => ({ weight: 6 / (holders.get(value) ?? 1), reason: `It also holds "${shorten(value)}"` }))
    .sort((one, other) => other.weight - one.weight)
    .slice(0, 2);
}

function stageClues({ handoff, to }: Stray, { state, contract }: Suspect): Clue[] {
  const due = dueStages(state);
  const output = handoff.payload;
  const source = due.find((name) => name === handoff.steps.at(-1)?.agent);
  const leading = due.find((name) => to !== null && leadsTo(contract, name, to));
  const fitting = due.find((name) => {
    const stage = contract?.stages.get(name);
    const isNamed = [...keysNamed(stage?.definition.output)].some((key) => Object.hasOwn(output, key));
    return isNamed && stage?.checkOutput(outputToCheck(stage, output, [])).length === 0;
  });
  return [
    ...(source ? [{ weight: 4, reason: `${source} is due, and the object came from it` }] : []),
    ...(leading ? [{ weight: 5, reason: `${leading} is due, and leads to ${to}` }] : []),
    ...(fitting ? [{ weight: 4, reason: `The object fits the output of ${fitting}` }] : []),
  ];
}

function timeClue({ arrived_at }: Stray, { updated_at }: SessionState): Clue {
  const gap = Math.abs(Date.parse(arrived_at) - Date.parse(updated_at));
  const reason = gap < RECENT_MS ? "It was active around the time that the object arrived" : "It is unfinished";
  return { weight: 1 / (1 + gap / RECENT_MS), reason };
}

/** Values long enough to tell one run from another, shallow ones first. */
function distinctiveValues(root: Json): Set<string> {
  const values = new Set<string>();
  const queue = [root];
  for (const value of queue) {
    if (Array.isArray(value) || isJsonObject(value)) {
      const room = MOST_VALUES - queue.length;
      if (room > 0) queue.push(...(Array.isArray(value) ? value : Object.values(value)).slice(0, room));
    } else if (typeof value === "string" || isJsonNumber(value)) {
      const text = String(value);
      if (text.length >= 4 && text.length <= 200) values.add(text);
    }
  }
  return values;
}
