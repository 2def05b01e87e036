import { type ReactNode, useMemo } from "react";
import type { Json } from "@/core/json/json.ts";
import { type Turn, turnHolds, turnsOf } from "@/core/messages/turns.ts";
import { ScrollRows } from "../scroll-rows.tsx";
import { TurnView } from "./turn-view.tsx";

interface ConversationProps {
  messages: Json[];
  label: string;
  query: string;
  fill?: boolean;
}

export function Conversation({ messages, label, query, fill }: ConversationProps): ReactNode {
  const all = useMemo(() => turnsOf(messages), [messages]);
  const turns = useMemo(() => (query ? all.filter((turn) => turnHolds(turn, query)) : all), [all, query]);
  if (turns.length === 0) return <p className="px-3 py-6 text-center text-muted">No message holds “{query}”.</p>;
  return (
    <ScrollRows key={query} aria-label={label} count={turns.length} estimate={110} fill={fill}>
      {(index) => <TurnView turn={turns[index] as Turn} />}
    </ScrollRows>
  );
}
