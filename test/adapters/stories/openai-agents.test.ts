import * as agents from "@openai/agents";
import { describe } from "vitest";
import { resumeRun, run } from "../../../sdk/adapters/openai-agents.ts";
import { oneServer } from "../../support/api.ts";
import { modelAnswering } from "../openai-agents-kit.ts";
import { type Driver, nextCalls, TOOLS } from "./harness.ts";
import { useLink } from "./link.ts";
import { stories } from "./stories.ts";

function agentOf(job) {
  const model = modelAnswering(
    (results) => ({
      calls: nextCalls(job, results)?.map(({ tool, args, id }) => ({ id, name: tool, args: JSON.stringify(args) })),
      text: "Done",
    }),
    job.world.spend,
  );
  const tools = Object.entries(TOOLS).map(([name, { needsApproval, schema }]) =>
    agents.tool({
      name,
      description: name,
      parameters: schema,
      needsApproval,
      execute: (args) => job.world.run(name, args),
    }),
  );
  return new agents.Agent({ name: "support", model, tools });
}

function driverOf(stream): Driver {
  const optionsOf = ({ id, state, holdshort, pipeline, budget, mostTurns = 100 }) => ({
    stream,
    context: state,
    maxTurns: mostTurns,
    ...(holdshort && { session_id: id, holdshort, pipeline, budget, inDoubtAfterMs: 0 }),
  });
  return {
    start: async (job) => (await (job.holdshort ? run : agents.run)(agentOf(job), "Help", optionsOf(job))).completed,
    resume: async (job) => (await resumeRun(agentOf(job), optionsOf(job))).completed,
    cannot: { skip: "A run cannot go on without its model's answer" },
  };
}

oneServer("Stories: the OpenAI Agents SDK", (api) => {
  const link = useLink(api);
  describe("plain", () => stories("OpenAI Agents", api, link, driverOf(false)));
  describe("streamed", () => stories("OpenAI Agents", api, link, driverOf(true)));
});
