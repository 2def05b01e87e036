import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { asText, asWord, readField } from "../json/spelling.ts";
import { parseOrNothing, stringifyJson } from "../json/text.ts";
import { fileLabel } from "./files.ts";
import { type Message, type Part, resultsIn, type ToolResult } from "./message.ts";

/** How frameworks that have no flag for it tell a model that its tool failed. The last two are the Agents SDK's. */
const ERROR_TEXT =
  /^\s*(?:Error(?![A-Za-z])|(?:ERROR|error|\w{0,40}(?:Error|Exception)|MCP error -?\d+):|Traceback \(most recent call last\)|An error occurred while (?:running the tool|parsing tool arguments)|Tool '[^']*' (?:timed out|not found))/;
const FRAMES = /Traceback \(most recent call last\):\r?\n(?:[ \t].*\r?\n){1,2000}/g;
const FAILED_STATES = new Set([
  "error",
  "failed",
  "incomplete",
  "output-error",
  "outcome_failed",
  "outcome_deadline_exceeded",
]);
/** How AutoGen's code runner, which speaks as an agent, reports a program that failed. */
const FAILED_PROGRAM = /^exitcode: -?[1-9]\d* \(execution failed\)/;
const DENIED = "The call was denied.";

/** `fields` is a tool's message, a block, an item or a part, or a call that holds its own outcome. */
export function readResult(fields: JsonObject): ToolResult {
  const output = readField(fields, "output", "result", "response", "content", "outputs", "results");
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
    FAILED_STATES.has(asWord(readField(fields, "status", "state", "outcome"))) ||
    asWord(fields.type) === "tool-error"
  );
}

/** Only wrappers count: a tool's own data may well have a status of "failed". */
function holdsError(output: Json | undefined): boolean {
  // Most formats carry a result only as text.
  if (typeof output === "string") return /^\s*\{\s*"error"/.test(output) && holdsError(parseOrNothing(output));
  if (Array.isArray(output)) return output.some(isFailedCommand);
  if (!isJsonObject(output)) return false;
  const type = asWord(output.type);
  if (type === "text") return holdsError(output.text ?? output.value);
  if (type === "json") return holdsError(output.value);
  const keys = Object.keys(output);
  return (
    /^error-(?:text|json)$|_tool_result_error$/.test(type) ||
    output.isError === true ||
    isFailedCommand(output) ||
    (keys.length === 1 && keys[0] === "error" && Boolean(output.error))
  );
}

/** As OpenAI's shell tool and Anthropic's code execution report one. */
function isFailedCommand(item: Json): boolean {
  if (!isJsonObject(item) || !("stderr" in item)) return false;
  const outcome = isJsonObject(item.outcome) ? item.outcome : item;
  return outcome.type === "timeout" || (asText(readField(outcome, "exit_code", "return_code")) ?? "0") !== "0";
}

export function isFailedProgram(part: Part): boolean {
  return part.type === "text" && FAILED_PROGRAM.test(part.text);
}

export function errorsIn(message: Message): string[] {
  const programs = message.parts.flatMap((part) => (part.type === "text" && isFailedProgram(part) ? part : []));
  const results = resultsIn(message).filter(({ failed }) => failed);
  return [...programs, ...results].map(({ text }) => withoutFrames(text).trim() || "The tool reported an error");
}

/** Python says what went wrong last, where a cut would take it. */
export function withoutFrames(error: string): string {
  return error.replace(FRAMES, "… ");
}

function errorText(error: Json | undefined): string {
  if (error === true) return "";
  return (isJsonObject(error) && asText(error.message)) || textOf(error);
}

/** An output as the model read it, without the wrappers that formats put around text and JSON. */
function textOf(output: Json | undefined): string {
  if (output === undefined || output === null) return "";
  const file = fileLabel(output);
  if (file) return file;
  if (typeof output === "string") return output;
  if (Array.isArray(output) && output.every(isBlock)) return output.map(textOf).join("\n");
  if (!isJsonObject(output)) return stringifyJson(output);
  const type = asWord(output.type);
  if (type === "execution-denied") return asText(output.reason) ?? DENIED;
  if (/^(?:(?:error-)?(?:text|json)|content)$/.test(type) && "value" in output) return textOf(output.value);
  if (isBlock(output) && typeof output.text === "string") return output.text;
  if (type.endsWith("code_execution_result")) return [output.stderr, output.stdout].map(textOf).join("\n").trim();
  if (Object.keys(output).join() === "json") return textOf(output.json);
  if ("isError" in output && "content" in output) return textOf(output.content);
  return stringifyJson(output);
}

function isBlock(value: Json): boolean {
  if (!isJsonObject(value)) return false;
  return /text$|image|file|media/.test(asWord(value.type)) || /^(?:text|json)$/.test(Object.keys(value).join());
}
