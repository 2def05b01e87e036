import type { Inability, SessionHead, SessionStatus } from "@/core/protocol/session.ts";

export function hasEnded(status: SessionStatus): boolean {
  return status !== "running" && status !== "waiting";
}

/** A framework that drives a session cannot carry out everything, and what it cannot is not offered. */
export function can(session: Pick<SessionHead, "cannot"> | null, ability: Inability): boolean {
  return session !== null && !session.cannot?.includes(ability);
}
