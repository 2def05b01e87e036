import type { FieldError, Problem } from "../core/protocol/common.ts";
import { Refusal } from "../core/refusal.ts";
import type { Effect } from "./wire.ts";

/** Answers that say "not now", from Holdshort or a proxy in front of it. Those from 520 on are proxies' own inventions. */
export const PASSING_STATUSES: ReadonlySet<number> = new Set([
  408, 425, 429, 502, 503, 504, 520, 521, 522, 523, 524, 525, 527, 529, 530, 598, 599,
]);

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

/** A refusal that the SDK makes itself, in the form that the server's have. */
export function refusal(...facts: ConstructorParameters<typeof Refusal>): HoldshortError {
  return new HoldshortError(new Refusal(...facts).toProblem());
}

export function hasCode(error: unknown, ...codes: string[]): error is HoldshortError {
  return error instanceof HoldshortError && codes.includes(error.code);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

/** The request was not judged: the server is down, or too busy. */
export function wentUnanswered(error: unknown): boolean {
  if (!(error instanceof HoldshortError)) return false;
  const isProxys500 = error.status === 500 && error.code === "unexpected_response";
  return error.status === 0 || PASSING_STATUSES.has(error.status) || isProxys500;
}
