/** Spans in OTLP's JSON, with short names for their ids. */

export const BEGAN = 1_780_000_000_000;
let made = 0;

const hexId = (name: string | number, length: number): string =>
  Buffer.from(String(name)).toString("hex").padStart(length, "0").slice(-length);

export function newTraceId(): string {
  return `${Date.now().toString(16)}${String(++made).padStart(8, "0")}`.padStart(32, "a");
}

function anyValue(value: unknown): object {
  if (typeof value === "number") return { intValue: String(value) };
  return { stringValue: typeof value === "string" ? value : JSON.stringify(value) };
}

const keyValues = (attributes: object): object[] =>
  Object.entries(attributes).map(([key, value]) => ({ key, value: anyValue(value) }));

export interface Sketch {
  id: string | number;
  parent?: string | number;
  /** Its start and end, in milliseconds. */
  at: [number, number];
  name?: string;
  attributes?: object;
  error?: string;
  flags?: number;
  events?: Record<string, object>;
}

export function spanOf(traceId: string, { id, parent, at, name, attributes = {}, error, flags, events = {} }: Sketch) {
  const [startTimeUnixNano, endTimeUnixNano] = at.map((ms) => String(BigInt(BEGAN + ms) * 1_000_000n));
  return {
    traceId,
    spanId: hexId(id, 16),
    parentSpanId: parent === undefined ? undefined : hexId(parent, 16),
    name: name ?? String(id),
    flags,
    startTimeUnixNano,
    endTimeUnixNano,
    attributes: keyValues(attributes),
    events: Object.entries(events).map(([event, its]) => ({ name: event, attributes: keyValues(its) })),
    status: error === undefined ? {} : { code: 2, message: error },
  };
}

export function batchOf(spans: unknown[], resource: object = { "service.name": "support" }) {
  return { resourceSpans: [{ resource: { attributes: keyValues(resource) }, scopeSpans: [{ spans }] }] };
}

export const says = (role: string, content: string) => ({ role, parts: [{ type: "text", content }] });

export function chat(input: object[], output: object, tokens = [10, 2]) {
  return {
    "gen_ai.operation.name": "chat",
    "gen_ai.request.model": "small",
    "gen_ai.input.messages": input,
    "gen_ai.output.messages": [output],
    "gen_ai.usage.input_tokens": tokens[0],
    "gen_ai.usage.output_tokens": tokens[1],
  };
}

export function tool(name: string, id: string, input: unknown, result?: unknown) {
  return {
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": name,
    "gen_ai.tool.call.id": id,
    "gen_ai.tool.call.arguments": input,
    ...(result !== undefined && { "gen_ai.tool.call.result": result }),
  };
}

export const asks = (name: string, id: string, input: unknown) => ({
  role: "assistant",
  parts: [{ type: "tool_call", id, name, arguments: input }],
});

/** An agent looks up an order and answers, inside an HTTP request. Its spans are in the order in which they end. */
export function orderRun({
  error,
  root = {},
  from = 0,
}: {
  error?: string;
  root?: object;
  from?: number;
} = {}): Sketch[] {
  const question = [says("system", "Be brief"), says("user", "Where is A-1026?")];
  const call = asks("get_order", "c1", { id: "A-1026" });
  const result = { role: "tool", parts: [{ type: "tool_call_response", id: "c1", response: "It has shipped" }] };
  const agent = { "gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": "clerk" };
  const totals = { "gen_ai.usage.input_tokens": 30, "gen_ai.usage.output_tokens": 6 };
  const sketches: Sketch[] = [
    { id: "http", parent: "ask", at: [12, 95], name: "POST" },
    { id: "ask", parent: "turn", at: [10, 100], attributes: chat(question, call) },
    {
      id: "look",
      parent: "turn",
      at: [110, 150],
      attributes: tool("get_order", "c1", { id: "A-1026" }, { state: "shipped" }),
    },
    { id: "turn", parent: "agent", at: [8, 160] },
    {
      id: "answer",
      parent: "agent",
      at: [170, 300],
      attributes: chat([...question, call, result], says("assistant", "It has shipped."), [20, 4]),
    },
    { id: "agent", parent: "root", at: [5, 310], attributes: { ...agent, ...totals }, error },
    { id: "root", at: [0, 320], name: "POST /chat", attributes: root, error },
  ];
  return sketches.map((sketch) => ({ ...sketch, at: [sketch.at[0] + from, sketch.at[1] + from] }));
}
