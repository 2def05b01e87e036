import type * as ai from "ai";
import type { Prompt } from "./settings.ts";

type Message = ai.ModelMessage;
export type MessagePart = Exclude<Message["content"], string>[number];
type PartOf<Type> = Extract<MessagePart, { type: Type }>;

/** A call that the messages' last step asked approval for, with what they say to it. */
export interface Answer {
  id: string;
  name: string;
  /** As the model gave it. */
  input: unknown;
  /** Its approval holds a copy of that, since the tool's schema changes it. */
  carriesInput: boolean;
  approved: boolean | undefined;
  reason: string | undefined;
}

export function messagesOf({ prompt, messages }: Prompt): Message[] {
  return [messages, prompt].find((given) => Array.isArray(given)) ?? [];
}

export function withMessages(given: Prompt, messages: Message[]): Prompt {
  if (messages.length === 0) return { prompt: given.prompt, messages: given.messages };
  return given.messages ? { prompt: given.prompt, messages } : { prompt: messages };
}

/** The SDK has not checked them yet, and says what is wrong with any that are passed over here. */
export function partsIn<Type extends MessagePart["type"]>(messages: Message[], type: Type): PartOf<Type>[] {
  const parts = messages.flatMap((message): MessagePart[] => (Array.isArray(message?.content) ? message.content : []));
  return parts.filter((part): part is PartOf<Type> => part?.type === type);
}

/** Where the last step begins: at an assistant's message that only tools' follow. The length, if there is none. */
export function lastStepAt(messages: Message[]): number {
  const at = messages.findLastIndex((message) => message?.role !== "tool");
  return messages[at]?.role === "assistant" ? at : messages.length;
}

export function answersIn(messages: Message[]): Answer[] {
  const step = messages.slice(lastStepAt(messages));
  const [requests, responses] = [partsIn(step, "tool-approval-request"), partsIn(step, "tool-approval-response")];
  return partsIn(step, "tool-call").flatMap(({ toolCallId: id, toolName: name, input }) => {
    const request = requests.find(({ toolCallId }) => toolCallId === id);
    const { isAutomatic = false, inputSchemaInput = input } = Object(request);
    if (!request || isAutomatic) return [];
    const { approved, reason } = responses.find(({ approvalId }) => approvalId === request.approvalId) ?? {};
    return { id, name, input: inputSchemaInput, carriesInput: "inputSchemaInput" in request, approved, reason };
  });
}

/** The calls that the SDK or the provider would run on the messages' word, found as the SDK finds them. */
export function approvedIn(messages: Message[]): string[] {
  const [last, requests] = [messages.slice(-1), partsIn(messages, "tool-approval-request")];
  const settled = partsIn(last, "tool-result").map(({ toolCallId }) => toolCallId);
  return partsIn(last, "tool-approval-response").flatMap(({ approvalId, approved, providerExecuted }) => {
    const id = requests.findLast((request) => request.approvalId === approvalId)?.toolCallId;
    return id === undefined || !approved || (settled.includes(id) && !providerExecuted) ? [] : id;
  });
}

export function without(messages: Message[], isDropped: (part: MessagePart) => boolean): Message[] {
  return messages.flatMap((message) => {
    if (!Array.isArray(message.content)) return message;
    const content = (message.content as MessagePart[]).filter((part) => !isDropped(part));
    return content.length === 0 ? [] : ({ ...message, content } as Message);
  });
}
