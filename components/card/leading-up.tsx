import { type ReactNode, useMemo } from "react";
import { findConversation, turnsOf } from "@/components/state/conversation-turns.ts";
import { TurnView } from "@/components/state/turn-view.tsx";
import { Section } from "@/components/ui/section.tsx";
import type { JsonObject } from "@/core/state/json.ts";

const LAST_TURNS = 4;

/** The last few messages, where the payload has a conversation. */
export function LeadingUp({ payload }: { payload: JsonObject }): ReactNode {
  const turns = useMemo(() => {
    const all = turnsOf(findConversation(payload)?.messages ?? []);
    return all.filter(({ role }) => role !== "system").slice(-LAST_TURNS);
  }, [payload]);
  if (turns.length === 0) return null;
  return (
    <Section title="Leading up to it">
      <div className="max-w-3xl rounded-lg border py-1">
        {turns.map((turn) => (
          <TurnView key={turn.index} turn={turn} />
        ))}
      </div>
    </Section>
  );
}
