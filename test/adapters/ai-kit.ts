import { stepCountIs, tool } from "ai";
import { convertArrayToReadableStream, MockLanguageModelV3 } from "ai/test";
import { z } from "zod";
import { generateText, resumeStream, resumeText, streamText } from "../../sdk/adapters/ai.ts";

function modelOf(script) {
  async function doGenerate({ prompt }) {
    const results = prompt.flatMap(({ role, content }) => (role === "tool" ? content : []));
    const { calls, text } = script.answer(results.map(({ output }) => output.value ?? output.reason));
    return {
      content: calls?.map(({ id, name, args }) => ({
        type: "tool-call",
        toolCallId: id,
        toolName: name,
        input: args,
      })) ?? [{ type: "text", text }],
      finishReason: { unified: calls ? "tool-calls" : "stop" },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    };
  }
  async function doStream(call) {
    const { content, ...finish } = await doGenerate(call);
    const parts = content.flatMap((part) =>
      part.type === "text"
        ? [
            { type: "text-start", id: "t" },
            ...[part.text.slice(0, 2), part.text.slice(2)].map((delta) => ({ type: "text-delta", id: "t", delta })),
            { type: "text-end", id: "t" },
          ]
        : part,
    );
    return { stream: convertArrayToReadableStream([...parts, { type: "finish", ...finish }]) };
  }
  return new MockLanguageModelV3({ doGenerate, doStream });
}

function settingsOf(script, { context, ...options } = {}) {
  const tools = Object.entries(script.tools).map(([name, { sub, schema = z.object({}), execute, ...more }]) => [
    name,
    tool({
      inputSchema: schema,
      execute: async (args, { experimental_context }) =>
        sub
          ? (await (sub.streams ? streamText : generateText)({ ...settingsOf(sub), prompt: "go", onError() {} })).text
          : execute(args, experimental_context),
      ...more,
    }),
  ]);
  const own = { agent: script.name, experimental_context: context, stopWhen: stepCountIs(200) };
  return { model: modelOf(script), tools: Object.fromEntries(tools), ...own, ...options };
}

/** Drives a script with the real SDK, and gives its last text, or nothing if it paused. */
export function aiSdk(stream) {
  async function textOf(call, settings) {
    const errors = [];
    const result = await call(stream ? { ...settings, onError: ({ error }) => errors.push(error) } : settings);
    await result.consumeStream?.();
    if (errors.length > 0) throw errors[0];
    return result.text;
  }
  return {
    start: (script, options, prompt) =>
      textOf(stream ? streamText : generateText, { ...settingsOf(script, options), prompt }),
    /** For a tool that runs a sub-agent itself. */
    subAgent(script) {
      const settings = settingsOf(script);
      return async (prompt) => (await generateText({ ...settings, prompt })).text;
    },
    resume: (script, options) => textOf(stream ? resumeStream : resumeText, settingsOf(script, options)),
  };
}
