import type { ReactNode } from "react";
import type { Turn } from "@/core/messages/turns.ts";

export interface StepTie {
  /** For each message, the seq of the entry that added it. */
  authors: number[];
  chosen: number | undefined;
  /** Nothing scrolls to the chosen step yet. */
  isIdle: boolean;
  choose: (seq: number) => void;
  marksOf: (message: number) => ReactNode;
}

/** The place of the turn that shows a message. A tool's result is shown in the turn that made the call. */
export function turnShowing(turns: Turn[], message: number): number {
  return turns.findLastIndex(({ index }) => index <= message);
}

/** The turns that show what the chosen step added. */
export function turnsChosen(turns: Turn[], tie: Pick<StepTie, "authors" | "chosen"> | undefined): Turn[] {
  if (!tie) return [];
  const { authors, chosen = -1 } = tie;
  return turns.filter(({ index }, place) => authors.slice(index, turns[place + 1]?.index).includes(chosen));
}
