import { getOwn, isJsonObject, type Json } from "../json/json.ts";
import type { ToolResult } from "../messages/message.ts";
import { isMessage, readMessage } from "../messages/read.ts";
import { readTokens, type Tokens } from "../messages/tokens.ts";
import type { StepError } from "../protocol/session.ts";
import { firstOf, firstText, type Span } from "./otlp.ts";
import { defined, listUnder, parsed } from "./span-messages.ts";

// What a span is, in the words of OpenTelemetry's GenAI conventions, OpenLLMetry, OpenInference and the AI SDK.

export type SpanKind = "model" | "tool" | "agent" | "plumbing";

const KINDS: [attribute: string, kinds: Record<string, SpanKind>][] = [
  [
    "openinference.span.kind",
    {
      llm: "model",
      embedding: "model",
      tool: "tool",
      retriever: "tool",
      reranker: "tool",
      guardrail: "tool",
      agent: "agent",
    },
  ],
  [
    "gen_ai.operation.name",
    {
      chat: "model",
      text_completion: "model",
      generate_content: "model",
      embeddings: "model",
      execute_tool: "tool",
      retrieval: "tool",
      rerank: "tool",
      invoke_agent: "agent",
      invoke_workflow: "agent",
    },
  ],
  ["traceloop.span.kind", { tool: "tool", agent: "agent" }],
];

/** Without an operation's name, any of these marks a model's span. */
const SIGNS_OF_A_MODEL = [
  "llm.request.type",
  "gen_ai.request.model",
  "gen_ai.input.messages",
  "gen_ai.output.messages",
  "gen_ai.prompt",
  "gen_ai.prompt.0.content",
  "gen_ai.completion.0.content",
  "llm.input_messages.0.message.role",
];

export function kindOf(span: Span): SpanKind {
  const { attributes, name } = span;
  const operation = firstText(attributes, "ai.operationId") ?? name;
  if (operation === "ai.toolCall") return "tool";
  if (/^ai\.\w+\.do[A-Z]\w+$/.test(operation)) return "model";
  if (/^ai\.(?:generate|stream)(?:Text|Object)$/.test(operation)) return "agent";
  for (const [attribute, kinds] of KINDS) {
    const kind = getOwn(kinds, firstText(attributes, attribute)?.toLowerCase() ?? "");
    if (kind) return kind;
  }
  const named = KINDS.flatMap(([attribute]) => (attributes.has(attribute) ? attribute : []));
  // The conventions let a library name an operation of its own, such as `completion`.
  const isOwnOperation = named.join() === "gen_ai.operation.name" && modelOf(span) !== undefined;
  if (isOwnOperation && (attributes.has("gen_ai.output.messages") || tokensOf(span))) return "model";
  if (named.length > 0) return "plumbing";
  if (firstOf(attributes, "gen_ai.tool.name", "ai.toolCall.name")) return "tool";
  return firstOf(attributes, ...SIGNS_OF_A_MODEL) ? "model" : "plumbing";
}

/** Its texts and vectors are no part of the conversation. */
export function isEmbedding({ attributes }: Span): boolean {
  const names = ["openinference.span.kind", "gen_ai.operation.name", "llm.request.type", "ai.operationId"];
  return /embed/i.test(firstText(attributes, ...names) ?? "");
}

export function modelOf({ attributes }: Span): string | undefined {
  const names = [
    "gen_ai.request.model",
    "gen_ai.response.model",
    "llm.model_name",
    "embedding.model_name",
    "ai.model.id",
  ];
  return firstText(attributes, ...names);
}

/** Only from the span itself: its parent ends later, and may be in another batch. */
export function agentOf(span: Span, kind: SpanKind): string {
  const { attributes } = span;
  const name = span.name.replace(/^(?:execute_tool|invoke_agent) (?=\S)/, "");
  // A step's agent is never masked, and a careless library puts a whole URL or query in a span's name.
  if (kind === "plumbing") return name.replace(/\s*[?='"].*/s, "").replace(/\/\/[^\s/]*@/, "//");
  if (kind === "tool")
    return firstText(attributes, "gen_ai.tool.name", "ai.toolCall.name", "tool.name", "traceloop.entity.name") ?? name;
  const own = firstText(attributes, "gen_ai.agent.name", "agent.name", "ai.telemetry.functionId");
  return own ?? (kind === "model" ? modelOf(span) : firstText(attributes, "traceloop.entity.name")) ?? name;
}

const TOKEN_COUNTS = {
  input_tokens: [
    "gen_ai.usage.input_tokens",
    "gen_ai.usage.prompt_tokens",
    "llm.token_count.prompt",
    "ai.usage.inputTokens",
    "ai.usage.promptTokens",
    "ai.usage.tokens",
  ],
  output_tokens: [
    "gen_ai.usage.output_tokens",
    "gen_ai.usage.completion_tokens",
    "llm.token_count.completion",
    "ai.usage.outputTokens",
    "ai.usage.completionTokens",
  ],
  total_tokens: [
    "gen_ai.usage.total_tokens",
    "llm.usage.total_tokens",
    "llm.token_count.total",
    "ai.usage.totalTokens",
  ],
};

export function tokensOf({ attributes }: Span): Tokens | undefined {
  const counts = Object.entries(TOKEN_COUNTS).map(([count, names]): [string, Json] => {
    const given = firstOf(attributes, ...names) ?? null;
    return [count, typeof given === "string" ? Number(given) : given];
  });
  return readTokens(Object.fromEntries(counts));
}

/** An exception that was recorded is no failure unless the status says so: it may have been caught. */
export function errorOf({ failed, statusMessage, attributes, events }: Span): StepError | undefined {
  if (!failed) return undefined;
  const exception = events.findLast(({ name }) => name === "exception")?.attributes ?? attributes;
  const type = firstText(exception, "exception.type") ?? firstText(attributes, "error.type");
  const answered = firstText(attributes, "http.response.status_code", "http.status_code");
  const said =
    statusMessage.trim() ||
    (firstText(exception, "exception.message", "error.message") ?? (answered && `HTTP ${answered}`) ?? type ?? "");
  // LangChain's tracers put the stack after the message.
  const cut = said.search(/\n\n.*\n +at |Traceback \(most recent call last\)/);
  const [message, rest] = cut > 0 ? [said.slice(0, cut).trim(), said.slice(cut).trim()] : [said];
  const stack = firstText(exception, "exception.stacktrace") ?? rest;
  return { message, ...(type && { type }), ...(stack && { stack }) };
}

/** Those that name a session, the first before the second. */
export const SESSION_ATTRIBUTES = ["session.id", "gen_ai.conversation.id"];
const OTHER_ID_ATTRIBUTES = ["ai.telemetry.metadata.sessionId", "ai.settings.context.sessionId"];
export const USER_ATTRIBUTES = [
  "user.id",
  "enduser.id",
  "ai.telemetry.metadata.userId",
  "ai.settings.context.userId",
  "traceloop.association.properties.user_id",
  "langfuse.user.id",
];

/** The value of the first of these attributes that any of a trace's spans has, or else their resources. */
export function ofTrace(spans: Span[], ...names: string[]): string | undefined {
  for (const holder of ["attributes", "resource"] as const) {
    for (const name of names) {
      // From the root down, since a sub-agent may have a conversation of its own.
      const span = spans.findLast((one) => firstText(one[holder], name));
      if (span) return firstText(span[holder], name);
    }
  }
  return undefined;
}

/** What a trace's spans call their session, by attribute. */
export function idsOf(spans: Span[]): { system: string; id: string }[] {
  return [...SESSION_ATTRIBUTES, ...OTHER_ID_ATTRIBUTES].flatMap((system) => {
    const id = ofTrace(spans, system);
    return id === undefined ? [] : [{ system, id }];
  });
}

export function serviceOf({ resource }: Span): string | undefined {
  const service = firstText(resource, "service.name");
  return service?.startsWith("unknown_service") ? undefined : service;
}

const CALL_IDS = ["gen_ai.tool.call.id", "ai.toolCall.id", "tool_call.id", "tool.id"];

export interface ToolUse {
  spanId: string;
  id: string | undefined;
  input: Json | undefined;
  output: Json | undefined;
}

export function toolUseOf({ attributes, id }: Span): ToolUse {
  const read = (...names: string[]): Json | undefined => parsed(firstOf(attributes, ...names));
  const input = read(
    "gen_ai.tool.call.arguments",
    "ai.toolCall.args",
    "ai.toolCall.input",
    "gcp.vertex.agent.tool_call_args",
    "gen_ai.retrieval.query.text",
    "tool_arguments",
    "traceloop.entity.input",
    "input.value",
  );
  const output = read(
    "gen_ai.tool.call.result",
    "ai.toolCall.result",
    "ai.toolCall.output",
    "gcp.vertex.agent.tool_response",
    "gen_ai.retrieval.documents",
    "tool_response",
    "traceloop.entity.output",
    "output.value",
  );
  // A retriever's `output.value` is often Python's print of the same documents.
  const documents = listUnder(attributes, "retrieval.documents.").map((one) =>
    defined({ document: one.get("document.content"), metadata: parsed(one.get("document.metadata")) }),
  );
  const wrapped = resultIn(output);
  return {
    spanId: id,
    id: firstText(attributes, ...CALL_IDS) ?? wrapped?.id,
    input,
    output: documents.length > 0 ? documents : wrapped ? parsed(wrapped.text) : output,
  };
}

/** Whether a model's answer has the id of the call that a tool's span carries out. */
export function asksFor(model: Span, tool: Span): boolean {
  const id = firstText(tool.attributes, ...CALL_IDS);
  const answer = firstText(model.attributes, "ai.response.toolCalls", "gen_ai.output.messages", "output.value");
  return id !== undefined && (answer ?? "").includes(`"${id}"`);
}

/** LangChain gives a tool's whole message as its output, and in JavaScript puts that in a field. */
function resultIn(output: Json | undefined): ToolResult | undefined {
  const value = isJsonObject(output) && Object.keys(output).join() === "output" ? output.output : output;
  const [part, ...others] = (isMessage(value) && readMessage(value)?.parts) || [];
  return part?.type === "result" && others.length === 0 ? part : undefined;
}
