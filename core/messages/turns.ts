import { isJsonObject, type Json } from "../json/json.ts";
import { childPointer } from "../json/pointer.ts";
import { stringifyJson } from "../json/text.ts";
import { type Content, callsIn, type Message, type ToolCall, type ToolResult } from "./message.ts";
import { isMessage, readMessage } from "./read.ts";

export interface Turn extends Message {
  /** Its place in the array of messages. */
  index: number;
}

export interface FoundConversation {
  path: string;
  messages: Json[];
}

const DEEPEST_CONVERSATION = 3;
const SAMPLE = 20;

/** Under the key `messages`, whatever can be read as a message is one. */
export function isConversation(value: Json | undefined, path = ""): value is Json[] {
  if (!Array.isArray(value)) return false;
  const sample = value.slice(0, SAMPLE);
  return sample.filter(path.endsWith("/messages") ? readMessage : isMessage).length > sample.length / 2;
}

/** The longest array of chat messages near the top of a value. */
export function findConversation(value: Json, path = "", depth = 0): FoundConversation | undefined {
  if (isConversation(value, path)) return { path, messages: value };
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
    // A provider's own tools answer within the message that calls them.
    const calls: ToolCall[] = [];
    const parts = message.parts.filter((part) => {
      if (part.type === "call" && !part.result) calls.push(part);
      return part.type !== "result" || !(answer(calls, part) || answer(unanswered, part));
    });
    // One response's calls may each be a message of their own.
    if (calls.length > 0) unanswered = follows(turns.at(-1), message) ? unanswered.concat(calls) : calls;
    const saysNothing = parts.length === 0 && (message.role === "tool" || message.fragment);
    if (!saysNothing) turns.push({ ...message, parts, index: firstIndex + offset });
  }
  return turns;
}

/** Gives a result to its call, and takes that off the list. Where ids are missing or repeat, the tool's name decides. */
function answer(calls: ToolCall[], result: ToolResult): boolean {
  const fits = ({ id }: ToolCall): boolean => !id || !result.id || id === result.id;
  const named = result.name === undefined ? -1 : calls.findIndex((call) => call.name === result.name && fits(call));
  const at = named < 0 ? calls.findIndex(fits) : named;
  const [call] = at < 0 ? [] : calls.splice(at, 1);
  if (call) call.result = result;
  return call !== undefined;
}

/** Whether a message goes on with the model's response that `earlier` is part of. */
export function follows(earlier: Message | undefined, message: Message): boolean {
  if (earlier?.role !== "assistant" || message.role !== "assistant") return false;
  if (message.responseId !== undefined) return message.responseId === earlier.responseId;
  return earlier.fragment ?? (message.fragment === true && callsIn(message).length > 0);
}

function unreadable(value: Json): Message {
  return { role: "system", speaker: "not a message", parts: [{ type: "other", text: stringifyJson(value) }] };
}

export function inputText({ input }: ToolCall): string {
  return typeof input === "string" ? input : stringifyJson(input);
}

export function textOf(part: Content | ToolResult): string {
  return ("label" in part && part.label) || part.text;
}

export function turnHolds(turn: Turn, text: string): boolean {
  const needle = text.toLowerCase();
  return turn.parts
    .flatMap((part) => (part.type === "call" ? [part.name, inputText(part), part.result?.text ?? ""] : textOf(part)))
    .some((candidate) => candidate.toLowerCase().includes(needle));
}
