import type { Inability, SessionHead } from "@/core/protocol/session.ts";

/** A framework that drives a session cannot carry out everything, and what it cannot is not offered. */
export function can(session: Pick<SessionHead, "cannot"> | null, ability: Inability): boolean {
  return session !== null && !session.cannot?.includes(ability);
}
