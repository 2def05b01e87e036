import { jsonIdentical } from "../../core/json/equal.ts";
import { getOwn, type JsonObject } from "../../core/json/json.ts";
import type { RecordedStep, Stop } from "../../core/protocol/reviews/case.ts";
import { evolve } from "../../core/session/evolve.ts";
import { mergeBranches } from "../../core/session/merge.ts";
import { heldBy } from "../../core/session/reviews/held.ts";
import type { Decided } from "./decided.ts";
import type { Lineage, Turn, Writer } from "./lineage.ts";

const MOST_TRIES = 10;

/** The last steps whose work is in the payload, oldest first. The branches of a merge count as one. */
export async function leadUpOf(lineage: Lineage, { review, last, contract }: Decided): Promise<Writer[]> {
  const held = heldBy(last, review);
  // Branches that wait to be merged are what the review is about, and do not lead up to it.
  let isPending = review.conflicts !== undefined || (held !== undefined && !held.payloads);
  const writers: Writer[] = [];
  let tries = 0;
  for (const { status, discarded, ...turn } of lineage.tries()) {
    const isTaken = writers[0]?.turns.some(({ depth, seq }) => depth === turn.depth && seq === turn.seq);
    if (status !== "passed" || discarded || isTaken) continue;
    if (++tries > MOST_TRIES) break;
    const entry = await lineage.entryAt(turn);
    if (entry.kind !== "step" || entry.delegation) continue;
    const state = await lineage.stateBefore(turn);
    const after = evolve(state, entry);
    const branches = entry.result ? after.position.branches : [];
    const isWhole = branches.every(({ result }) => result) && !(entry.result && isPending);
    isPending = false;
    if (!isWhole) continue;
    const latest = entry.result ? lineage.latestTurns({ ...turn, seq: turn.seq + 1 }) : [];
    const turns = branches.flatMap(({ name }) => latest.filter(({ agent }) => agent === name));
    const left = lineage.migrated(entry.result ? mergeBranches(after, contract).payload : after.payload, turn);
    if (writers[0] && hasLostKey(left, writers[0].before)) break;
    writers.unshift({ turns: entry.result ? turns : [turn], before: lineage.migrated(state.payload, turn), left });
  }
  return writers;
}

/** A stop cannot say that someone removed a key, so the lead-up begins after that. */
function hasLostKey(left: JsonObject, given: JsonObject): boolean {
  return Object.keys(left).some((key) => !Object.hasOwn(given, key));
}

/** The lead-up as a case holds it, with the payload only once. `reviewed` is the step that follows it, if any does. */
export async function stopsOf(
  leadUp: Writer[],
  record: (turn: Turn) => Promise<RecordedStep>,
  reviewed: RecordedStep | undefined,
): Promise<Stop[]> {
  const stops: Stop[] = [];
  let left: JsonObject = {};
  const newIn = (given: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(given).filter(([key, value]) => !jsonIdentical(getOwn(left, key), value)));
  for (const writer of leadUp) {
    const steps: Stop["steps"] = [];
    for (const turn of writer.turns) {
      const { payload: _payload, ...step } = await record(turn);
      steps.push(step);
    }
    if (steps[0]) stops.push({ session_id: steps[0].session_id, payload: newIn(writer.before), steps });
    left = writer.left;
  }
  if (!reviewed) return stops;
  const { session_id, payload } = reviewed;
  return hasLostKey(left, payload) ? [] : [...stops, { session_id, payload: newIn(payload), steps: [] }];
}
