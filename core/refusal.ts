import type { Json } from "./json/json.ts";
import { measure } from "./json/measure.ts";
import { PAGE_BYTES } from "./limits.ts";
import type { FieldError, Problem } from "./protocol/common.ts";

const STATUS_OF = {
  invalid_json: 400,
  not_a_number: 400,
  too_deep: 400,
  invalid_cursor: 400,
  unauthenticated: 401,
  forbidden: 403,
  foreign_host: 403,
  foreign_origin: 403,
  proxied_request: 403,
  not_found: 404,
  method_not_allowed: 405,
  session_exists: 409,
  version_exists: 409,
  external_id_taken: 409,
  session_waiting: 409,
  session_ended: 409,
  stale_seq: 409,
  stale_epoch: 409,
  stale_setting: 409,
  write_conflict: 409,
  illegal_transition: 409,
  already_decided: 409,
  second_person_needed: 409,
  already_claimed: 409,
  name_taken: 409,
  last_admin: 409,
  link_expired: 410,
  lease_lost: 409,
  already_merged: 409,
  stale_delegation: 409,
  effects_undecided: 409,
  nothing_to_test: 409,
  request_too_large: 413,
  payload_too_large: 413,
  unsupported_encoding: 415,
  invalid_request: 422,
  invalid_pipeline: 422,
  invalid_action: 422,
  unknown_pipeline: 422,
  no_migration: 422,
  idempotency_mismatch: 422,
  patch_failed: 422,
  masked_value: 422,
  contract_violation: 422,
  broken_handoff: 422,
  too_many_attempts: 429,
  internal: 500,
  unavailable: 503,
  overloaded: 503,
} as const;

export type RefusalCode = keyof typeof STATUS_OF;

export type RefusalFacts = Omit<Problem, "title" | "status" | "code" | "detail">;

/** A request that was understood and turned down. Its message tells the caller what to do. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly facts: RefusalFacts;

  constructor(code: RefusalCode, detail: string, facts: RefusalFacts = {}) {
    super(detail);
    this.name = "Refusal";
    this.code = code;
    this.facts = facts;
  }

  get status(): number {
    return STATUS_OF[this.code];
  }

  toProblem(): Problem {
    const title = this.code.replaceAll("_", " ");
    const problem: Problem = { title, status: this.status, code: this.code, detail: this.message, ...this.facts };
    if (problem.errors) problem.errors = firstOf(problem.errors, ERRORS_BYTES);
    if (problem.effects) problem.effects = firstOf(problem.effects, PAGE_BYTES);
    return problem;
  }
}

/** A batch has a refusal for each of its steps, and is still to fit in a page. */
const ERRORS_BYTES = 20 * 1024;

/** The items up to the one that takes them to `bytes`. */
function firstOf<Item>(items: Item[], bytes: number): Item[] {
  let left = bytes;
  const last = items.findIndex((item) => {
    left -= measure(item as Json).bytes;
    return left <= 0;
  });
  return last < 0 ? items : items.slice(0, last + 1);
}

/** "/payload/company is required; /payload/score must be a number (and 2 more)" */
export function listErrors(errors: readonly FieldError[], most = 3): string {
  const shown = errors.slice(0, most).map(({ path, message }) => `${path || "the body"} ${message}`);
  return shown.join("; ") + (errors.length > most ? ` (and ${errors.length - most} more)` : "");
}

export function invalidField(path: string, message: string): Refusal {
  return new Refusal("invalid_request", `${path} ${message}.`, { errors: [{ path, message }] });
}

export function keyReused(): Refusal {
  const detail = "This Idempotency-Key was used for a different request. Use a new key for a new request.";
  return new Refusal("idempotency_mismatch", detail);
}
