import { type ComponentProps, type ReactNode, useMemo } from "react";
import { findConversation } from "@/core/messages/turns.ts";
import { StateView } from "../json/tree/state-view.tsx";
import { useChosenStep, useStepTie } from "./chosen-step.ts";

/** The payload at checkpoint `at`, with its conversation tied to the page's step log. */
export function TiedState({ at, ...view }: ComponentProps<typeof StateView> & { at: number }): ReactNode {
  const conversation = useMemo(() => findConversation(view.value), [view.value]);
  return <StateView {...view} tie={useStepTie(useChosenStep(), conversation, at)} />;
}
