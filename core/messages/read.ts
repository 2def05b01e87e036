import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { valueAt } from "../json/pointer.ts";
import { asText, asWord, findKey, readField } from "../json/spelling.ts";
import { stringifyJson } from "../json/text.ts";
import { callsIn, type Message, type Part, type Role } from "./message.ts";
import { isItemType, readCall, readParts } from "./parts.ts";
import { respell, usualRole } from "./respell.ts";
import { readResult } from "./results.ts";
import { readTokens, type Tokens } from "./tokens.ts";

const BODIES = ["content", "parts", "tool_calls", "function_call"];
const CALL_LISTS = ["tool_calls", "invalid_tool_calls", "function_call", "tool_invocations"];

/** A message's own fields, and its role as written. LangChain wraps them, and gives the role as a class or a type. */
function unwrap(value: JsonObject): { fields: JsonObject; role: string | undefined } {
  const own = asText(readField(value, "role", "speaker"));
  if (own !== undefined) return { fields: value, role: own };
  const respelled = respell(value);
  if (respelled) return unwrap(respelled);
  const fields = [value.kwargs, value.data].find(isJsonObject) ?? value;
  const type = asText(Array.isArray(value.id) ? value.id.at(-1) : readField(value, "type"));
  const kind = type?.replace(/Message(?:Chunk)?$/, "");
  if (!hasBody(fields)) return { fields, role: undefined };
  if (usualRole(kind)) return { fields, role: kind };
  // LangChain's ChatMessage has a role of its own, and AutoGen names a source.
  return { fields, role: asText(readField(fields, "role") ?? (kind === type ? undefined : fields.source)) };
}

function hasBody(fields: JsonObject): boolean {
  return BODIES.some((name) => findKey(fields, name) !== undefined);
}

function isItem(value: JsonObject): boolean {
  const type = asWord(readField(value, "type"));
  const isCallOrResult = readField(value, "call_id", "id", "name") !== undefined;
  return isItemType(type) && (type === "reasoning" || isCallOrResult) && readField(value, "role") === undefined;
}

/** Whether a value is surely a message. `readMessage` takes more: a run's record may have a role or a name too. */
export function isMessage(value: Json | undefined): boolean {
  if (!isJsonObject(value)) return false;
  const { fields, role } = unwrap(value);
  if (role === undefined) return isItem(value);
  return hasBody(fields) || typeof readField(fields, "text") === "string";
}

/** Reads a message of OpenAI, Anthropic, Gemini, the AI SDK, LangChain or OpenTelemetry, or one that names its speaker. */
export function readMessage(value: Json | undefined): Message | undefined {
  if (!isJsonObject(value)) return undefined;
  const { fields, role: given } = unwrap(value);
  if (given === undefined && isItem(value)) return { ...withRole("assistant", readParts(value)), fragment: true };
  const shown = ofAgUi(value);
  if (shown) return shown;
  const saysSomething = hasBody(fields) || typeof readField(fields, "text", "message") === "string";
  const written = given ?? (saysSomething ? asText(readField(fields, "sender", "agent", "author")) : undefined);
  const name = asText(readField(fields, "name"));
  if (written === undefined && (name === undefined || !hasBody(fields))) return undefined;

  const role = usualRole(written);
  if (role === "tool") return { role, parts: toolParts(fields) };
  const message = withRole(role ?? "assistant", partsOf(fields));
  if (message.role === "tool") return message;
  const tokens = tokensOf(fields);
  return {
    ...message,
    ...speakerOf(name ?? (role ? undefined : written)),
    tokens,
    responseId: tokens && asText(fields.id),
  };
}

/** Two of AG-UI's roles name no speaker. Its messages have ids, which tells them from those of an agent so named. */
function ofAgUi(fields: JsonObject): Message | undefined {
  const { role, id, content = null } = fields;
  if (role === "reasoning" && id !== undefined)
    return { role: "assistant", parts: readParts({ type: role, content }), fragment: true };
  const aside = role === "activity" && asText(readField(fields, "activity_type"));
  return aside ? { role: "system", aside, parts: [{ type: "other", text: stringifyJson(content) }] } : undefined;
}

/** Anthropic and Gemini send results as the user. */
function withRole(role: Role, parts: Part[]): Message {
  return { role: parts.length > 0 && parts.every((part) => part.type === "result") ? "tool" : role, parts };
}

function blocksOf(fields: JsonObject): Json[] {
  const parts = readField(fields, "parts");
  // The AI SDK's older UI messages repeat their parts' text in `content`.
  const hasParts = Array.isArray(parts) && parts.length > 0;
  return hasParts
    ? parts
    : [readField(fields, "content", "text", "refusal", "message") ?? valueAt(fields, "/audio/transcript") ?? []].flat();
}

/** A tool's message is one result, unless it lists several. */
function toolParts(fields: JsonObject): Part[] {
  const blocks = blocksOf(fields);
  const parts = blocks.flatMap(readParts);
  const listsResults = parts.some((part) => part.type === "result");
  const onlyPunctuation = parts.length === 0 && blocks.some((block) => isJsonObject(block) && "approvalId" in block);
  if (listsResults || onlyPunctuation) return parts;
  const content = parts.map((part) => (part.type === "call" ? "" : part.text)).join("\n");
  return [readResult(readField(fields, "parts") ? { content, ...fields } : fields)];
}

function partsOf(fields: JsonObject): Part[] {
  const thought = asText(readField(fields, "reasoning_content"));
  const parts = blocksOf(fields).flatMap(readParts);
  if (thought) parts.unshift({ type: "thinking", text: thought });
  // LangChain repeats Anthropic's blocks in `tool_calls`, and only there are they edited.
  const own = callsListed(fields);
  // Its older messages have their calls only as the provider wrote them.
  const listed = findKey(fields, "tool_calls") || own.length > 0 ? own : callsListed(fields.additional_kwargs);
  if (listed.length === 0) return parts;
  const calls = listed.map((call) => readCall(call));
  const ids = new Set(calls.map(({ id }) => id));
  const repeated = new Set<Part>(callsIn({ parts }).filter(({ id }) => ids.has(id)));
  return [...parts.filter((part) => !repeated.has(part)), ...calls];
}

function callsListed(fields: Json | undefined): JsonObject[] {
  if (!isJsonObject(fields)) return [];
  return CALL_LISTS.flatMap((name) => readField(fields, name) ?? []).filter(isJsonObject);
}

/** "Orchestrator (-> WebSurfer)" is Orchestrator, speaking to WebSurfer. */
function speakerOf(name: string | undefined): Pick<Message, "speaker" | "aside"> {
  const whole = name?.trim();
  const bracket = whole?.endsWith(")") ? whole.indexOf(" (") : -1;
  if (!whole || bracket < 0) return { speaker: whole };
  return { speaker: whole.slice(0, bracket), aside: whole.slice(bracket + 2, -1).replace(/^(?:->|→)\s*/, "to ") };
}

function tokensOf(fields: JsonObject): Tokens | undefined {
  const holders = [fields, readField(fields, "response_metadata"), readField(fields, "metadata")].filter(isJsonObject);
  const usages = holders.map(
    (holder) =>
      readField(holder, "usage_metadata", "total_usage", "usage", "token_usage", "models_usage") ??
      // Ollama has no object for its counts.
      (findKey(holder, "eval_count") && holder),
  );
  return usages.map(readTokens).find((tokens) => tokens !== undefined);
}
