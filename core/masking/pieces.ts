import type { Json } from "../json/json.ts";

/** Long work, which yields wherever it may be paused. */
export type Pieces<Result> = Generator<undefined, Result>;

export function atOnce<Result>(work: Pieces<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Effort is counted in characters of text. */
export const PIECE = 50_000;
const EFFORT_OF_A_VALUE = 50;

let effort = 0;
let pausedAt = 0;

export function effortSoFar(): number {
  return effort;
}

/** Counts a value as visited, or as costing so many visits, and says whether it ends a piece. */
export function endsPiece(value: Json = null, visits = 1): boolean {
  effort += visits * (EFFORT_OF_A_VALUE + (typeof value === "string" ? value.length : 0));
  if (effort - pausedAt < PIECE) return false;
  pausedAt = effort;
  return true;
}

/** Text that takes more than a piece by itself. */
export function isLong(value: Json): value is string {
  return typeof value === "string" && value.length > PIECE;
}
