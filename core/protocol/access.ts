import { z } from "zod";

export const ROLES = ["agent", "viewer", "operator", "admin"] as const;
export const role = z.enum(ROLES);
export type Role = z.infer<typeof role>;

/** Every route and procedure declares one of these, and this table alone says who passes it. */
export const ROLES_FOR = {
  /** Sessions, reviews and pipelines. */
  read: ["agent", "viewer", "operator", "admin"],
  /** What is for people: causes, fixes, comments, insights, the audit log. */
  view: ["viewer", "operator", "admin"],
  /** An agent's work: starting sessions, steps, handoffs, leases, questions, registering pipelines. */
  work: ["agent", "operator", "admin"],
  /** Deciding, editing, reverting and fixing. */
  operate: ["operator", "admin"],
  administer: ["admin"],
} as const satisfies Record<string, readonly Role[]>;

export type Rule = keyof typeof ROLES_FOR;

export function allows(holder: Role, rule: Rule): boolean {
  return (ROLES_FOR[rule] as readonly Role[]).includes(holder);
}
