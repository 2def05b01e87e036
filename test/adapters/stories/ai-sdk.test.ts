import * as ai from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { generateText, resumeText } from "../../../sdk/adapters/ai.ts";
import { oneServer } from "../../support/api.ts";
import { CHECK, type Driver, TOOLS } from "./harness.ts";
import { useLink } from "./link.ts";
import { stories } from "./stories.ts";

let callIds = 0;

/** A model that follows the plan from the last thing that the user said. Like a real one, it makes new ids each time. */
function modelOf({ plan, world, state }) {
  async function doGenerate({ prompt }) {
    const since = prompt.slice(prompt.findLastIndex(({ role }) => role === "user"));
    const results = since.flatMap(({ role, content }) => (role === "tool" ? content : []));
    let done = 0;
    const calls = plan.find((turn) => {
      if (turn !== CHECK) done += turn.length;
      else if (done === results.length) world.check(state.card);
      return done > results.length;
    });
    if (!calls) world.finish(results.map(({ output }) => output.value ?? output.reason));
    return {
      content: calls?.map(({ tool, args }) => ({
        type: "tool-call",
        toolCallId: `call-${callIds++}`,
        toolName: tool,
        input: JSON.stringify(args),
      })) ?? [{ type: "text", text: "Done" }],
      finishReason: { unified: calls ? "tool-calls" : "stop" },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    };
  }
  return new MockLanguageModelV3({ doGenerate });
}

function settingsOf(job) {
  const { id, world, state, holdshort, pipeline, mostTurns = 100 } = job;
  const tools = Object.entries(TOOLS).map(([name, { needsApproval, schema }]) => [
    name,
    ai.tool({ inputSchema: schema, needsApproval, execute: async (args) => world.run(name, args) }),
  ]);
  return {
    model: modelOf(job),
    tools: Object.fromEntries(tools),
    stopWhen: ai.stepCountIs(mostTurns),
    experimental_context: state,
    ...(holdshort && { session_id: id, holdshort, pipeline, inDoubtAfterMs: 0 }),
  };
}

const driver: Driver = {
  start: (job) => (job.holdshort ? generateText : ai.generateText)({ ...settingsOf(job), prompt: "Help" }),
  resume: (job) => resumeText(settingsOf(job)),
  runaway: "completed",
  cannot: { skip: "A run cannot go on without its model's answer" },
};

oneServer("Stories: the AI SDK", (api) => stories(api, useLink(api), driver));
