import { allows, type Permission, ROLES_FOR, type Role } from "../core/protocol/access.ts";
import { withoutBrowserTag } from "../core/protocol/actors.ts";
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
  /** In place of `raw`, for one part of a batch or a tool's call: it is written out only if a review has to keep it. */
  part?: unknown;
  /** It repeats a first approval as the second person, who has a note of their own for the audit log. */
  confirming?: { note?: string };
}

export const SYSTEM: Caller = { actor: "holdshort", id: "system", role: "admin", masked: false, mayReveal: false };

/** The same holder, for a further command made on their behalf. */
export function onBehalfOf({ idempotencyKey: _key, raw: _raw, part: _part, ...identity }: Caller): Caller {
  return identity;
}

export function authorise({ role, pipelines }: Identity, permission: Permission): void {
  if (pipelines && permission === "administer")
    throw new Refusal("forbidden", "This needs an admin's key that is not limited to pipelines.");
  if (allows(role, permission)) return;
  throw new Refusal("forbidden", `This needs the role ${ROLES_FOR[permission].join(" or ")}, and yours is ${role}.`);
}

export function isAdmin({ role, pipelines }: Identity): boolean {
  return role === "admin" && !pipelines;
}

/** For whatever concerns the whole server. */
export function refuseIfLimited({ pipelines }: Identity): void {
  if (!pipelines) return;
  throw new Refusal("forbidden", `This needs a key without a limit, and yours is limited to ${pipelines.join(", ")}.`);
}

/** A list's query, which for a limited key also carries its pipelines. */
export type Within<Query> = Query & { within?: string[] };

/** Without sign-in a name is all that there is to go by, and one person may have many browsers. */
export function personId({ id, actor }: Pick<Caller, "id" | "actor">): string {
  return id === "local" ? `local ${withoutBrowserTag(actor)}` : id;
}

/** Whose share of the server a caller uses. Without sign-in, all are one and may use all of it. */
export function shareOf({ id }: Identity): string | undefined {
  return id === "local" ? undefined : id;
}
