import type { SessionStatus } from "@/core/protocol/session.ts";

export function hasEnded(status: SessionStatus): boolean {
  return status !== "running" && status !== "waiting";
}
