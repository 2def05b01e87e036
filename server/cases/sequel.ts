import { type Correction, follow } from "../../core/cases/corrections.ts";
import { jsonEqual } from "../../core/json/equal.ts";
import type { JsonObject } from "../../core/json/json.ts";
import { valueAt } from "../../core/json/pointer.ts";
import { evolve } from "../../core/session/evolve.ts";
import { isLive } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";
import { eachEntry } from "../store/parsed-entries.ts";
import { readHead } from "../store/state.ts";
import type { Decided } from "./decided.ts";

/** How many of the entries after a step or a decision are looked through. */
export const LOOK_AHEAD = 200;

/** What people did after a decision. A first try at a repair is often wrong, and no code could meet both. */
export interface Sequel {
  /** `isUndone`: a revert had taken the decision back by then. */
  edits: { before: JsonObject; after: JsonObject; isUndone: boolean }[];
  /** The run got no further until someone edited it. */
  tookAnEdit: boolean;
}

export async function sequelOf(runtime: Runtime, { last, decision }: Decided): Promise<Sequel> {
  const { state: head } = await readHead(runtime, last.session_id);
  const to = Math.min(head.seq, decision.seq + LOOK_AHEAD);
  const sequel: Sequel = { edits: [], tookAnEdit: false };
  let state = evolve(last, decision);
  let isStuck = decision.action === "retry";
  for await (const entry of eachEntry(runtime.database.pool, last.session_id, decision.seq + 1, to)) {
    const before = state.payload;
    state = evolve(state, entry);
    if (entry.kind === "edit") {
      sequel.edits.push({ before, after: state.payload, isUndone: !isLive(state, decision.seq) });
      sequel.tookAnEdit ||= isStuck;
    }
    if (entry.kind === "step" && entry.status === "passed" && !entry.delegation) isStuck = false;
  }
  return sequel;
}

export function* isCorrectedAgain(
  { to, before: was, after: expected }: Correction,
  { edits }: Sequel,
): Generator<void, boolean> {
  for (const { before, after, isUndone } of edits) {
    yield;
    const old = valueAt(before, to);
    if (!jsonEqual(old, expected) && !(isUndone && jsonEqual(old, was))) continue;
    const fresh = valueAt(after, follow(to, before, after));
    if (!jsonEqual(fresh, old) && !jsonEqual(fresh, expected)) return true;
  }
  return false;
}
