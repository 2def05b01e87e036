import type { Correction } from "../../core/cases/corrections.ts";
import { REASONS, type Reason } from "../../core/cases/reasons.ts";
import { keysNamed } from "../../core/contracts/schema-parts.ts";
import { jsonEqual } from "../../core/json/equal.ts";
import { childPointer, parentPointer, parsePointer, valueAt } from "../../core/json/pointer.ts";
import { heldBy } from "../../core/session/reviews/held.ts";
import { isLive } from "../../core/session/state.ts";
import type { Decided } from "./decided.ts";
import { isAfter, type Lineage, type Point, type Writer } from "./lineage.ts";

const MOST_SUSPECTS = 5;

/** The steps that wrote a corrected value or should have, likeliest first, and why there may be none. */
export interface Suspects {
  writers: Writer[];
  reason: Reason;
}

/** The path whose history says who is to answer for a correction. */
export function pathToTrace({ from, before, isItem }: Correction, { contract }: Decided): string {
  if (!isItem || before !== undefined) return from;
  const [key = "", ...inner] = parsePointer(from);
  const grows = inner.length === 1 && (contract?.reducers.get(key) ?? "replace") !== "replace";
  // In a list that stages add to, a new item belongs with the one that it follows.
  return grows ? childPointer(parentPointer(from), Math.max(0, Number(inner[0]) - 1)) : parentPointer(from);
}

export async function suspectsFor(lineage: Lineage, decided: Decided, path: string): Promise<Suspects> {
  const { contract, faulty } = decided;
  const [key = ""] = parsePointer(path);
  const definitionOf = (stage: string) => contract?.stages.get(stage)?.definition;
  const keysOf = (stage: string): string[] =>
    definitionOf(stage)?.writes ?? [...keysNamed(definitionOf(stage)?.output)];
  const declares = (stage: string): boolean => keysOf(stage).includes(key);
  const mayWrite = (stage: string): boolean =>
    contract?.stages.has(stage) !== false && (definitionOf(stage)?.writes?.includes(key) ?? true);

  const { points, reason } = await trace(lineage, path, contract?.reducers.get(key) === "sum" ? MOST_SUSPECTS : 1);
  const [last] = points;
  const latest = lineage.latestTurns();
  const subject = await subjectOf(lineage, decided, key, declares);
  // A stage that declares the key, and handed it on as it came, could have put it right.
  const since = latest.filter(({ hasPassed, ...turn }) => hasPassed && (!last || isAfter(turn, last)));
  const declaring = since.filter(({ stage }) => declares(stage));
  const isNew = !last && !Object.hasOwn(faulty, key) && reason === undefined;
  const isAsked = decided.review.subject === "passed_step" || !keysNamed(contract?.definition.input).has(key);
  const guessed = isNew && declaring.length === 0 && isAsked ? since.filter(({ stage }) => mayWrite(stage)) : [];

  const others: Writer[] = [];
  for (const point of [...points, ...declaring, ...guessed].slice(0, MOST_SUSPECTS))
    others.push(await lineage.writerAt(point, key, declares));
  const own = subject?.turns.filter(({ stage }) => mayWrite(stage)) ?? [];
  const hasWritten = subject && own.length > 0 && subject.wrote(path);
  const isFirst = hasWritten || own.some(({ stage }) => declares(stage)) || (isNew && declaring.length === 0);
  const isPossible = subject?.standsIn && own.some(({ stage }) => keysOf(stage).length === 0);
  const writers =
    subject && own.length > 0 && isFirst ? [subject, ...others] : subject && isPossible ? [...others, subject] : others;
  return { writers, reason: reason ?? REASONS.firstPayload };
}

/** A value that was never there is missing from the object around it, so whoever wrote that is asked. */
async function trace(lineage: Lineage, path: string, most: number): Promise<{ points: Point[]; reason?: Reason }> {
  const points: Point[] = [];
  for await (const found of lineage.writesOf(path)) {
    if (typeof found === "string") return { points, reason: found };
    if (points.push(found) === most) break;
  }
  const outer = parentPointer(path);
  return points.length > 0 || outer === "" ? { points } : trace(lineage, outer, most);
}

type Subject = Writer & {
  /** The person's values stand in for all of its output. */
  standsIn: boolean;
  wrote(path: string): boolean;
};

/** The step under review, where its output is in no payload: it failed, is a branch's, or lost a conflict. */
async function subjectOf(
  lineage: Lineage,
  { review, opener, decision, last, faulty, unedited }: Decided,
  key: string,
  declares: (stage: string) => boolean,
): Promise<Subject | undefined> {
  if (decision.action !== "approve") return undefined;
  const held = heldBy(last, review);
  const standsIn = opener.kind === "step" && opener.status === "failed" && isLive(last, opener.seq);
  const isConflict = review.conflicts?.some(({ path }) => parsePointer(path)[0] === key) ?? false;
  const point = standsIn
    ? { depth: 0, seq: opener.seq }
    : isConflict
      ? held && held.seq > 0 && { depth: 0, seq: held.seq }
      : held && !held.payloads && lineage.latestTurns().find(({ stage }) => stage === held.agent);
  if (!point) return undefined;
  const writer = await lineage.writerAt(point, key, declares);
  const payload = lineage.migrated(unedited.payload, { depth: 0, seq: unedited.seq });
  const wrote = (path: string): boolean => isConflict || !jsonEqual(valueAt(payload, path), valueAt(faulty, path));
  return { ...writer, left: faulty, standsIn, wrote };
}
