import assert from "node:assert/strict";
import * as openai from "@openai/agents";
import * as ai from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { z } from "zod";
import { generateText, resumeText } from "../../../sdk/adapters/ai.ts";
import { resumeRun, run } from "../../../sdk/adapters/openai-agents.ts";
import type { Row } from "../table.ts";
import { approveOpen, beyond, expectSteps, type Tools, texts } from "./shared.ts";

openai.setTracingDisabled(true);

interface Options {
  session_id: string;
  holdshort: { url: string };
}

/** An agent that looks each of `found` up with a tool, and then answers "Done". Without options it is not recorded. */
type Framework = (
  found: string[],
  needsApproval: boolean,
) => { start(prompt: string, options?: Options): Promise<unknown>; resume(options: Options): Promise<unknown> };

const place = z.object({ at: z.number() });

const aiSdk: Framework = (found, needsApproval) => {
  const model = new MockLanguageModelV3({
    async doGenerate({ prompt }) {
      const at = prompt.filter(({ role }) => role === "tool").length;
      const call = { type: "tool-call", toolCallId: `c${at}`, toolName: "look_up", input: `{"at":${at}}` } as const;
      return {
        content: [at < found.length ? call : { type: "text", text: "Done" }],
        finishReason: { unified: at < found.length ? "tool-calls" : "stop", raw: undefined },
        usage: {
          inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
          outputTokens: { total: 1, text: 1, reasoning: 0 },
        },
        warnings: [],
      };
    },
  });
  const tools = { look_up: ai.tool({ inputSchema: place, needsApproval, execute: async ({ at }) => found[at] }) };
  const settings = { model, tools, stopWhen: ai.stepCountIs(found.length + 1) };
  return {
    start: (prompt, options) =>
      options ? generateText({ ...settings, ...options, prompt }) : ai.generateText({ ...settings, prompt }),
    resume: async (options) => (await resumeText({ ...settings, ...options })).text,
  };
};

const openAiAgents: Framework = (found, needsApproval) => {
  const model: openai.Model = {
    async getResponse({ input }) {
      const at = [input].flat().filter((item) => Object(item).type === "function_call_result").length;
      const item: openai.AgentOutputItem =
        at < found.length
          ? { type: "function_call", callId: `c${at}`, name: "look_up", arguments: `{"at":${at}}` }
          : {
              type: "message",
              role: "assistant",
              status: "completed",
              content: [{ type: "output_text", text: "Done" }],
            };
      return { usage: new openai.Usage(), output: [item] };
    },
    getStreamedResponse() {
      throw new Error("No row streams");
    },
  };
  const tool = openai.tool({
    name: "look_up",
    description: "",
    parameters: place,
    needsApproval,
    execute: ({ at }) => found[at],
  });
  const agent = new openai.Agent({ name: "agent", model, tools: [tool] });
  const maxTurns = found.length + 1;
  return {
    start: (prompt, options) =>
      options ? run(agent, prompt, { ...options, maxTurns }) : openai.run(agent, prompt, { maxTurns }),
    resume: async (options) => (await resumeRun(agent, { ...options, maxTurns })).finalOutput,
  };
};

const newSession = ({ url }: Tools): Options => ({ session_id: crypto.randomUUID(), holdshort: { url } });

function rowsOf(via: string, framework: Framework): Row<Tools>[] {
  return [
    {
      feature: "tool calls",
      via,
      usual: [5, "calls"],
      only: "postgres",
      prepare(size, tools) {
        const [{ start }, options] = [framework(texts(size), false), newSession(tools)];
        return () =>
          beyond(
            () => start("Help"),
            () => start("Help", options).then(() => expectSteps(tools, options.session_id, size)),
          );
      },
    },
    {
      feature: "approved runs",
      via,
      usual: [2, "runs of one session"],
      only: "postgres",
      prepare: (size, tools) => async () => {
        const options = newSession(tools);
        for (const text of texts(size)) {
          const { start, resume } = framework([text], true);
          await start(text, options);
          await approveOpen(tools, options.session_id);
          assert.equal(await resume(options), "Done");
        }
      },
    },
  ];
}

export const agentRows = [...rowsOf("AI SDK", aiSdk), ...rowsOf("OpenAI Agents", openAiAgents)];
