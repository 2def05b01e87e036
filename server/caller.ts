import { allows, ROLES_FOR, type Role, type Rule } from "../core/protocol/access.ts";
import { Refusal } from "../core/refusal.ts";

export interface Identity {
  /** The name on the timeline and in the audit log. */
  actor: string;
  /** What tells one holder from another: an account's or key's id, `local` without sign-in, or `system`. */
  id: string;
  role: Role;
  /** A key may be limited to these. */
  pipelines?: string[];
  /** Whether secrets are masked in what it is sent. */
  masked: boolean;
  mayReveal: boolean;
}

/** Who is asking, and what came with the request besides its body. */
export interface Caller extends Identity {
  idempotencyKey?: string;
  /** The body as it was received. */
  raw?: string;
  /** In place of `raw`, for one part of a batch: it is written out only if a review has to keep it. */
  part?: unknown;
  /** It repeats a first approval as the second person, who has a note of their own for the audit log. */
  confirming?: { note?: string };
}

export const SYSTEM: Caller = { actor: "holdshort", id: "system", role: "admin", masked: false, mayReveal: false };

/** The same holder, for a further command made on their behalf. */
export function onBehalfOf({ idempotencyKey: _key, raw: _raw, part: _part, ...identity }: Caller): Caller {
  return identity;
}

export function authorise({ role, pipelines }: Identity, rule: Rule): void {
  if (pipelines && rule === "administer")
    throw new Refusal("forbidden", "This needs an admin's key that is not limited to pipelines.");
  if (allows(role, rule)) return;
  throw new Refusal("forbidden", `This needs the role ${ROLES_FOR[rule].join(" or ")}, and yours is ${role}.`);
}
