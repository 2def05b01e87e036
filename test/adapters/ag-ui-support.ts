import { HttpAgent } from "@ag-ui/client";

/** The official client, with the model behind it scripted: each turn is the events of one run, or a function gives them. */
export function scriptedAgent(threadId: string, turns, config = {}) {
  const inputs = [];
  async function* encode(events) {
    for await (const event of events) yield Buffer.from(`data: ${JSON.stringify(event)}\n\n`);
  }
  const fetch = async (_url, { body, signal }) => {
    signal.throwIfAborted();
    inputs.push(JSON.parse(body));
    const events = Array.isArray(turns) ? turns[inputs.length - 1] : turns(inputs.at(-1));
    const stream = ReadableStream.from(encode(events)).pipeThrough(new TransformStream(), { signal });
    return new Response(stream, { headers: { "content-type": "text/event-stream" } });
  };
  return Object.assign(new HttpAgent({ url: "http://127.0.0.1/scripted", threadId, fetch, ...config }), { inputs });
}

export const STARTED = { type: "RUN_STARTED", threadId: "t", runId: "r" };
export const FINISHED = { type: "RUN_FINISHED", threadId: "t", runId: "r" };

export const CONFIRM = {
  type: "object",
  properties: { approved: { type: "boolean" }, editedArgs: { type: "object" } },
  required: ["approved"],
};

export const interrupted = (...interrupts) => ({ ...FINISHED, outcome: { type: "interrupt", interrupts } });
export const resultOf = (toolCallId, content) => ({
  type: "TOOL_CALL_RESULT",
  toolCallId,
  messageId: `result-of-${toolCallId}`,
  content,
});
export const calling = (toolCallId, toolCallName, delta) => [
  { type: "TOOL_CALL_START", toolCallId, toolCallName },
  { type: "TOOL_CALL_ARGS", toolCallId, delta },
  { type: "TOOL_CALL_END", toolCallId },
];

/** Predicts `letter` from a tool's arguments, and stops halfway until `goOn` settles. */
export async function* writesLetter(goOn?: Promise<unknown>) {
  const args = (delta) => ({ type: "TOOL_CALL_ARGS", toolCallId: "c", delta });
  yield STARTED;
  yield {
    type: "CUSTOM",
    name: "PredictState",
    value: [{ state_key: "letter", tool: "write", tool_argument: "text" }],
  };
  yield { type: "TOOL_CALL_START", toolCallId: "c", toolCallName: "write" };
  yield* [args('{"text": "Dear Initech, your refund'), args(" is")];
  await goOn;
  yield* [args(' on its way."}'), { type: "TOOL_CALL_END", toolCallId: "c" }];
  yield { type: "TOOL_CALL_RESULT", toolCallId: "c", messageId: "m", content: "done" };
  yield { type: "STATE_SNAPSHOT", snapshot: { letter: LETTER, tone: "warm" } };
  yield FINISHED;
}

export const LETTER = "Dear Initech, your refund is on its way.";
