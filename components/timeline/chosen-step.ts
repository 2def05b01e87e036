import { createContext, createElement, type ReactNode, type RefObject, use, useMemo } from "react";
import type { FoundConversation } from "@/core/messages/turns.ts";
import { authorsOf } from "@/core/steps/outline.ts";
import type { StepTie } from "../json/conversation/step-tie.ts";
import { StepMarks } from "../marks/step-marks.tsx";
import { useTimeline } from "./use-timeline.ts";

/** The entry that a page's step log and conversation both point at. */
export interface StepChoice {
  sessionId: string;
  seq: number | undefined;
  /** Nobody has chosen it, and a run is read from its start, so nothing scrolls to it. */
  isIdle: boolean;
  choose: (seq: number) => void;
  /** The step log's own element. */
  log: RefObject<HTMLDivElement | null>;
}

export const ChosenStep = createContext<StepChoice | undefined>(undefined);

/** Ties a conversation, as it stood at checkpoint `at`, to the steps that added its messages. */
export function useStepTie(
  choice: StepChoice,
  conversation: FoundConversation | undefined,
  at: number,
): StepTie | undefined {
  const { items } = useTimeline(choice.sessionId);
  const path = conversation?.path;
  const authors = useMemo(() => (path === undefined ? [] : authorsOf(items ?? [], path, at)), [items, path, at]);
  // A list that was changed in a way that the timeline cannot follow gets no ties, rather than wrong ones.
  if (authors.length !== conversation?.messages.length) return undefined;
  const { sessionId, seq, isIdle, choose } = choice;
  const marksOf = (message: number): ReactNode =>
    createElement(StepMarks, { sessionId, seq: authors[message] as number });
  return { authors, chosen: seq, isIdle, choose, marksOf };
}

export function useChosenStep(): StepChoice {
  const choice = use(ChosenStep);
  if (!choice) throw new Error("There is no ChosenStep around this component");
  return choice;
}
