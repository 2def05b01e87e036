import { Agent, handoff, Runner, setTracingDisabled, tool, Usage } from "@openai/agents";
import { resumeRun, run } from "../../sdk/adapters/openai-agents.ts";

setTracingDisabled(true);

/** `answer` is given the results so far, and gives calls or a text. */
export function modelAnswering(answer, spend?) {
  async function getResponse({ input }) {
    const results = [input].flat().filter((item) => item.type === "function_call_result");
    const { calls, text } = answer(results.map(({ output }) => output.text));
    const output = calls?.map(({ id, name, args }) => ({
      type: "function_call",
      callId: id,
      name,
      arguments: args,
    })) ?? [{ type: "message", role: "assistant", status: "completed", content: [{ type: "output_text", text }] }];
    return { usage: new Usage(spend?.()), output };
  }
  async function* getStreamedResponse(request) {
    yield { type: "response_started" };
    yield { type: "response_done", response: { id: "r", ...(await getResponse(request)) } };
  }
  return { getResponse, getStreamedResponse };
}

export function agentOf(script) {
  const tools = Object.entries(script.tools).map(([name, { sub, schema, execute, ...more }]) =>
    sub
      ? agentOf(sub).asTool({ toolName: name, toolDescription: name, onStream: sub.streams ? () => {} : undefined })
      : tool({
          name,
          description: name,
          parameters: schema,
          execute: (args, { context }) => execute(args, context),
          ...more,
        }),
  );
  const handoffs = script.handsOffTo ? [handoff(agentOf(script.handsOffTo), { onHandoff: script.onHandoff })] : [];
  return new Agent({
    name: script.name,
    model: modelAnswering((results) => script.answer(results)),
    tools,
    handoffs,
    ...script.settings,
  });
}

/** Drives a script with the real SDK, and gives its last text, or nothing if it paused. */
export function openAiAgents(stream) {
  async function textOf(started) {
    const result = await started;
    if (stream) {
      for await (const _ of result);
      await result.completed;
    }
    return result.interruptions.length > 0 ? "" : result.finalOutput;
  }
  return {
    start: (script, options, prompt) => textOf(run(agentOf(script), prompt, { ...options, stream, maxTurns: 200 })),
    /** For a tool that runs a sub-agent itself. */
    subAgent(script) {
      const agent = agentOf(script);
      return async (prompt) => (await new Runner().run(agent, prompt)).finalOutput;
    },
    resume: (script, options) => textOf(resumeRun(agentOf(script), { ...options, stream, maxTurns: 200 })),
  };
}
