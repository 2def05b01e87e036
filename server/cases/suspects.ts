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
  writers: (Writer | Subject)[];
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
  const { contract, review, decision } = decided;
  const [key = ""] = parsePointer(path);
  const definitionOf = (stage: string) => contract?.stages.get(stage)?.definition;
  const keysOf = (stage: string): string[] =>
    definitionOf(stage)?.writes ?? [...keysNamed(definitionOf(stage)?.output)];
  const declares = (stage: string): boolean => keysOf(stage).includes(key);
  const mayWrite = (stage: string): boolean =>
    contract?.stages.has(stage) !== false && (definitionOf(stage)?.writes?.includes(key) ?? true);

  const reducer = contract?.reducers.get(key) ?? "replace";
  const { points, reason } = await trace(lineage, path, reducer === "sum" ? MOST_SUSPECTS : 1);
  const [last] = points;
  const isUnwritten = !last && reason === undefined;
  const since = lineage.latestTurns().filter((turn) => turn.stands && (!last || isAfter(turn, last)));
  // A stage that declares the key, and handed it on as it came, could have put it right.
  const declaring = since.filter(({ stage }) => declares(stage));
  const isUnclaimed = isUnwritten && declaring.length === 0;

  const subject = await subjectOf(lineage, decided, key, declares);
  const stages = subject?.turns.map(({ stage }) => stage).filter(mayWrite) ?? [];
  const own = subject && stages.length > 0 ? [subject] : [];
  // What the step under review puts in place of a value, no other stage can mend.
  if (own.some((one) => one.wrote(path) || isUnclaimed || (reducer === "replace" && stages.some(declares))))
    return { writers: own, reason: REASONS.unreachable };

  const isInput = review.subject !== "passed_step" && keysNamed(contract?.definition.input).has(key);
  const isSkipped = decision.action === "skip" && review.subject === "gate" && declares(review.agent ?? "");
  const guessed = isUnclaimed && !isInput && !isSkipped ? since.filter(({ stage }) => mayWrite(stage)) : [];
  const mayGive = (stage: string): boolean => mayWrite(stage) && (declares(stage) || keysOf(stage).length === 0);
  const reviewed = lineage.turnUnderReview();
  // To correct a held step's result is to say what it should have given, even where it left the value as it came.
  const isHeld = review.subject === "passed_step" && decision.action === "approve" && reason === REASONS.firstPayload;
  const held = since.filter(({ stage }) => isHeld && stage === reviewed.stage && mayGive(stage));
  const writers: Writer[] = [];
  for (const point of [...new Set([...points, ...declaring, ...guessed, ...held])].slice(0, MOST_SUSPECTS))
    writers.push(await lineage.writerAt(point, key, declares));
  // A stage that failed on a wrong value may be mended to put it right itself.
  const hasFailedOnIt = review.subject === "failed_step" && decision.action === "retry" && writers.length > 0;
  if (hasFailedOnIt && decided.opener.kind === "step" && mayGive(reviewed.stage))
    writers.push({ turns: [reviewed], before: decided.faulty, left: decided.faulty });
  return {
    writers: subject?.standsIn && stages.some(mayGive) ? [...writers, ...own] : writers,
    reason: reason ?? (isInput ? REASONS.firstPayload : REASONS.unwritten),
  };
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
  const standsIn = review.subject === "failed_step" && decision.action !== "retry" && isLive(last, opener.seq);
  if (decision.action !== "approve" && !standsIn) return undefined;
  const held = heldBy(last, review);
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
  return { ...writer, ...(standsIn && { turns: [lineage.turnUnderReview()] }), left: faulty, standsIn, wrote };
}
