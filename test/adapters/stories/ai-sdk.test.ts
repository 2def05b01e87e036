import { describe } from "vitest";
import { oneServer } from "../../support/api.ts";
import { call, modelOf, say, VERSIONS } from "../ai/versions.ts";
import { type Driver, nextCalls, TOOLS } from "./harness.ts";
import { useLink } from "./link.ts";
import { stories } from "./stories.ts";

const nextOf = (job, results) =>
  nextCalls(job, results)?.map(({ tool, args, id }) => call(tool, args, id)) ?? [say("Done")];

function settingsOf(version, job) {
  const tools = Object.entries(TOOLS).map(([name, { schema }]) => [
    name,
    version.ai.tool({ inputSchema: schema, execute: async (args) => job.world.run(name, args) }),
  ]);
  const gated = Object.keys(TOOLS).filter((name) => TOOLS[name].needsApproval);
  return {
    model: modelOf(version, (results) => nextOf(job, results), job.world.spend),
    ...version.withApproval(Object.fromEntries(tools), gated),
    stopWhen: version.ai.stepCountIs(job.mostTurns ?? 100),
  };
}

const optionsOf = ({ id, holdshort, pipeline, budget }) =>
  holdshort && { session_id: id, holdshort, pipeline, budget, inDoubtAfterMs: 0 };

function generating(version): Pick<Driver, "start" | "resume"> {
  const { ai, holdshort, context } = version;
  const callOf = (job) => ({ ...settingsOf(version, job), [context]: job.state, ...optionsOf(job) });
  return {
    start: (job) => (job.holdshort ? holdshort : ai).generateText({ ...callOf(job), prompt: "Help" }),
    resume: (job) => holdshort.resumeText(callOf(job)),
  };
}

function streamingAgent(version): Pick<Driver, "start" | "resume"> {
  async function run(job, method, given) {
    const prepareCall = (prepared) => ({ ...prepared, [version.context]: job.state, onError() {} });
    const agent = new version.ai.ToolLoopAgent({ ...settingsOf(version, job), prepareCall, onError() {} });
    const result = await (job.holdshort ? version.holdshort.wrapAgent(agent, optionsOf(job)) : agent)[method](given);
    for await (const part of result.fullStream) if (part.type === "error") throw part.error;
  }
  return { start: (job) => run(job, "stream", { prompt: "Help" }), resume: (job) => run(job, "resumeStream", {}) };
}

oneServer("Stories: the AI SDK", (api) => {
  const link = useLink(api);
  describe.each([
    ["6, generateText", generating(VERSIONS[0])],
    ["7, an agent that streams", streamingAgent(VERSIONS[1])],
  ])("%s", (_, runs) =>
    stories("AI SDK", api, link, {
      ...runs,
      runaway: "completed",
      cannot: { skip: "A run cannot go on without its model's answer" },
    }),
  );
});
