import { shorten } from "@/core/json/describe.ts";
import type { SessionSummary } from "@/core/protocol/session.ts";

export function taskLine({ user_context, about }: Pick<SessionSummary, "user_context" | "about">): string {
  const task = shorten(user_context.originating_task, 300);
  if (about === null) return task;
  return task === "unknown" ? about : `${task}: ${about}`;
}
