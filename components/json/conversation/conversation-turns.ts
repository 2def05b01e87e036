import { isJsonObject, type Json } from "@/core/json/json.ts";
import { childPointer } from "@/core/json/pointer.ts";
import { stringifyJson } from "@/core/json/text.ts";
import { type ChatMessage, isChatMessage, readMessage, type ToolCall } from "./chat-message.ts";

export interface Turn extends ChatMessage {
  /** Its place in the array of messages. */
  index: number;
}

export interface FoundConversation {
  path: string;
  messages: Json[];
}

const DEEPEST_CONVERSATION = 3;
const SAMPLE = 20;

export function isConversation(value: Json | undefined): value is Json[] {
  if (!Array.isArray(value)) return false;
  const sample = value.slice(0, SAMPLE);
  return sample.filter(isChatMessage).length > sample.length / 2;
}

/** The longest array of chat messages near the top of a value. */
export function findConversation(value: Json, path = "", depth = 0): FoundConversation | undefined {
  if (isConversation(value)) return { path, messages: value };
  if (!isJsonObject(value) || depth === DEEPEST_CONVERSATION) return undefined;
  let longest: FoundConversation | undefined;
  for (const [key, child] of Object.entries(value)) {
    if (typeof child !== "object") continue;
    const found = findConversation(child, childPointer(path, key), depth + 1);
    if (found && found.messages.length > (longest?.messages.length ?? 0)) longest = found;
  }
  return longest;
}

/** Puts each tool result with its call. Ids repeat in real runs, so only the latest calls can be answered. */
export function turnsOf(messages: readonly Json[], firstIndex = 0): Turn[] {
  const turns: Turn[] = [];
  let unanswered: ToolCall[] = [];
  for (const [offset, value] of messages.entries()) {
    const message = readMessage(value) ?? unreadable(value);
    const parts = message.parts.filter((part) => {
      if (part.type !== "result") return true;
      const at = unanswered.findIndex((call) => !call.id || !part.id || call.id === part.id);
      const [call] = at < 0 ? [] : unanswered.splice(at, 1);
      if (call) call.result = part;
      return !call;
    });
    const calls = parts.filter((part) => part.type === "call");
    if (calls.length > 0) unanswered = calls;
    if (parts.length > 0 || message.parts.length === 0) turns.push({ ...message, parts, index: firstIndex + offset });
  }
  return turns;
}

function unreadable(value: Json): ChatMessage {
  return { role: "system", name: "not a message", parts: [{ type: "other", text: stringifyJson(value) }] };
}

export function turnHolds(turn: Turn, text: string): boolean {
  const needle = text.toLowerCase();
  return turn.parts
    .flatMap((part) => (part.type === "call" ? [part.name, part.input, part.result?.text ?? ""] : [part.text]))
    .some((candidate) => candidate.toLowerCase().includes(needle));
}
