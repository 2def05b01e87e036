import * as agents from "@openai/agents";
import { Agent, handoff, MemorySession, Usage } from "@openai/agents";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { resumeRun, run } from "../../sdk/adapters/openai-agents.ts";
import { logOf, useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";

agents.setTracingDisabled(true);
// biome-ignore lint/correctness/useHookAtTopLevel: it is not React's, and the whole file shares the server
const api = useServer(anyDatabase);

const says = (text) => ({
  type: "message",
  role: "assistant",
  status: "completed",
  content: [{ type: "output_text", text }],
});
const calls = (name, args = {}) => ({ type: "function_call", name, arguments: JSON.stringify(args) });
const SHELL = { type: "shell_call", status: "completed", action: { commands: ["ls"] } };
const PATCH = { type: "apply_patch_call", status: "completed", operation: { type: "delete_file", path: "a.txt" } };
const CLICK = { type: "computer_call", status: "completed", action: { type: "click", x: 1, y: 2, button: "left" } };
const untilAborted = (_, __, { signal }) =>
  new Promise((resolve) => signal.addEventListener("abort", () => resolve("late")));

/** The parts of a program. All that its models are asked and its tools do goes into `seen`. */
function newParts(seen = []) {
  const parts = {
    seen,
    /** Its model gives one of `turns` for each result since the user last spoke. */
    agent(turns, settings = {}) {
      const name = settings.name ?? "support";
      async function getResponse({ input, tools, systemInstructions, outputType }) {
        seen.push(JSON.stringify({ input, tools, systemInstructions, outputType }));
        const since = input.slice(input.findLastIndex(({ role }) => role === "user"));
        const done = since.filter(({ type }) => /_(result|output)$/.test(type)).length;
        const turn = turns.flatMap((one) => [one].flat().map(() => [one].flat()))[done] ?? [says("Done")];
        const output = turn.map((item, index) => (item.role ? item : { ...item, callId: `${name}${done + index}` }));
        return { output, usage: new Usage({ requests: 1, inputTokens: 3, outputTokens: 4, totalTokens: 7 }) };
      }
      async function* getStreamedResponse(request) {
        yield { type: "response_started" };
        const response = await getResponse(request);
        yield { type: "output_text_delta", delta: "Do" };
        yield { type: "response_done", response: { id: "r", ...response } };
      }
      return new Agent({ name, model: { getResponse, getStreamedResponse }, ...settings });
    },
    tool: (name, execute: (...given) => unknown = () => `${name} done`, more = {}) =>
      agents.tool({
        name,
        description: name,
        parameters: z.object({}),
        execute: (...given) => seen.push(`ran ${name}`) && execute(...given),
        ...more,
      }),
    using: (execute, more?, settings?) =>
      parts.agent([calls("act")], { tools: [parts.tool("act", execute, more)], ...settings }),
    localTools(more = {}) {
      const did = (what, result) => async () => seen.push(`ran ${what}`) && result;
      const actions = ["click", "doubleClick", "drag", "keypress", "move", "scroll", "type", "wait"];
      const computer = {
        environment: "browser",
        dimensions: [8, 8],
        screenshot: did("screenshot", "AAAA"),
        ...Object.fromEntries(actions.map((name) => [name, did(name, undefined)])),
      };
      const listed = { output: [{ stdout: "a.txt", stderr: "", outcome: { type: "exit", exitCode: 0 } }] };
      const provider = { create: async () => seen.push("created") && computer, dispose: () => seen.push("disposed") };
      return [
        agents.shellTool({ shell: { run: did("ls", listed) }, ...more }),
        agents.applyPatchTool({ editor: { deleteFile: did("delete", { output: "Deleted" }) }, ...more }),
        agents.computerTool({ computer: provider, ...more }),
      ];
    },
    ran: () => seen.filter((one) => String(one).startsWith("ran ")),
    /** What the model was last told of its calls. */
    told: () =>
      JSON.parse(seen.findLast((one) => String(one).startsWith("{"))).input.flatMap(({ output }) => output ?? []),
  };
  return parts;
}

const guardrail = (tripwireTriggered, more?) => ({
  name: "guard",
  execute: async () => ({ tripwireTriggered, outputInfo: 1 }),
  ...more,
});
const fails = () => Promise.reject(new RangeError("No stock"));
const ownLoop = () => {
  const order = { id: 1 };
  return Object.assign(order, { order });
};

/** Each makes an agent and its options, and says how its session ends. */
const PROGRAMS = {
  "parallel calls, a context and hooks": [
    "completed",
    ({ agent, tool, seen }) => {
      const tools = [tool("a", (_, { context }) => void context.tags.add("a")), tool("b", () => ({ at: new Date(0) }))];
      const made = agent([[calls("a"), calls("b")]], { tools, instructions: ({ context }) => `${[...context.tags]}` });
      made.on("agent_tool_end", (_, { name }, result) => seen.push(`${name} gave ${result}`));
      return [
        made,
        { context: { tags: new Set(), log: console.log }, toolExecution: { maxFunctionToolConcurrency: 1 } },
      ];
    },
  ],
  "a handoff with input": [
    "completed",
    ({ agent, seen }) => {
      const onHandoff = (_, input) => void seen.push(input);
      const to = handoff(agent([], { name: "billing" }), { onHandoff, inputType: z.object({ why: z.string() }) });
      return [agent([calls("transfer_to_billing", { why: "refund" })], { handoffs: [to] })];
    },
  ],
  "an agent as a tool": [
    "completed",
    ({ agent, using }) => {
      const tools = [using(undefined, {}, { name: "inner" }).asTool({ toolName: "ask", toolDescription: "Ask" })];
      return [agent([calls("ask", { input: "go" })], { tools })];
    },
  ],
  "structured output": [
    "completed",
    ({ agent }) => [agent([says('{"sum":5}')], { outputType: z.object({ sum: z.number() }) })],
  ],
  "structured output that does not fit": [
    "waiting",
    ({ agent }) => [agent([], { outputType: z.object({ sum: z.number() }) })],
  ],
  "guardrails that pass": [
    "completed",
    ({ using }) => {
      const allow = [{ name: "own", run: async () => ({ behavior: { type: "allow" } }) }];
      const own = { inputGuardrails: [guardrail(false)], outputGuardrails: [guardrail(false)] };
      return [using(undefined, { inputGuardrails: allow, outputGuardrails: allow }, own)];
    },
  ],
  "a guardrail that runs an agent": [
    "completed",
    ({ agent, using }) => {
      const execute = async () => ({
        outputInfo: (await agents.run(agent([], { name: "judge" }), "Safe?")).finalOutput,
      });
      return [using(undefined, {}, { inputGuardrails: [guardrail(false, { execute, runInParallel: false })] })];
    },
  ],
  "an input guardrail that trips": [
    "waiting",
    ({ agent }) => [agent([], { inputGuardrails: [guardrail(true, { runInParallel: false })] })],
  ],
  "an output guardrail that trips": ["waiting", ({ agent }) => [agent([], { outputGuardrails: [guardrail(true)] })]],
  "a tool's guardrail that refuses": [
    "completed",
    ({ using }) => {
      const run = async () => ({ behavior: { type: "rejectContent", message: "Not that" } });
      return [using(undefined, { inputGuardrails: [{ name: "own", run }] })];
    },
  ],
  toolUseBehavior: [
    "completed",
    ({ using }) => [using(() => ({ sum: 1 }), {}, { toolUseBehavior: "stop_on_first_tool" })],
  ],
  "a tool that throws": ["completed", ({ using }) => [using(fails)]],
  "an errorFunction": ["completed", ({ using }) => [using(fails, { errorFunction: (_, error) => `Sorry: ${error}` })]],
  "no errorFunction": ["waiting", ({ using }) => [using(fails, { errorFunction: null })]],
  "arguments that do not fit": [
    "completed",
    ({ using }) => [using(undefined, { parameters: z.object({ sum: z.number() }) })],
  ],
  "an outputSchema": [
    "completed",
    ({ using }) => [using(() => ({ sum: 1 }), { outputSchema: z.object({ sum: z.number() }) })],
  ],
  "a timeout": ["completed", ({ using }) => [using(untilAborted, { timeoutMs: 1 })]],
  "a timeout that raises": [
    "waiting",
    ({ using }) => [using(untilAborted, { timeoutMs: 1, timeoutBehavior: "raise_exception" })],
  ],
  "a time limit that is shorter than our writes": ["completed", ({ using }) => [using(undefined, { timeoutMs: 1 })]],
  "an image": [
    "completed",
    ({ using }) => [using(() => ({ type: "image", image: { data: new Uint8Array([1, 2]), mediaType: "image/png" } }))],
  ],
  "a result of 1 MB": ["completed", ({ using }) => [using(() => "x".repeat(1_000_000))]],
  "a result that holds itself": ["completed", ({ using }) => [using(ownLoop)]],
  maxTurns: ["waiting", ({ using }) => [using(), { maxTurns: 1 }]],
  "a handler for maxTurns": [
    "completed",
    ({ using }) => [using(), { maxTurns: 1, errorHandlers: { maxTurns: () => ({ finalOutput: "Enough" }) } }],
  ],
  "an abort": [
    "cancelled",
    ({ using }) => {
      const stop = new AbortController();
      return [using(() => stop.abort()), { signal: stop.signal }];
    },
  ],
  "a shell, an editor and a computer": [
    "completed",
    ({ agent, localTools }) => [agent([SHELL, PATCH, CLICK, CLICK], { tools: localTools() })],
  ],
  "an MCP server's tool": [
    "completed",
    ({ agent, seen }) => {
      const listTools = async () => [{ name: "find", inputSchema: { type: "object", properties: {} } }];
      const callTool = async () => seen.push("ran find") && [{ type: "text", text: "found" }];
      return [agent([calls("find")], { mcpServers: [{ name: "files", listTools, callTool }] })];
    },
  ],
  "OpenAI's own session": [
    "completed",
    ({ using }) => [using(), { session: new MemorySession({ initialItems: [says("Hello")] }) }],
  ],
};

let sessions = 0;
const newSession = () => ({ session_id: `openai-${sessions++}`, holdshort: { url: api.url() } });
const reviewOf = async ({ session_id }) => api.read(`/reviews/${(await api.session(session_id)).review_id}`);
const decide = async (own, action, more?) => api.decided((await reviewOf(own)).review_id, action, more);

/** All that a program can observe of its run. */
async function observe(start, program, own) {
  const parts = newParts();
  const [agent, options] = program(parts);
  const events = [];
  const outcome = await start(agent, "Help", { ...options, ...own })
    .then(async (result) => {
      if (own.stream) for await (const { type, name, data } of result) events.push([type, name, data?.type]);
      await result.completed;
      const { history, lastAgent, state, toolInputGuardrailResults, inputGuardrailResults, cancelled } = result;
      const finalOutput = cancelled ? undefined : result.finalOutput;
      const guardrails = [toolInputGuardrailResults, inputGuardrailResults];
      return { finalOutput, history, agent: lastAgent.name, usage: state.usage, guardrails, events };
    })
    .catch((error) => ({ thrown: [error.constructor.name, error.message] }));
  return { outcome, seen: parts.seen, context: options?.context, memory: await options?.session?.getItems() };
}

describe.each([false, true])("a program does as it does without Holdshort (stream: %s)", (stream) => {
  test.concurrent.for(Object.entries(PROGRAMS))("with %s", async ([, [status, program]], { expect }) => {
    const own = { ...newSession(), stream };
    const alone = await observe(agents.run, program, { stream });
    expect("thrown" in alone.outcome).toBe(status === "waiting" || (status === "cancelled" && !stream));
    expect(await observe(run, program, own)).toEqual(alone);
    expect((await api.session(own.session_id)).status).toBe(status);
  });
});

/** Its model calls `act`, and then a tool that needs approval. */
function pausingAfter(parts, execute, more?) {
  const tools = [parts.tool("act", execute, more), parts.tool("pay", undefined, { needsApproval: true })];
  return parts.agent([calls("act"), calls("pay")], { tools });
}

test.each([
  [{}, "Tool 'act' timed out after 1ms."],
  [{ timeoutErrorFunction: () => "Too slow" }, "Too slow"],
])("a call that runs out of time has failed, and a replay shows what the model saw: %o", async (more, text) => {
  const [parts, own] = [newParts(), newSession()];
  const agent = pausingAfter(parts, untilAborted, { timeoutMs: 1, ...more });
  await run(agent, "Help", own);
  const { review_id } = await reviewOf(own);
  const reverted = await api.decide(review_id, "retry", { revert_to: 0 });
  expect(reverted.body).toMatchObject({ code: "effects_undecided", effects: [{ name: "act" }] });
  await decide(own, "approve");
  await resumeRun(agent, own);
  expect([parts.told()[0].text, parts.ran()]).toEqual([text, ["ran act", "ran pay"]]);
  const { step_log } = await api.session(own.session_id);
  expect(step_log[0]).toMatchObject({ status: "failed", error: { message: "Tool 'act' timed out after 1ms." } });
});

test("a timeout that raises goes to a person, whose answer stands for the late result", async () => {
  const [parts, own] = [newParts(), newSession()];
  const more = { timeoutMs: 1, outputSchema: z.object({ sum: z.number() }) };
  const agent = parts.using(untilAborted, more);
  await expect(run(agent, "Help", own)).rejects.toThrow(agents.ToolTimeoutError);
  expect(await reviewOf(own)).toMatchObject({ agent: "support/act", actions: ["approve", "retry", "reject"] });
  await decide(own, "approve", { answer: { sum: 5 } });
  await resumeRun(agent, own);
  expect([parts.told()[0].text, parts.ran()]).toEqual(['{"sum":5}', ["ran act"]]);
  expect(logOf(await api.session(own.session_id))[0]).toBe("support/act failed");
});

test("a shell, an editor and a computer each wait for approval, and run once or not at all", async () => {
  const [parts, own] = [newParts(), newSession()];
  const agent = parts.agent([SHELL, CLICK, PATCH], { tools: parts.localTools({ needsApproval: true }) });
  await run(agent, "Help", own);
  expect((await reviewOf(own)).call).toEqual({ name: "shell", arguments: SHELL.action, allow: ["approve", "skip"] });
  for (const action of ["approve", "approve", "skip"]) {
    await decide(own, action, { note: "Keep it" });
    await resumeRun(agent, own);
  }
  expect(parts.ran()).toEqual(["ran ls", "ran click", "ran screenshot"]);
  expect(parts.told()).toMatchObject([{ stdout: "a.txt" }, { data: "data:image/png;base64,AAAA" }, "Keep it"]);
  expect((await api.session(own.session_id)).status).toBe("completed");
});

test.each([false, true])("OpenAI's own session gets each item of a resumed run once (stream: %s)", async (stream) => {
  async function memoryAfter(needsApproval, sum) {
    const [parts, session] = [newParts(), new MemorySession({ initialItems: [says("Hello")] })];
    const own = { ...newSession(), session, stream };
    const pay = parts.tool("pay", (given) => `paid ${given.sum}`, {
      needsApproval,
      parameters: z.object({ sum: z.number() }),
    });
    const agent = parts.agent([calls("act"), calls("pay", { sum })], { tools: [parts.tool("act"), pay] });
    await (await run(agent, "Help", own)).completed;
    if (needsApproval) await decide(own, "approve", { answer: { sum: 40 } });
    for (const _ of ["once", "again"]) await (await resumeRun(agent, own)).completed;
    return [await session.getItems(), parts.seen.at(-1)];
  }
  expect(await memoryAfter(true, 90)).toEqual(await memoryAfter(false, 40));
});

test("a streaming model that wraps one which is also used by itself is recorded once", async () => {
  const [parts, own] = [newParts(), { ...newSession(), stream: true }];
  const inner = pausingAfter(parts);
  await (await run(inner, "Help", { ...newSession(), stream: true })).completed;
  const model = {
    getResponse: inner.model.getResponse,
    async *getStreamedResponse(request) {
      yield* inner.model.getStreamedResponse(request);
    },
  };
  await (await run(inner.clone({ model }), "Help", own)).completed;
  expect((await reviewOf(own)).data.call_id).toBe("support1");
});
