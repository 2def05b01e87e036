import { isJsonObject, type Json, type JsonObject, setOwn } from "../json/json.ts";
import { JsonError, parseJson, stringifyJson } from "../json/text.ts";
import { isMessage } from "../messages/read.ts";
import { type Attributes, firstOf, type Span, toObject } from "./otlp.ts";

/** What a model or an agent was given and what it gave, as messages that `readMessage` reads. */
export interface Exchange {
  input: JsonObject[];
  output: JsonObject[];
}

/** Deeper JSON stays text, so that it cannot take a payload past its limit. */
const DEEPEST = 64;

/** An attribute holds an object or a list as JSON text. Text that a size limit has cut short stays text. */
export function parsed(value: Json | undefined): Json | undefined {
  if (typeof value !== "string" || !/^\s*[[{"]/.test(value)) return value;
  try {
    return parseJson(value, { maxDepth: DEEPEST });
  } catch (error) {
    if (error instanceof JsonError) return value;
    throw error;
  }
}

type Reader = (attributes: Attributes, span: Span) => Partial<Exchange>;

/** The first to find an input gives it, and likewise for the output. */
const READERS: Reader[] = [genAi, flat, aiSdk, events, gemini, plainValues];

export function exchangeOf(span: Span): Exchange {
  // The conventions let a span's content go in an event of its own.
  const details = span.events.filter(({ name }) => /^gen_ai\.(?:client\.inference|content)\./.test(name));
  const attributes = details.length
    ? new Map([...details.flatMap((event) => [...event.attributes]), ...span.attributes])
    : span.attributes;
  const found: Exchange = { input: [], output: [] };
  for (const read of READERS) {
    const { input = [], output = [] } = read(attributes, span);
    if (found.input.length === 0) found.input = input;
    if (found.output.length === 0) found.output = output;
    if (found.input.length > 0 && found.output.length > 0) break;
  }
  return found;
}

/** Messages stay as they are, and anything else becomes the text of one. */
function asMessages(given: Json | undefined, role: string): JsonObject[] {
  const value = parsed(given);
  if (value == null || value === "") return [];
  const items = [value].flat();
  if (items.every(isMessage)) return items as JsonObject[];
  return [{ role, content: typeof value === "string" ? value : stringifyJson(value) }];
}

function genAi(attributes: Attributes): Partial<Exchange> {
  const instructions = parsed(firstOf(attributes, "gen_ai.system_instructions"));
  const input = asMessages(firstOf(attributes, "gen_ai.input.messages", "gen_ai.prompt"), "user");
  const system = Array.isArray(instructions)
    ? [{ role: "system", parts: instructions }]
    : asMessages(instructions, "system");
  return {
    input: input[0]?.role === "system" ? input : [...system, ...input],
    output: asMessages(firstOf(attributes, "gen_ai.output.messages", "gen_ai.completion"), "assistant"),
  };
}

/** `gen_ai.prompt.0.content`, and OpenInference's `llm.input_messages.0.message.content`. */
function flat(attributes: Attributes): Partial<Exchange> {
  const read = (role: string, ...prefixes: string[]): JsonObject[] =>
    (prefixes.map((prefix) => listUnder(attributes, prefix)).find((list) => list.length > 0) ?? []).map((fields) =>
      fromFlat(fields, role),
    );
  return {
    input: read("user", "gen_ai.prompt.", "llm.input_messages."),
    output: read("assistant", "gen_ai.completion.", "llm.output_messages."),
  };
}

/** The items that are written as `PREFIX0.name`, `PREFIX1.name` and so on, in the order of their numbers. */
export function listUnder(attributes: Attributes, prefix: string): Attributes[] {
  const items = new Map<number, Map<string, Json>>();
  for (const [key, value] of attributes) {
    const match =
      key.startsWith(prefix) &&
      /^(\d+)\.(?:message\.|message_content\.|tool_call\.)?(.+)$/.exec(key.slice(prefix.length));
    if (!match) continue;
    const index = Number(match[1]);
    items.set(index, (items.get(index) ?? new Map<string, Json>()).set(match[2] as string, value));
  }
  return [...items].sort(([one], [other]) => one - other).map(([, item]) => item);
}

/** In the form of OpenAI's chat, which both flat forms were made from. */
function fromFlat(fields: Attributes, role: string): JsonObject {
  const blocks = listUnder(fields, "contents.").map(toObject);
  const tool_calls = listUnder(fields, "tool_calls.").map((call) =>
    defined({
      id: firstOf(call, "id"),
      type: "function",
      function: defined({
        name: firstOf(call, "function.name", "name"),
        arguments: firstOf(call, "function.arguments", "arguments"),
      }),
    }),
  );
  const called = firstOf(fields, "function_call_name", "function_call.name");
  const calledWith = firstOf(fields, "function_call_arguments_json", "function_call.arguments");
  return defined({
    role: firstOf(fields, "role") ?? role,
    name: firstOf(fields, "name"),
    tool_call_id: firstOf(fields, "tool_call_id"),
    content: blocks.length > 0 ? blocks : blocksOrText(firstOf(fields, "content") ?? null),
    tool_calls: tool_calls.length > 0 ? tool_calls : undefined,
    function_call: called && defined({ name: called, arguments: calledWith }),
  });
}

/** OpenLLMetry writes a list of blocks as JSON text. */
function blocksOrText(content: Json): Json {
  const blocks = typeof content === "string" && /^\[\{\s*"type"/.test(content) ? parsed(content) : undefined;
  return Array.isArray(blocks) ? blocks : content;
}

function aiSdk(attributes: Attributes): Partial<Exchange> {
  const given = parsed(firstOf(attributes, "ai.prompt.messages", "ai.prompt"));
  const input = isJsonObject(given)
    ? [...asMessages(given.system, "system"), ...asMessages(given.messages ?? given.prompt, "user")]
    : asMessages(given, "user");
  const [reasoning, text] = [["ai.response.reasoning"], ["ai.response.text", "ai.response.object"]].map((names) =>
    firstOf(attributes, ...names),
  );
  const calls = [parsed(firstOf(attributes, "ai.response.toolCalls")) ?? []].flat().filter(isJsonObject);
  const content: Json[] = [
    ...(reasoning ? [{ type: "reasoning", text: reasoning }] : []),
    ...(text ? [{ type: "text", text }] : []),
    ...calls.map(({ args, input = args, ...call }) => defined({ type: "tool-call", ...call, input: parsed(input) })),
  ];
  return { input, output: content.length > 0 ? [{ role: "assistant", content }] : [] };
}

/** For a while, the GenAI conventions had an event for each message. */
function events(_attributes: Attributes, span: Span): Exchange {
  const exchange: Exchange = { input: [], output: [] };
  for (const { name, attributes } of span.events) {
    const [isMessageEvent, role] = /^gen_ai\.(?:(system|user|assistant|tool)\.message|choice)$/.exec(name) ?? [];
    if (!isMessageEvent) continue;
    const content = parsed(firstOf(attributes, "content", "message")) ?? null;
    const message = defined({
      role: role ?? "assistant",
      tool_call_id: firstOf(attributes, "id"),
      tool_calls: parsed(firstOf(attributes, "tool_calls")),
      ...(isMessage(content) ? (content as JsonObject) : { content }),
    });
    exchange[role ? "input" : "output"].push(message);
  }
  return exchange;
}

/** Google's Agent Development Kit keeps Gemini's request and response whole. */
function gemini(attributes: Attributes): Partial<Exchange> {
  const [request, response] = ["request", "response"].map((side) => {
    const value = parsed(attributes.get(`gcp.vertex.agent.llm_${side}`));
    return isJsonObject(value) ? value : {};
  });
  const instruction = isJsonObject(request?.config) ? request.config.system_instruction : undefined;
  return {
    input: [...asMessages(instruction, "system"), ...asMessages(request?.contents, "user")],
    output: asMessages(response?.content, "assistant"),
  };
}

function plainValues(attributes: Attributes): Partial<Exchange> {
  const read = (role: string, ...names: string[]): JsonObject[] => {
    const value = parsed(firstOf(attributes, ...names));
    return asMessages(isJsonObject(value) && Array.isArray(value.messages) ? value.messages.flat() : value, role);
  };
  return {
    input: read("user", "input.value", "traceloop.entity.input"),
    output: read("assistant", "output.value", "traceloop.entity.output"),
  };
}

export function defined(fields: Record<string, Json | undefined>): JsonObject {
  const object: JsonObject = {};
  for (const [key, value] of Object.entries(fields)) if (value !== undefined) setOwn(object, key, value);
  return object;
}
