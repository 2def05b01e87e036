import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";
import { MemorySaver } from "@langchain/langgraph";
import { createAgent, createMiddleware, humanInTheLoopMiddleware, tool } from "langchain";
import { z } from "zod";
import { HoldshortSaver, resumeGraph, watchGraph } from "../../../sdk/adapters/langgraph.ts";
import { oneServer } from "../../support/api.ts";
import { CHECK, type Driver, TOOLS } from "./harness.ts";
import { useLink } from "./link.ts";
import { stories } from "./stories.ts";

let callIds = 0;

/** The results since the last thing that the user said, in the order of their calls. */
function resultsIn(messages) {
  const since = messages.slice(messages.findLastIndex(({ type }) => type === "human"));
  const numberOf = ({ tool_call_id }) => Number(tool_call_id.slice("call-".length));
  return since.filter(({ type }) => type === "tool").sort((a, b) => numberOf(a) - numberOf(b));
}

/** The turns of the plan that are still to come. */
function turnsLeft(plan, messages) {
  let done = resultsIn(messages).length;
  return plan.filter((turn) => {
    if (turn === CHECK) return done <= 0;
    done -= turn.length;
    return done < 0;
  });
}

/** A model that follows the plan. Like a real one, it makes new ids each time. */
function modelOf({ plan, world }) {
  return new (class extends BaseChatModel {
    _llmType() {
      return "planned";
    }
    bindTools = () => this;
    async _generate(messages) {
      const calls = turnsLeft(plan, messages).find((turn) => turn !== CHECK);
      if (!calls) world.finish(resultsIn(messages).map(({ content }) => content));
      const tool_calls = calls?.map(({ tool, args }) => ({ id: `call-${callIds++}`, name: tool, args }));
      return {
        generations: [
          {
            text: "",
            message: new AIMessage({ content: calls ? "" : "Done", tool_calls, usage_metadata: world.spend() }),
          },
        ],
      };
    }
  })({});
}

function agentOf(job) {
  const { plan, world, holdshort, pipeline, budget, stalledAfterMs } = job;
  const tools = Object.entries(TOOLS).map(([name, { schema }]) =>
    tool((args) => world.run(name, args), { name, description: name, schema }),
  );
  const check = createMiddleware({
    name: "check",
    stateSchema: z.object({ card: z.string() }),
    beforeModel: ({ messages, card }) => (turnsLeft(plan, messages)[0] === CHECK ? world.check(card) : undefined),
  });
  const interruptOn = { refund: { allowedDecisions: ["approve", "edit", "reject", "respond"] } };
  const agent = createAgent({
    model: modelOf(job),
    tools,
    middleware: [check, humanInTheLoopMiddleware({ interruptOn, editNotice: null })],
    checkpointer: holdshort
      ? new HoldshortSaver({ ...holdshort, pipeline, budget, stalledAfterMs })
      : new MemorySaver(),
  });
  return holdshort ? watchGraph(agent) : agent;
}

// A turn is four nodes: the check, the model, the approval and the tools.
const configOf = ({ id, mostTurns = 100 }) => ({ configurable: { thread_id: id }, recursionLimit: 4 * mostTurns });

const driver: Driver = {
  start: (job) => agentOf(job).invoke({ messages: [{ role: "user", content: "Help" }], ...job.state }, configOf(job)),
  resume: (job) => resumeGraph(agentOf(job), configOf(job)),
  stepsPerTurn: 4,
};

oneServer("Stories: LangGraph", (api) => stories("LangGraph", api, useLink(api), driver));
