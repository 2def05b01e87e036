import { inspect } from "node:util";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { toNative } from "../../../core/json/plain.ts";
import { createMcpServer } from "../../../sdk/adapters/mcp.ts";
import { CONTEXT, oneServer } from "../../support/api.ts";
import { connect } from "../mcp/clients.ts";
import { CHECK, type Driver, type Job, TOOLS } from "./harness.ts";
import { useLink } from "./link.ts";
import { stories } from "./stories.ts";

/** A model knows its other tools' results only as text. */
const resultOf = ({ world }: Job, tool, args) => {
  const result = world.run(tool, args);
  return typeof result === "string" ? result : inspect(result);
};

/** An agent that does what the tools' descriptions and hints say, and ends its turn whenever it has to wait. */
async function agent(job: Job, isNewMessage = false) {
  const { id: session_id, plan, world, state, holdshort, pipeline, budget, mostTurns } = job;
  if (!holdshort) return world.finish(plan.flat().map(({ tool, args }) => resultOf(job, tool, args)));
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createMcpServer({ ...holdshort, pipeline, budget }).connect(far);
  const { call } = await connect(near);
  job.died.addEventListener("abort", () => near.close());
  async function use(name, input) {
    const { isError, value } = await call(name, { session_id, ...input });
    if (isError) throw new Error(value.detail);
    return value;
  }
  // What a model would see in its own conversation.
  world.chat ??= { messages: 0, waiting: new Set() };
  const { chat } = world;

  async function make({ tool, args }, key) {
    const asked = { key, call: { name: tool, arguments: args }, needs_approval: TOOLS[tool].needsApproval };
    const { status, call_id, ...told } = await use("start_call", { ...asked, wait_seconds: 0 });
    if (status === "running")
      return new Promise((again) => setTimeout(again, 100)).then(() => make({ tool, args }, key));
    if (status === "waiting") return void chat.waiting.add(call_id);
    if (status !== "run") return told.result ?? told.reason;
    const result = resultOf(job, tool, toNative(told.arguments));
    await use("finish_call", { call_id, result });
    return result;
  }

  const first = (await call("get_state", { session_id })).isError;
  const { status, payload, step_log, decision, epoch } = first
    ? await use("start_session", { user_context: CONTEXT, payload: state })
    : await use("get_state", {});
  if (status !== "running" && status !== "waiting") return;
  const step = (more) =>
    use("record_step", { agent: "agent", status: "passed", epoch, usage: world.spend(), duration_ms: 5, ...more });
  const fail = (name, message) => step({ agent: name, status: "failed", error: { message } });
  if (isNewMessage) {
    chat.messages += 1;
    for (const call_id of chat.waiting) await use("withdraw_call", { call_id });
  }

  const results = [];
  for (const [turn, calls] of plan.entries()) {
    if (turn === mostTurns) return fail("agent", "Too many turns");
    if (calls !== CHECK) {
      results.push(...(await Promise.all(calls.map((one, at) => make(one, `${chat.messages}.${turn}.${at}`)))));
      if (results.includes(undefined)) return;
      continue;
    }
    const last = step_log.findLast((one) => one.agent === CHECK);
    if (last && (last.status !== "failed" || decision.action === "approve")) continue;
    try {
      world.check(payload.card);
    } catch (error) {
      return fail(CHECK, error.message);
    }
    await step({ agent: CHECK });
  }
  world.finish(results);
  await step({ done: true });
}

const driver: Driver = { start: agent, resume: agent, sayMore: (job) => agent(job, true), reportsTokensLate: true };

oneServer("Stories: MCP", (api) => stories("MCP", api, useLink(api), driver));
