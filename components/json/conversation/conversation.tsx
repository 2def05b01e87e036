import { type KeyboardEvent, type ReactNode, type Ref, useImperativeHandle, useMemo, useRef, useState } from "react";
import type { Json } from "@/core/json/json.ts";
import { type Turn, turnHolds, turnsOf } from "@/core/messages/turns.ts";
import { placeAfterKey, ScrollRows } from "../scroll-rows.tsx";
import { type StepTie, turnShowing, turnsChosen } from "./step-tie.ts";
import { TurnView } from "./turn-view.tsx";

export interface ConversationHandle {
  /** Goes to the message that has this number, or else to the first that holds this text. Says which it was. */
  goTo(text: string): "number" | "text" | undefined;
}

interface ConversationProps {
  messages: Json[];
  label: string;
  query: string;
  fill?: boolean;
  tie?: StepTie;
  ref?: Ref<ConversationHandle>;
}

/** The message that the reader went to. One that they clicked is in view already. */
interface Picked {
  index: number;
  scrolls: boolean;
}

export function Conversation({ messages, label, query, fill, tie, ref }: ConversationProps): ReactNode {
  const all = useMemo(() => turnsOf(messages), [messages]);
  const { length } = messages;
  const turns = useMemo(() => {
    const numbered = turnNumbered(all, length, query);
    return query ? all.filter((turn) => turn === numbered || turnHolds(turn, query)) : all;
  }, [all, length, query]);
  const { authors, chosen } = tie ?? {};
  const ofStep = useMemo(() => turnsChosen(all, authors && { authors, chosen }), [all, authors, chosen]);
  const [lastPicked, setPicked] = useState<Picked>();
  const picked = lastPicked && (!authors || authors[lastPicked.index] === chosen) ? lastPicked : undefined;
  const current = picked?.index ?? (tie?.isIdle ? undefined : (firstSaid(ofStep) ?? lastBefore(tie)));
  const list = useRef<HTMLDivElement>(null);

  function pick({ index }: Turn, scrolls: boolean): void {
    setPicked({ index, scrolls });
    const author = authors?.[index];
    if (author !== undefined) tie?.choose(author);
  }

  useImperativeHandle(ref, () => ({
    goTo(text) {
      const numbered = turnNumbered(all, length, text);
      const turn = numbered ?? all.find((one) => turnHolds(one, text));
      if (!turn) return undefined;
      pick(turn, true);
      list.current?.focus();
      return numbered ? "number" : "text";
    },
  }));

  const place = current === undefined ? -1 : turnShowing(turns, current);
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === "Enter" && event.target === event.currentTarget)
      for (const more of event.currentTarget.querySelectorAll<HTMLElement>("[aria-current] [data-unfolds]"))
        more.click();
    const turn = tie && turns[placeAfterKey(event, place, turns.length) ?? -1];
    if (turn) pick(turn, true);
  }

  return (
    <>
      {turns.length === 0 && <p className="px-3 py-6 text-center text-muted">No message holds “{query}”.</p>}
      <ScrollRows
        ref={list}
        aria-label={label}
        hidden={turns.length === 0}
        count={turns.length}
        estimate={110}
        fill={fill}
        contents={query}
        reveal={picked?.scrolls === false ? undefined : place}
        align="start"
        onKeyDown={onKeyDown}
      >
        {(index) => {
          const turn = turns[index] as Turn;
          const isChosen = turn.index === picked?.index || (!tie?.isIdle && ofStep.includes(turn));
          return (
            <TurnView
              turn={turn}
              seq={authors?.[turn.index]}
              marks={tie?.marksOf(turn.index)}
              isChosen={isChosen}
              onChoose={tie && (() => pick(turn, false))}
            />
          );
        }}
      </ScrollRows>
    </>
  );
}

function turnNumbered(turns: Turn[], messages: number, text: string): Turn | undefined {
  return /^\d+$/.test(text) && Number(text) < messages ? turns[turnShowing(turns, Number(text))] : undefined;
}

function firstSaid(turns: Turn[]): number | undefined {
  return (turns.find(({ role }) => role !== "system") ?? turns[0])?.index;
}

/** For a step that added no message, what had been said last. */
function lastBefore(tie: StepTie | undefined): number | undefined {
  const { authors = [], chosen = -1 } = tie ?? {};
  const index = authors.findLastIndex((author) => author <= chosen);
  return index < 0 ? undefined : index;
}
