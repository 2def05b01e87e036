import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { asText, asWord, readField } from "../json/spelling.ts";
import { stringifyJson } from "../json/text.ts";
import type { ToolResult } from "./message.ts";

/** How frameworks that have no flag for it tell a model that its tool failed. The last two are the Agents SDK's. */
const ERROR_TEXT =
  /^\s*(?:Error(?![a-z])|An error occurred while (?:running the tool|parsing tool arguments)|Tool '[^']*' (?:timed out|not found))/;
const FAILED_STATES = new Set(["error", "failed", "incomplete", "output-error"]);
const DENIED = "The call was denied.";

/** `fields` is a tool's message, a block, an item or a part, or a call that holds its own outcome. */
export function readResult(fields: JsonObject): ToolResult {
  const output = readField(fields, "output", "result", "response", "content");
  const error = readField(fields, "error", "error_text");
  const said = textOf(output);
  const failed = isFlagged(fields) || Boolean(error) || holdsError(output) || ERROR_TEXT.test(said);
  const denied = asWord(fields.state) === "output-denied";
  return {
    type: "result",
    id: asText(readField(fields, "tool_call_id", "tool_use_id", "call_id", "id")),
    name: asText(readField(fields, "tool_name", "name")),
    text: said || (failed ? errorText(error) : denied ? DENIED : ""),
    failed,
  };
}

function isFlagged(fields: JsonObject): boolean {
  return (
    String(readField(fields, "is_error")).toLowerCase() === "true" ||
    FAILED_STATES.has(asWord(readField(fields, "status", "state"))) ||
    asWord(fields.type) === "tool-error"
  );
}

/** Only wrappers count: a tool's own data may well have a status of "failed". */
function holdsError(output: Json | undefined): boolean {
  if (!isJsonObject(output)) return false;
  const type = asWord(output.type);
  if (type === "json") return holdsError(output.value);
  const keys = Object.keys(output);
  return (
    /^error-(?:text|json)$|_tool_result_error$/.test(type) ||
    output.isError === true ||
    (keys.length === 1 && keys[0] === "error" && Boolean(output.error))
  );
}

function errorText(error: Json | undefined): string {
  if (error === true) return "";
  return (isJsonObject(error) && asText(error.message)) || textOf(error);
}

/** An output as the model read it, without the wrappers that formats put around text and JSON. */
function textOf(output: Json | undefined): string {
  if (output === undefined || output === null) return "";
  if (typeof output === "string") return output;
  if (Array.isArray(output) && output.every(isBlock)) return output.map(textOf).join("\n");
  if (!isJsonObject(output)) return stringifyJson(output);
  const type = asWord(output.type);
  if (type === "execution-denied") return asText(output.reason) ?? DENIED;
  if (/^(?:(?:error-)?(?:text|json)|content)$/.test(type) && "value" in output) return textOf(output.value);
  if (isBlock(output) && typeof output.text === "string") return output.text;
  if ("isError" in output && "content" in output) return textOf(output.content);
  return stringifyJson(output);
}

function isBlock(value: Json): boolean {
  if (!isJsonObject(value)) return false;
  return /text$|image|file/.test(asWord(value.type)) || Object.keys(value).join() === "text";
}
