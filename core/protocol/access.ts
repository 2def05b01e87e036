export const ROLES = ["agent", "viewer", "operator", "admin"] as const;
export type Role = (typeof ROLES)[number];

/** Every operation declares one of these, and this table alone says who passes it. */
export const ROLES_FOR = {
  /** Sessions, reviews and pipelines. */
  read: ["agent", "viewer", "operator", "admin"],
  /** What is for people: causes, fixes, comments, marks, insights, the audit log. */
  view: ["viewer", "operator", "admin"],
  /** An agent's work: starting sessions, steps, handoffs, leases, questions, registering pipelines. */
  work: ["agent", "operator", "admin"],
  /** Deciding, editing, reverting and fixing. */
  operate: ["operator", "admin"],
  administer: ["admin"],
} as const satisfies Record<string, readonly Role[]>;

export type Permission = keyof typeof ROLES_FOR;

export function allows(holder: Role, permission: Permission): boolean {
  return (ROLES_FOR[permission] as readonly Role[]).includes(holder);
}
