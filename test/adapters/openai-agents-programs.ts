import * as agents from "@openai/agents";
import { Agent, handoff, MemorySession, Usage } from "@openai/agents";
import { z } from "zod";

export const says = (text) => ({
  type: "message",
  role: "assistant",
  status: "completed",
  content: [{ type: "output_text", text }],
});
export const calls = (name, args = {}) => ({ type: "function_call", name, arguments: JSON.stringify(args) });
export const SHELL = { type: "shell_call", status: "completed", action: { commands: ["ls"] } };
export const PATCH = {
  type: "apply_patch_call",
  status: "completed",
  operation: { type: "delete_file", path: "a.txt" },
};
export const CLICK = {
  type: "computer_call",
  status: "completed",
  action: { type: "click", x: 1, y: 2, button: "left" },
};
export const untilAborted = (_, __, { signal }) =>
  new Promise((resolve) => signal.addEventListener("abort", () => resolve("late")));

/** The parts of a program. All that its models are asked and its tools do goes into `seen`. */
export function newParts(seen = []) {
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
export const PROGRAMS = {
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
  "structured output that JSON would lose": [
    "completed",
    ({ agent }) => {
      const outputType = z.object({ to: z.string().overwrite((to) => new URLSearchParams({ to })) });
      return [agent([says('{"to":"a"}')], { outputType })];
    },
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
