import type { ComponentProps, ReactNode } from "react";
import type { FoundConversation } from "@/core/messages/turns.ts";
import { Conversation } from "../json/conversation/conversation.tsx";
import { useChosenStep, useStepTie } from "./chosen-step.ts";

type TiedProps = Omit<ComponentProps<typeof Conversation>, "messages" | "tie"> & {
  conversation: FoundConversation;
  /** The checkpoint whose payload it is in. */
  at: number;
};

export function TiedConversation({ conversation, at, ...rest }: TiedProps): ReactNode {
  return (
    <Conversation messages={conversation.messages} tie={useStepTie(useChosenStep(), conversation, at)} {...rest} />
  );
}
