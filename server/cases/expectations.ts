import { type Correction, checksBetween, correctionsBetween, withCorrections } from "../../core/cases/corrections.ts";
import { REASONS, type Reason } from "../../core/cases/reasons.ts";
import { jsonEqual } from "../../core/json/equal.ts";
import { getOwn, isJsonNumber, isJsonObject, type Json, type JsonObject } from "../../core/json/json.ts";
import { arrayIndex, childPointer, formatPointer, parsePointer } from "../../core/json/pointer.ts";
import { END } from "../../core/protocol/constants.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import type { Expectation } from "../../core/protocol/reviews/case.ts";
import { outputFor } from "../../core/session/outputs.ts";
import { paced } from "../pacing.ts";
import type { Decided } from "./decided.ts";
import type { Lineage, Turn, Writer } from "./lineage.ts";
import { isCorrectedAgain, type Sequel } from "./sequel.ts";
import { pathToTrace, type Suspects, suspectsFor } from "./suspects.ts";

/** Past this many corrections, each is put down to whoever last wrote its top-level key. */
const MOST_TRACED = 100;
const MOST_CORRECTIONS = 5000;

export type Expected = Omit<Expectation, "steps"> & { turns: Turn[] };

export interface Findings {
  /** Each holds the ways in which one part of the repair could be met. */
  expect: Expected[][];
  notTested: { path: string; reason: Reason }[];
}

/** What is known of a repair. */
export interface Repair {
  decided: Decided;
  lineage: Lineage;
  leadUp: Writer[];
  sequel: Sequel;
}

/** What today's code must do so that nobody would have to make this repair again. */
export async function expectationsOf(repair: Repair): Promise<Findings> {
  const { decided, lineage, sequel } = repair;
  const found = await ofPayload(repair);
  found.expect.push(...(await ofCall(repair)), ...ofRoute(repair));
  const { opener, decision } = decided;
  if (opener.kind !== "step" || opener.status !== "failed" || decision.action === "skip") return found;

  // A failure that no correction of the stage's input explains is the stage's own.
  const isExplained = found.expect.length + found.notTested.length > 0 || decision.revert_to !== undefined;
  const hasWrongValue = found.expect.length > 0;
  // No later try has shown that the stage passes on the corrected input.
  const isDoneByHand = decision.action === "approve" && (hasWrongValue || opener.output !== undefined);
  const isTested = found.expect.some(([first]) => first?.turns.some(({ seq, depth }) => seq === opener.seq && !depth));
  if (isTested || (isExplained && !isDoneByHand)) return found;
  const reason = opener.error?.effect !== undefined ? REASONS.effect : sequel.tookAnEdit && REASONS.repairedAgain;
  if (reason) return { ...found, notTested: [...found.notTested, { path: "", reason }] };
  const passes: Expected = { turns: [lineage.turnUnderReview()], source: "payload", checks: [] };
  // Unless its input is known to have been wrong, passing on what a model happens to give today would be mere luck.
  found.expect.push([passes, ...(hasWrongValue ? afterLeadUp(repair, [passes]) : [])]);
  return found;
}

/** A stage may be right and have been given a wrong value. So the last way is to run what came before it too. */
function afterLeadUp({ leadUp }: Repair, ways: Expected[]): Expected[] {
  return ways
    .filter(({ turns }) => leadUp.length > (turns.length > 0 ? 0 : 1))
    .map((way) => ({ ...way, after_lead_up: true }));
}

async function ofPayload(repair: Repair): Promise<Findings> {
  const { decided, lineage, leadUp, sequel } = repair;
  const corrections = await paced(correctionsBetween(decided.faulty, decided.corrected));
  if (corrections.length > MOST_CORRECTIONS) return { expect: [], notTested: [{ path: "", reason: REASONS.tooMany }] };
  const found: Findings = { expect: [], notTested: [] };
  const traced = new Map<string, Suspects>();
  const groups = new Map<string, Suspects & { corrections: Correction[] }>();
  for (const correction of corrections) {
    if (await paced(isCorrectedAgain(correction, sequel))) {
      found.notTested.push({ path: correction.to, reason: REASONS.repairedAgain });
      continue;
    }
    const path =
      corrections.length > MOST_TRACED ? childPointer("", keyOf(correction)) : pathToTrace(correction, decided);
    const isPastLimit = traced.size >= MOST_TRACED;
    const suspects =
      traced.get(path) ??
      (isPastLimit ? { writers: [], reason: REASONS.tooMany } : await suspectsFor(lineage, decided, path));
    if (!isPastLimit) traced.set(path, suspects);
    // Two values may be mended in two stages, but the items of one list are only right together.
    const turns = suspects.writers.map(({ turns }) => turns.map(({ depth, seq }) => [depth, seq]));
    const name = JSON.stringify([turns, isPastLimit ? "" : outermostList(path, correction)]);
    const group = groups.get(name) ?? { ...suspects, corrections: [] };
    group.corrections.push(correction);
    groups.set(name, group);
  }

  const [start, end] = [leadUp[0], leadUp.at(-1)];
  const asOne = start && end ? [{ turns: [], before: start.before, left: end.left }] : [];
  for (const { writers, reason, corrections } of groups.values()) {
    const ways = await waysToMeet(writers, corrections, decided);
    const last = writers.slice(0, 1).flatMap<Writer>((first) => ("standsIn" in first ? first : asOne));
    if (ways.length > 0)
      found.expect.push([...ways, ...afterLeadUp(repair, await waysToMeet(last, corrections, decided))]);
    else
      found.notTested.push({
        path: corrections[0]?.to ?? "",
        reason: writers.length > 0 ? REASONS.unreachable : reason,
      });
  }
  return found;
}

function keyOf({ from }: Correction): string {
  return parsePointer(from)[0] ?? "";
}

function outermostList(traced: string, { from }: Correction): string {
  const tokens = parsePointer(from);
  const list = tokens.findIndex((token, depth) => depth > 0 && arrayIndex(token) !== undefined);
  return list < 0 ? traced : formatPointer(tokens.slice(0, list));
}

/** The corrections are all within one key of the payload. */
async function waysToMeet(writers: Writer[], corrections: Correction[], decided: Decided): Promise<Expected[]> {
  const [first] = corrections;
  if (!first) return [];
  const { contract, faulty } = decided;
  const key = keyOf(first);
  const reducer = contract?.reducers.get(key);
  const ways: Expected[] = [];
  for (const { turns, before, left } of writers) {
    const own = reducer === "sum" ? [asShareOf(first, getOwn(left, key))] : corrections;
    const right = await paced(withCorrections(left, faulty, own));
    const [given, wanted] = [getOwn(before, key), getOwn(right, key)];
    const isReachable =
      jsonEqual(given, wanted) ||
      (wanted !== undefined && (reducer === "sum" || outputFor(contract, key, given, wanted) !== undefined));
    const checks = isReachable ? await paced(checksBetween(left, right)) : [];
    if (checks.length > 0) ways.push({ turns, source: "payload", checks });
  }
  return ways;
}

/** An earlier stage that added to a total would have to be out by as much as the total was. */
function asShareOf(correction: Correction, total: Json | undefined): Correction {
  const { before, after } = correction;
  if (jsonEqual(total, before) || !isJsonNumber(before) || !isJsonNumber(after)) return correction;
  return { ...correction, after: Number((Number(total ?? 0) + Number(after) - Number(before)).toPrecision(15)) };
}

/** An edited `step.approve`. Where its stage only passed a value on, the stage that wrote that may be mended instead. */
async function ofCall(repair: Repair): Promise<Expected[][]> {
  const { decided, lineage } = repair;
  const { review, verdict, decision, opener, faulty } = decided;
  if (!review.call || verdict?.kind !== "run" || !decision.answered || opener.kind !== "review") return [];
  const asker = { turns: [lineage.turnUnderReview()], question: review.key };
  const checks = await paced(checksBetween(review.call.arguments, verdict.arguments));
  if (checks.length > MOST_TRACED) return [[{ ...asker, source: "arguments", checks }]];
  const expect: Expected[][] = [];
  for (const check of checks) {
    const { was: before, expected: after } = check;
    const name = parsePointer(check.path).at(-1);
    const places = before === undefined || check.list ? [] : await paced(placesOf(before, faulty, ""));
    const [from, another] = places.filter((place) => name === "value" || parsePointer(place).at(-1) === name);
    const upstream = from !== undefined && !another && (await suspectsFor(lineage, decided, from)).writers;
    const others = upstream ? await waysToMeet(upstream, [{ from, to: from, before, after }], decided) : [];
    const proposes: Expected = { ...asker, source: "arguments", checks: [check] };
    expect.push([proposes, ...others, ...afterLeadUp(repair, [proposes])]);
  }
  return expect;
}

function* placesOf(value: Json, object: JsonObject, path: string): Generator<void, string[]> {
  const places: string[] = [];
  for (const [key, held] of Object.entries(object)) {
    if (jsonEqual(held, value)) places.push(childPointer(path, key));
    else if (isJsonObject(held)) places.push(...(yield* placesOf(value, held, childPointer(path, key))));
    yield;
  }
  return places;
}

/** A held step whose choice of the next stage the person overruled. */
function ofRoute(repair: Repair): Expected[][] {
  const { opener, decision } = repair.decided;
  const targetOf = ({ to, ends }: Entry): string | undefined => to ?? (ends === "completed" ? END : undefined);
  const [chosen, next] = [targetOf(opener), targetOf(decision)];
  if (opener.kind !== "step" || decision.action !== "approve" || !chosen || !next || chosen === next) return [];
  const chooses: Expected = { turns: [repair.lineage.turnUnderReview()], source: "payload", checks: [], next };
  // It has passed, so it ends the lead-up.
  return [[chooses, ...afterLeadUp(repair, [{ ...chooses, turns: [] }])]];
}
