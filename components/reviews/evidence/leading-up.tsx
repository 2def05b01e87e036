import { type ReactNode, useMemo } from "react";
import { turnsChosen } from "@/components/json/conversation/step-tie.ts";
import { TurnView } from "@/components/json/conversation/turn-view.tsx";
import { useChosenStep, useStepTie } from "@/components/timeline/chosen-step.ts";
import { Section } from "@/components/ui/section.tsx";
import { inOneLine } from "@/core/cards/words.ts";
import { isJsonObject } from "@/core/json/json.ts";
import { parseOrNothing } from "@/core/json/text.ts";
import type { Part } from "@/core/messages/message.ts";
import { type FoundConversation, findConversation, inputText, turnsOf } from "@/core/messages/turns.ts";
import type { Session } from "@/core/protocol/session.ts";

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
export function LeadingUp({ session: { payload, seq } }: { session: Session }): ReactNode {
  const conversation = useMemo(() => findConversation(payload), [payload]);
  return conversation && <LastTurns conversation={conversation} at={seq} />;
}

function LastTurns({ conversation, at }: { conversation: FoundConversation; at: number }): ReactNode {
  const choice = useChosenStep();
  const tie = useStepTie(choice, conversation, at);
  const turns = useMemo(
    () =>
      turnsOf(conversation.messages)
        .filter(({ role }) => role !== "system")
        .slice(-LAST_TURNS)
        .map((turn) => ({ ...turn, parts: turn.parts.map(inPlainWords) })),
    [conversation],
  );
  if (turns.length === 0) return null;
  const chosen = turnsChosen(turns, tie);
  return (
    <Section title="Leading up to it">
      <div className="max-w-4xl overflow-hidden rounded-lg border">
        {turns.map((turn) => {
          const seq = tie?.authors[turn.index];
          function choose(isAskedFor: boolean): void {
            if (seq !== undefined) choice.choose(seq);
            if (isAskedFor) choice.log.current?.scrollIntoView({ block: "nearest" });
          }
          return (
            <TurnView
              key={turn.index}
              turn={turn}
              seq={seq}
              marks={tie?.marksOf(turn.index)}
              isChosen={chosen.includes(turn)}
              onChoose={choose}
            />
          );
        })}
      </div>
    </Section>
  );
}
