import { oneCopy } from "../core/one-copy.ts";
import { Refusal } from "../core/refusal.ts";
import * as own from "./error-classes.ts";

/** Answers that say "not now", from Holdshort or a proxy in front of it. Those from 520 on are proxies' own inventions. */
export const PASSING_STATUSES: ReadonlySet<number> = new Set([
  408, 425, 429, 502, 503, 504, 520, 521, 522, 523, 524, 525, 527, 529, 530, 598, 599,
]);

export const HoldshortError = oneCopy("HoldshortError", own.HoldshortError);
export type HoldshortError = own.HoldshortError;

export const NonRetryableError = oneCopy("NonRetryableError", own.NonRetryableError);
export type NonRetryableError = own.NonRetryableError;

export const ReplayError = oneCopy("ReplayError", own.ReplayError);
export type ReplayError = own.ReplayError;

/** A refusal that the SDK makes itself, in the form that the server's have. */
export function refusal(...facts: ConstructorParameters<typeof Refusal>): HoldshortError {
  return asError(new Refusal(...facts));
}

export function asError(made: Refusal): HoldshortError {
  return new HoldshortError(made.toProblem());
}

export function hasCode(error: unknown, ...codes: string[]): error is HoldshortError {
  return error instanceof HoldshortError && codes.includes(error.code);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

/** What was thrown, as a failed step's `error`. */
export function errorOf(thrown: unknown): { message: string; type?: string } {
  return { message: messageOf(thrown), type: thrown instanceof Error ? thrown.name : undefined };
}

/** The request was not judged: the server is down, or too busy. */
export function wentUnanswered(error: unknown): boolean {
  if (!(error instanceof HoldshortError)) return false;
  const isProxys500 = error.status === 500 && error.code === "unexpected_response";
  return error.status === 0 || PASSING_STATUSES.has(error.status) || isProxys500;
}
