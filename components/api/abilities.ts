import { TRACED_CAUSE } from "@/core/protocol/constants.ts";
import type { Inability, SessionHead } from "@/core/protocol/session.ts";

/** A framework that drives a session cannot carry out everything, and what it cannot is not offered. */
export function can(session: Pick<SessionHead, "cannot"> | null, ability: Inability): boolean {
  return session !== null && !session.cannot?.includes(ability);
}

/** Whether a review or a cause is of runs that were only traced, and so can be closed and nothing else. */
export function isTraced({ cause }: { cause: string }): boolean {
  return cause.startsWith(TRACED_CAUSE);
}
