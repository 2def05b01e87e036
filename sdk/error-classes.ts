// Import these from errors.ts, which gives the whole process one copy of each.
import type { FieldError, Problem } from "../core/protocol/common.ts";
import type { Effect } from "./wire.ts";

/** A request that was refused, or that could not be delivered: then `code` is `unreachable` and `status` is 0. */
export class HoldshortError extends Error {
  override readonly name = "HoldshortError";
  readonly problem: Problem;
  readonly code: string;
  readonly status: number;
  readonly errors: FieldError[];
  /** With `effects_undecided`: the recorded effects that the edit or revert would cross. */
  readonly effects: Effect[];

  constructor(problem: Problem, options?: ErrorOptions) {
    super(problem.detail, options);
    this.problem = problem;
    this.code = problem.code;
    this.status = problem.status;
    this.errors = problem.errors ?? [];
    this.effects = (problem.effects ?? []) as Effect[];
  }
}

/** Thrown by a stage when trying again cannot help: the review opens at once, whatever retries are left. */
export class NonRetryableError extends Error {
  override readonly name: string = "NonRetryableError";
}

/** A replay that cannot begin, as when the session has no such step. */
export class ReplayError extends Error {
  override readonly name = "ReplayError";
}
