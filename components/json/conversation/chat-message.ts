import { getOwn, isJsonObject, type Json, type JsonObject } from "@/core/json/json.ts";
import { stringifyJson } from "@/core/json/text.ts";

export type Role = "system" | "user" | "assistant" | "tool";

export interface ToolResult {
  type: "result";
  id: string | undefined;
  name: string | undefined;
  text: string;
  failed: boolean;
}

export interface ToolCall {
  type: "call";
  id: string | undefined;
  name: string;
  input: string;
  result?: ToolResult;
}

export type Part = { type: "text" | "thinking" | "other"; text: string } | ToolCall | ToolResult;

export interface ChatMessage {
  role: Role;
  name: string | undefined;
  parts: Part[];
}

const ROLES: Record<string, Role> = {
  system: "system",
  developer: "system",
  user: "user",
  human: "user",
  assistant: "assistant",
  ai: "assistant",
  tool: "tool",
  function: "tool",
};

function textOf(value: Json | undefined): string | undefined {
  return typeof value === "string" ? value : undefined;
}

function asText(value: Json | undefined): string {
  return value === undefined || value === null ? "" : (textOf(value) ?? stringifyJson(value));
}

/** LangChain wraps a message's fields in `kwargs` or `data`, and names its role by class or by `type`. */
function unwrap(value: Json | undefined): { role: Role; fields: JsonObject } | undefined {
  if (!isJsonObject(value)) return undefined;
  const className = Array.isArray(value.id) ? textOf(value.id.at(-1)) : undefined;
  const name = textOf(value.role) ?? className?.replace(/Message(Chunk)?$/, "") ?? textOf(value.type) ?? "";
  const role = getOwn(ROLES, name.toLowerCase());
  const fields = [value, value.kwargs, value.data]
    .filter(isJsonObject)
    .find((candidate) => "content" in candidate || "tool_calls" in candidate || "function_call" in candidate);
  return role && fields && { role, fields };
}

export function isChatMessage(value: Json | undefined): boolean {
  return unwrap(value) !== undefined;
}

function readCall(call: JsonObject): ToolCall {
  const fields = isJsonObject(call.function) ? call.function : call;
  const input = asText(fields.arguments ?? fields.args ?? fields.input);
  return { type: "call", id: textOf(call.id), name: textOf(fields.name) ?? "tool", input };
}

function readResult(fields: JsonObject): ToolResult {
  const { content } = fields;
  const blockText = (block: Json): string => (isJsonObject(block) ? textOf(block.text) : undefined) ?? asText(block);
  const text = Array.isArray(content) ? content.map(blockText).join("\n") : asText(content);
  const failed = fields.is_error === true || fields.status === "error" || text.startsWith("Error");
  const id = textOf(fields.tool_call_id ?? fields.tool_use_id);
  return { type: "result", id, name: textOf(fields.name), text, failed };
}

function readBlock(block: Json): Part {
  if (typeof block === "string") return { type: "text", text: block };
  if (isJsonObject(block)) {
    if (block.type === "tool_use") return readCall(block);
    if (block.type === "tool_result") return readResult(block);
    if (typeof block.thinking === "string") return { type: "thinking", text: block.thinking };
    if (typeof block.text === "string") return { type: "text", text: block.text };
  }
  return { type: "other", text: stringifyJson(block) };
}

/** Reads a message in the OpenAI, Anthropic or LangChain shape. */
export function readMessage(value: Json | undefined): ChatMessage | undefined {
  const message = unwrap(value);
  if (!message) return undefined;
  const { role, fields } = message;
  if (role === "tool") return { role, name: undefined, parts: [readResult(fields)] };

  const blocks = Array.isArray(fields.content) ? fields.content : [fields.content ?? ""];
  const parts = blocks.filter((block) => block !== "").map(readBlock);
  // LangChain repeats Anthropic's tool_use blocks in tool_calls.
  if (!parts.some((part) => part.type === "call")) {
    const calls = Array.isArray(fields.tool_calls) ? fields.tool_calls : [fields.function_call];
    parts.push(...calls.filter(isJsonObject).map(readCall));
  }
  const onlyResults = parts.length > 0 && parts.every((part) => part.type === "result");
  return { role: onlyResults ? "tool" : role, name: textOf(fields.name), parts };
}
