import { type ReactNode, useMemo } from "react";
import { TurnView } from "@/components/json/conversation/turn-view.tsx";
import { Section } from "@/components/ui/section.tsx";
import { inOneLine } from "@/core/cards/words.ts";
import { isJsonObject, type JsonObject } from "@/core/json/json.ts";
import { parseOrNothing } from "@/core/json/text.ts";
import type { Part } from "@/core/messages/message.ts";
import { findConversation, inputText, turnsOf } from "@/core/messages/turns.ts";

const LAST_TURNS = 4;
const MOST_CHARACTERS = 400;

function withoutBraces(text: string): string {
  const value = parseOrNothing(text);
  return isJsonObject(value) ? inOneLine(value, MOST_CHARACTERS) : text;
}

/** The state below has each call and result exactly. */
function inPlainWords(part: Part): Part {
  if (part.type !== "call") return part;
  const result = part.result && { ...part.result, text: withoutBraces(part.result.text) };
  return { ...part, input: withoutBraces(inputText(part)), result };
}

/** The last few messages, where the payload has a conversation. */
export function LeadingUp({ payload }: { payload: JsonObject }): ReactNode {
  const turns = useMemo(() => {
    const all = turnsOf(findConversation(payload)?.messages ?? []);
    return all
      .filter(({ role }) => role !== "system")
      .slice(-LAST_TURNS)
      .map((turn) => ({ ...turn, parts: turn.parts.map(inPlainWords) }));
  }, [payload]);
  if (turns.length === 0) return null;
  return (
    <Section title="Leading up to it">
      <div className="max-w-4xl rounded-lg border py-1">
        {turns.map((turn) => (
          <TurnView key={turn.index} turn={turn} />
        ))}
      </div>
    </Section>
  );
}
