import { recordAgent } from "../../../sdk/adapters/ag-ui.ts";
import { createClient } from "../../../sdk/client.ts";
import { oneServer } from "../../support/api.ts";
import { CONFIRM, calling, FINISHED, interrupted, resultOf, STARTED, scriptedAgent } from "../ag-ui-support.ts";
import { CHECK, type Driver, TOOLS, until } from "./harness.ts";
import { useLink } from "./link.ts";
import { stories } from "./stories.ts";

let ids = 0;

/** AG-UI gives a run's usage by model. */
function usageOf({ world }) {
  const { input_tokens, output_tokens } = world.spend();
  return [
    { model: "small", inputTokens: input_tokens },
    { model: "large", outputTokens: output_tokens },
  ];
}

/** The recorder cannot hold a stream up, only end it. So this tool outlasts its writes, and never ends past the budget. */
async function slowTool({ id, holdshort, world }) {
  const { sessions } = createClient(holdshort);
  const isRecorded = ({ step_log }) => step_log.filter(({ status }) => status === "passed").length >= world.ran.length;
  const session = await until(() => sessions.get(id).then((now) => isRecorded(now) && now));
  if (session.over_budget) await new Promise(() => {});
}

/** An agent that keeps nothing between runs, and follows the plan from the last thing that the user said. */
async function* follow(job, { messages, state, resume = [] }) {
  const { plan, world, mostTurns = 100 } = job;
  const asked = messages.findLastIndex(({ role }) => role === "user");
  const done = messages.filter(({ role }) => role === "tool");
  const results = new Map(done.map(({ toolCallId, content }) => [toolCallId, JSON.parse(content)]));
  const callsIn = (some) => some.flatMap(({ toolCalls = [] }) => toolCalls);
  const order = callsIn(messages.slice(asked)).map(({ id }) => id);
  function answer(id, value) {
    const content = JSON.stringify(value);
    results.set(id, JSON.parse(content));
    return resultOf(id, content);
  }

  // A call that was cut off before it ran is forgotten.
  if (job.budget) order.splice(0, order.length, ...order.filter((id) => results.has(id)));
  const open = job.budget ? [] : callsIn(messages).filter(({ id }) => !results.has(id));
  if (String(open.map(({ id }) => `about-${id}`).sort()) !== String(resume.map((one) => one.interruptId).sort()))
    throw new Error("A resume must address each open interrupt, and no other");
  for (const { id, function: called } of open) {
    const { payload, metadata } = resume.find(({ interruptId }) => interruptId === `about-${id}`);
    const args = payload?.editedArgs ?? JSON.parse(called.arguments);
    yield answer(id, payload?.approved ? world.run(called.name, args) : `Denied: ${metadata?.reason}`);
  }
  let [planned, turns] = [0, 0];
  for (const turn of plan) {
    if (turn !== CHECK) planned += turn.length;
    else if (planned === order.length) world.check(state.card);
    if (planned <= order.length) continue;
    if (++turns > mostTurns) throw new Error("Too many turns");
    const interrupts = [];
    for (const { tool, args } of turn) {
      const id = `call-${ids++}`;
      order.push(id);
      yield* calling(id, tool, JSON.stringify(args));
      if (job.budget) await slowTool(job);
      if (!TOOLS[tool].needsApproval) yield answer(id, world.run(tool, args));
      else interrupts.push({ id: `about-${id}`, reason: "tool_call", toolCallId: id, responseSchema: CONFIRM });
    }
    if (interrupts.length > 0) return yield interrupted(...interrupts);
  }
  world.finish(order.map((id) => results.get(id)));
  yield FINISHED;
}

function frontEnd(job) {
  async function* run(input) {
    yield STARTED;
    try {
      for await (const event of follow(job, input))
        yield event.type === "RUN_FINISHED" ? { ...event, usage: usageOf(job) } : event;
    } catch ({ message }) {
      yield { type: "RUN_ERROR", message, usage: usageOf(job) };
    }
  }
  const agent = scriptedAgent(job.id, run, { initialState: job.state });
  const stalledAfterMs = job.stalledAfterMs && 1000;
  const options = { ...job.holdshort, pipeline: job.pipeline, budget: job.budget, stalledAfterMs };
  return { agent, recording: job.holdshort && recordAgent(agent, options) };
}

async function say(job, earlier = []) {
  const { agent } = frontEnd(job);
  agent.setMessages([...earlier, { id: `said-${ids++}`, role: "user", content: "Help" }]);
  const failures = [];
  await agent.runAgent({}, { onRunErrorEvent: ({ event }) => void failures.push(event.message) });
  if (failures.length > 0) throw new Error(failures[0]);
}

const driver: Driver = {
  start: say,
  resume: (job) => frontEnd(job).recording.resume({ signal: job.died }),
  sayMore: async (job) => say(job, (await createClient(job.holdshort).sessions.get(job.id)).payload.messages),
  stop: async (job) => frontEnd(job).agent.abortRun(),
  isConversation: true,
  reportsTokensLate: true,
  cannot: { answer: "A resume says yes or no, and has no place for a result" },
};

oneServer("Stories: AG-UI", (api) => stories("AG-UI", api, useLink(api), driver));
