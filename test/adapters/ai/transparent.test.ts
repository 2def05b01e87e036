import { describe, expect, test } from "vitest";
import { z } from "zod";
import { oneServer } from "../../support/api.ts";
import { all, call, modelOf, newSession, say, VERSIONS } from "./versions.ts";

const CALLBACKS = `experimental_onStart experimental_onStepStart experimental_onToolCallStart onToolExecutionStart
  onToolExecutionEnd experimental_onToolCallFinish onLanguageModelCallEnd onStepFinish onChunk onFinish onAbort onError`;
const anything = z.object({ what: z.string().default("this") });

/** What two runs of one program may differ in is left out: times, random ids, and the settings that events repeat. */
function comparable(value) {
  const isNoise = /^(callId|approvalId|performance|experimental_context|runtimeContext|abortSignal|.*Ms)$/;
  return JSON.parse(
    JSON.stringify(value, function (key, part) {
      if (this[key] instanceof Date) return `Date ${part}`;
      return isNoise.test(key) ? undefined : part instanceof Error ? `${part.name}: ${part.message}` : part;
    }),
  );
}

/** Each gives the model's turns and the program's settings, and notes in `seen` whatever it is told. */
const PROGRAMS = {
  "text, reasoning, sources and two calls at once": ({ ai }, seen) => ({
    turns: [
      [
        { type: "reasoning", text: "Let me see", providerMetadata: { test: { signature: "s" } } },
        call("find", {}, "a"),
        say("Between the calls"),
        call("find", { what: "that" }, "b"),
        { type: "source", sourceType: "url", id: "s", url: "https://example.com/" },
      ],
      [say("Done")],
    ],
    tools: {
      find: ai.tool({
        inputSchema: anything,
        onInputStart: ({ toolCallId }) => void seen.push(`start ${toolCallId}`),
        onInputDelta: ({ inputTextDelta }) => void seen.push(inputTextDelta),
        onInputAvailable: ({ input }) => void seen.push(input),
        execute: ({ what }, { messages }) => ({ what, at: new Date(0), messages: messages.length }),
      }),
    },
  }),
  "a tool that yields, with a model output of its own": ({ ai }) => {
    async function* progress() {
      yield* ["a third", "two thirds", "all"];
    }
    const toModelOutput = ({ output }) => ({ type: "text", value: `${output} of it` });
    const tools = { load: ai.tool({ inputSchema: anything, execute: () => progress(), toModelOutput }) };
    return { turns: [[call("load")], [say("Done")]], tools };
  },
  "a dynamic tool that throws, and calls that are not valid": ({ ai }) => ({
    turns: [[call("remote")], [call("unheard_of")], [call("remote", { what: 1 }, "again")], [say("Sorry")]],
    tools: { remote: ai.dynamicTool({ inputSchema: anything, execute: () => Promise.reject(new RangeError("Down")) }) },
  }),
  "a call that is repaired": ({ ai }) => ({
    turns: [[call("find", { what: 1 })], [say("Done")]],
    tools: { find: ai.tool({ inputSchema: anything, execute: ({ what }) => what }) },
    experimental_repairToolCall: async ({ toolCall }) => ({ ...toolCall, input: '{"what":"one"}' }),
  }),
  "a tool that the provider runs, and one that the browser does": ({ ai }) => ({
    turns: [
      [
        { ...call("search"), providerExecuted: true, dynamic: true },
        { type: "tool-result", toolCallId: "search", toolName: "search", result: { hits: 2 }, dynamic: true },
        call("locate"),
      ],
    ],
    tools: { locate: ai.tool({ inputSchema: anything }) },
  }),
  "structured output, through a transform": ({ ai }) => ({
    turns: [[say('{"total": 12}')]],
    output: ai.Output.object({ schema: z.object({ total: z.number() }) }),
    experimental_transform: ai.smoothStream({ delayInMs: null }),
  }),
  "prepareStep, which changes the model, the tools and the context": (version, seen) => ({
    turns: [[call("find")]],
    tools: { find: version.ai.tool({ inputSchema: anything, execute: () => undefined }) },
    [version.context]: { steps: 0 },
    prepareStep({ stepNumber, [version.context]: context }) {
      seen.push({ ...context });
      const last = { model: modelOf(version, () => [say("From another")]), activeTools: [], system: "Be brief" };
      return { [version.context]: { steps: context.steps + 1 }, ...(stepNumber > 0 && last) };
    },
  }),
  "a large result, and the default of one step": ({ ai }) => ({
    turns: [[call("read")], [say("Never said")]],
    tools: { read: ai.tool({ inputSchema: anything, execute: () => "x".repeat(200_000) }) },
    stopWhen: undefined,
  }),
};

const FIELDS = "text content steps usage totalUsage finishReason toolResults response responseMessages output";

async function resultOf(result) {
  const read = async (field) => result[field];
  return Promise.all(FIELDS.split(" ").map((field) => read(field).catch((error) => error)));
}

async function streamed(result) {
  const streams = [result.fullStream, result.toUIMessageStream({ sendSources: true }), result.partialOutputStream];
  return [await Promise.all(streams.map(all)), await resultOf(result)];
}

const WAYS = {
  generateText: async (sdk, settings, options) =>
    resultOf(await sdk.generateText({ ...settings, ...options, prompt: "Help" })),
  streamText: async (sdk, settings, options) =>
    streamed(await sdk.streamText({ ...settings, ...options, prompt: "Help" })),
  "an agent's generate": async (sdk, settings, options, { ai }) =>
    resultOf(await agentOf(ai, sdk, settings, options).generate({ prompt: "Help", options: { tier: "gold" } })),
  "an agent's UI stream": async (sdk, settings, options, { ai }) => {
    const uiMessages = [{ id: "1", role: "user", parts: [say("Help")] }];
    const agent = agentOf(ai, sdk, settings, options);
    return (await ai.createAgentUIStreamResponse({ agent, uiMessages, options: { tier: "gold" } })).text();
  },
};

function agentOf(ai, sdk, { stopWhen, experimental_transform, ...settings }, options) {
  const agent = new ai.ToolLoopAgent({
    ...settings,
    instructions: "Be kind",
    callOptionsSchema: z.object({ tier: z.string().toUpperCase() }),
    prepareCall: ({ options, ...prepared }) => ({
      ...prepared,
      instructions: `${prepared.instructions} to ${options.tier}`,
    }),
  });
  return options ? sdk.wrapAgent(agent, options) : agent;
}

oneServer("The AI SDK, with nothing held", (api) => {
  describe.each(VERSIONS)("version $major", (version) => {
    async function outcome(program, way, options?) {
      const [seen, reported] = [[], {}];
      const { turns, ...own } = program(version, seen);
      const model = modelOf(version, (_, params) => {
        const turn = turns[model.asked.length - 1];
        return typeof turn === "function" ? turn(params) : turn;
      });
      const callbacks = CALLBACKS.split(/\s+/).map((name) => [
        name,
        ({ stepNumber, text, content, usage, chunk, toolCall, error }) => {
          reported[name] = [...(reported[name] ?? []), { stepNumber, text, content, usage, chunk, toolCall, error }];
        },
      ]);
      const settings = { model, stopWhen: version.ai.stepCountIs(9), ...Object.fromEntries(callbacks), ...own };
      const sdk = options ? version.holdshort : version.ai;
      const result = await WAYS[way](sdk, settings, options, version).catch((thrown) => ({ thrown }));
      return comparable({ result, seen, reported, asked: model.asked });
    }

    async function compare(program, way, status) {
      const [session, alone] = [newSession(api), await outcome(program, way)];
      expect(await outcome(program, way, session.options)).toEqual(alone);
      expect([alone.asked.length > 0, await session.status()]).toEqual([true, status]);
      return alone;
    }

    test.each(Object.keys(PROGRAMS))("%s", async (name) => {
      for (const way of Object.keys(WAYS))
        expect((await compare(PROGRAMS[name], way, "completed")).result.thrown).toBeUndefined();
    });

    test("an agent stops after its default of 20 steps", async () => {
      const program = ({ ai }) => ({
        turns: Array.from({ length: 30 }, (_, index) => [call("find", {}, `c${index}`)]),
        tools: { find: ai.tool({ inputSchema: anything, execute: () => "found" }) },
        onWarning() {},
      });
      const { asked } = await compare(program, "an agent's generate", "completed");
      expect([asked.length, asked[0].prompt[0].content]).toEqual([20, "Be kind to GOLD"]);
    });

    test.each(["generateText", "streamText"])("%s: a Stop cancels the session, and a timeout fails it", async (way) => {
      const silent = ({ abortSignal }) =>
        new Promise((_, reject) => {
          if (abortSignal.aborted) reject(abortSignal.reason);
          abortSignal.addEventListener("abort", () => reject(abortSignal.reason));
        });
      const stopped = () => {
        const stop = new AbortController();
        return { turns: [(params) => stop.abort() ?? silent(params)], abortSignal: stop.signal };
      };
      await compare(stopped, way, "cancelled");
      await compare(() => ({ turns: [silent], timeout: 50 }), way, "waiting");
    });
  });
});
