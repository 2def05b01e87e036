import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { valueAt } from "../json/pointer.ts";
import { asText, asWord, findKey, readField } from "../json/spelling.ts";
import { parseOrNothing, stringifyJson } from "../json/text.ts";
import { fileLabel } from "./files.ts";
import type { Part, ToolCall } from "./message.ts";
import { readResult } from "./results.ts";

const ITEM =
  "(?:function|custom_tool|hosted_tool|computer|(?:local_)?shell|apply_patch|mcp|(?:web|file|tool)_search|code_interpreter|image_generation)_call";
const RESULT = new RegExp(`^(?:tool-result|tool-error|tool_call_response|\\w*tool_result|${ITEM}_(?:output|result))$`);
const CALL = new RegExp(`^(?:tool[-_]call|\\w*tool_use|${ITEM})$`);
const THINKING = /^(?:reasoning|thinking|redacted_thinking)$/;
/** What the AI SDK puts between the parts that say something. */
const PUNCTUATION = /^(?:step-start|tool-approval-(?:request|response))$/;
const OUTCOME_FIELDS = ["output", "outputs", "result", "results", "error", "error_text"];

/** Whether a block of this type stands in a list as a message does, as the items of OpenAI's Responses API do. */
export function isItemType(type: string): boolean {
  return type === "reasoning" || RESULT.test(type) || CALL.test(type);
}

/** One block of a message's content, in any format. */
export function readParts(block: Json): Part[] {
  if (typeof block === "string") return block === "" ? [] : [{ type: "text", text: block }];
  if (!isJsonObject(block)) return [{ type: "other", text: stringifyJson(block) }];
  const type = asWord(readField(block, "type"));
  if (PUNCTUATION.test(type)) return [];
  if (RESULT.test(type)) return [readResult(block)];
  if (CALL.test(type)) return [readCall(block, type.replace(/_call$/, ""))];
  if (THINKING.test(type)) return readThinking(block);
  if (type === "tool-invocation" && isJsonObject(block.toolInvocation)) return [readCall(block.toolInvocation)];
  // The AI SDK's UI messages name the tool in the type.
  if (type.startsWith("tool-") || type === "dynamic-tool") return [readCall(block, String(block.type).slice(5))];

  // Gemini and Bedrock have no type, and say what a block is by its one key.
  const call = readField(block, "function_call", "tool_use");
  if (isJsonObject(call)) return [readCall(call)];
  const program = readField(block, "executable_code");
  if (isJsonObject(program)) return [readCall(program, "code_execution")];
  const result = readField(block, "function_response", "tool_result", "code_execution_result");
  if (isJsonObject(result)) return [readResult(result)];
  const thought = valueAt(block, "/reasoningContent/reasoningText");
  if (isJsonObject(thought)) return readThinking(thought);

  const text = readField(block, "text", "refusal", "content");
  if (typeof text !== "string" || (type !== "" && !/text$|^refusal$/.test(type) && !findKey(block, "text")))
    return [{ type: "other", text: stringifyJson(block), label: fileLabel(block) }];
  return text === "" ? [] : [{ type: block.thought === true ? "thinking" : "text", text }];
}

function readThinking(block: JsonObject): Part[] {
  const pieces = ["thinking", "reasoning", "text", "summary", "content"].flatMap(
    (name) => readField(block, name) ?? [],
  );
  const text = pieces.flatMap((piece) => asText(isJsonObject(piece) ? piece.text : piece) ?? []).join("\n");
  return text === "" ? [] : [{ type: "thinking", text }];
}

/** `kind` names a built-in tool, whose calls have no name of their own. */
export function readCall(call: JsonObject, kind = "tool"): ToolCall {
  const nested = readField(call, "function", "custom");
  const fields = isJsonObject(nested) ? nested : call;
  const given =
    readField(fields, "arguments", "args", "input", "raw_input", "action", "operation", "code", "queries") ?? {};
  const parsed = typeof given === "string" ? parseOrNothing(given) : given;
  const name = asText(readField(fields, "tool_name", "name", "function")) ?? kind;
  const hasOutcome =
    OUTCOME_FIELDS.some((field) => readField(call, field) !== undefined) ||
    /^(?:output-|failed$)/.test(asWord(readField(call, "state", "status")));
  return {
    type: "call",
    id: asText(readField(call, "tool_call_id", "tool_use_id", "call_id", "id")),
    name,
    input: parsed ?? given,
    ...(hasOutcome && { result: { ...readResult(call), name } }),
  };
}
