import * as ai6 from "ai";
import * as ai7 from "ai-7";
import * as on6 from "../../../sdk/adapters/ai.ts";
import * as on7 from "../../../sdk/adapters/ai.ts?ai-7";

/** Each major of the SDK, the adapter on it, and how a program says the things that the two say differently. */
export const VERSIONS = [
  {
    major: 6,
    ai: ai6,
    holdshort: on6,
    specificationVersion: "v3",
    context: "experimental_context",
    withApproval: (tools, names) => ({
      tools: Object.fromEntries(
        Object.entries(tools).map(([name, tool]) => [name, { ...tool, needsApproval: names.includes(name) }]),
      ),
    }),
  },
  {
    major: 7,
    ai: ai7,
    holdshort: on7,
    specificationVersion: "v4",
    context: "runtimeContext",
    withApproval: (tools, names) => ({
      tools,
      toolApproval: Object.fromEntries(names.map((name) => [name, "user-approval"])),
    }),
  },
];

export const say = (text) => ({ type: "text", text });
export const call = (toolName, args = {}, toolCallId = toolName) => ({
  type: "tool-call",
  toolCallId,
  toolName,
  input: JSON.stringify(args),
});

function partsOf(part, index) {
  const id = part.toolCallId ?? `part-${index}`;
  const halves = (text) => [text.slice(0, 2), text.slice(2)];
  const framed = (kind, text, more = {}) => [
    { type: `${kind}-start`, id, ...more },
    ...halves(text).map((delta) => ({ type: `${kind}-delta`, id, delta })),
    { type: `${kind}-end`, id, providerMetadata: part.providerMetadata },
  ];
  const { toolName, providerExecuted } = part;
  if (part.type === "tool-call") return [...framed("tool-input", part.input, { toolName, providerExecuted }), part];
  return part.type === "text" || part.type === "reasoning" ? framed(part.type, part.text) : [part];
}

/** A model that gives what `answer` makes of the results that it has been told since the user last spoke. */
export function modelOf({ ai, specificationVersion }, answer, spend?) {
  const asked = [];
  async function doGenerate(params) {
    const { prompt } = params;
    asked.push(params);
    const since = prompt.slice(prompt.findLastIndex(({ role }) => role === "user"));
    const results = since.flatMap(({ role, content }) => (role === "tool" ? content : []));
    const content = await answer(
      results.map(({ output }) => output.value ?? output.reason),
      params,
    );
    const calls = content.some((part) => part.type === "tool-call" && !part.providerExecuted);
    const { input_tokens = 3 + results.length, output_tokens = 5 } = spend?.() ?? {};
    return {
      content,
      finishReason: { unified: calls ? "tool-calls" : "stop", raw: "raw" },
      usage: { inputTokens: { total: input_tokens }, outputTokens: { total: output_tokens } },
      response: { id: `response-${results.length}`, modelId: "scripted-1", timestamp: new Date(1000) },
      warnings: [],
    };
  }
  async function doStream(params) {
    const { content, response, warnings, ...finish } = await doGenerate(params);
    const start = [
      { type: "stream-start", warnings },
      { type: "response-metadata", ...response },
    ];
    const chunks = [...start, ...content.flatMap(partsOf), { type: "finish", ...finish }];
    return { stream: ai.simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
  }
  return {
    specificationVersion,
    provider: "test",
    modelId: "scripted",
    supportedUrls: {},
    doGenerate,
    doStream,
    asked,
  };
}

export async function all(stream) {
  const parts = [];
  for await (const part of stream) parts.push(part);
  return parts;
}

let sessions = 0;

/** A new session, with a person at the dashboard. */
export function newSession(api, more = {}) {
  const id = `ai-${sessions++}`;
  const reviews = async () => Promise.all((await api.session(id)).review_ids.map((one) => api.read(`/reviews/${one}`)));
  return {
    id,
    options: { session_id: id, holdshort: { url: api.url() }, user_context: { user_id: "u-7" }, ...more },
    reviews,
    decide: async (action, choice?) => api.decided((await reviews())[0].review_id, action, choice),
    status: async () => (await api.session(id)).status,
  };
}
