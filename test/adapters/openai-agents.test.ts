import * as agents from "@openai/agents";
import { MemorySession } from "@openai/agents";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { resumeRun, run } from "../../sdk/adapters/openai-agents.ts";
import { logOf, useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { CLICK, calls, newParts, PATCH, PROGRAMS, SHELL, says, untilAborted } from "./openai-agents-programs.ts";

agents.setTracingDisabled(true);
// biome-ignore lint/correctness/useHookAtTopLevel: it is not React's, and the whole file shares the server
const api = useServer(anyDatabase);

let sessions = 0;
const newSession = () => ({ session_id: `openai-${sessions++}`, holdshort: { url: api.url() } });
const reviewOf = async ({ session_id }) => api.read(`/reviews/${(await api.session(session_id)).review_id}`);
const decide = async (own, action, more?) => api.decided((await reviewOf(own)).review_id, action, more);

/** All that a program can observe of its run. */
async function observe(start, program, own) {
  const parts = newParts();
  const [agent, options] = program(parts);
  const events = [];
  const outcome = await start(agent, "Help", { ...options, ...own })
    .then(async (result) => {
      if (own.stream) for await (const { type, name, data } of result) events.push([type, name, data?.type]);
      await result.completed;
      const { history, lastAgent, state, toolInputGuardrailResults, inputGuardrailResults, cancelled } = result;
      const finalOutput = cancelled ? undefined : result.finalOutput;
      const guardrails = [toolInputGuardrailResults, inputGuardrailResults];
      return { finalOutput, history, agent: lastAgent.name, usage: state.usage, guardrails, events };
    })
    .catch((error) => ({ thrown: [error.constructor.name, error.message] }));
  return { outcome, seen: parts.seen, context: options?.context, memory: await options?.session?.getItems() };
}

describe.each([false, true])("a program does as it does without Holdshort (stream: %s)", (stream) => {
  test.concurrent.for(Object.entries(PROGRAMS))("with %s", async ([, [status, program]], { expect }) => {
    const own = { ...newSession(), stream };
    const alone = await observe(agents.run, program, { stream });
    expect("thrown" in alone.outcome).toBe(status === "waiting" || (status === "cancelled" && !stream));
    expect(await observe(run, program, own)).toEqual(alone);
    expect((await api.session(own.session_id)).status).toBe(status);
  });
});

/** Its model calls `act`, and then a tool that needs approval. */
function pausingAfter(parts, execute, more?) {
  const tools = [parts.tool("act", execute, more), parts.tool("pay", undefined, { needsApproval: true })];
  return parts.agent([calls("act"), calls("pay")], { tools });
}

test.each([
  [{}, "Tool 'act' timed out after 1ms."],
  [{ timeoutErrorFunction: () => "Too slow" }, "Too slow"],
])("a call that runs out of time has failed, and a replay shows what the model saw: %o", async (more, text) => {
  const [parts, own] = [newParts(), newSession()];
  const agent = pausingAfter(parts, untilAborted, { timeoutMs: 1, ...more });
  await run(agent, "Help", own);
  const { review_id } = await reviewOf(own);
  const reverted = await api.decide(review_id, "retry", { revert_to: 0 });
  expect(reverted.body).toMatchObject({ code: "effects_undecided", effects: [{ name: "act" }] });
  await decide(own, "approve");
  await resumeRun(agent, own);
  expect([parts.told()[0].text, parts.ran()]).toEqual([text, ["ran act", "ran pay"]]);
  const { step_log } = await api.session(own.session_id);
  expect(step_log[0]).toMatchObject({ status: "failed", error: { message: "Tool 'act' timed out after 1ms." } });
});

test("a timeout that raises goes to a person, whose answer stands for the late result", async () => {
  const [parts, own] = [newParts(), newSession()];
  const more = { timeoutMs: 1, outputSchema: z.object({ sum: z.number() }) };
  const agent = parts.using(untilAborted, more);
  await expect(run(agent, "Help", own)).rejects.toThrow(agents.ToolTimeoutError);
  expect(await reviewOf(own)).toMatchObject({ agent: "support/act", actions: ["approve", "retry", "reject"] });
  await decide(own, "approve", { answer: { sum: 5 } });
  await resumeRun(agent, own);
  expect([parts.told()[0].text, parts.ran()]).toEqual(['{"sum":5}', ["ran act"]]);
  expect(logOf(await api.session(own.session_id))[0]).toBe("support/act failed");
});

test("a shell, an editor and a computer each wait for approval, and run once or not at all", async () => {
  const [parts, own] = [newParts(), newSession()];
  const agent = parts.agent([SHELL, CLICK, PATCH], { tools: parts.localTools({ needsApproval: true }) });
  await run(agent, "Help", own);
  expect((await reviewOf(own)).call).toEqual({ name: "shell", arguments: SHELL.action, allow: ["approve", "skip"] });
  for (const action of ["approve", "approve", "skip"]) {
    await decide(own, action, { note: "Keep it" });
    await resumeRun(agent, own);
  }
  expect(parts.ran()).toEqual(["ran ls", "ran click", "ran screenshot"]);
  expect(parts.told()).toMatchObject([{ stdout: "a.txt" }, { data: "data:image/png;base64,AAAA" }, "Keep it"]);
  expect((await api.session(own.session_id)).status).toBe("completed");
});

test.each([false, true])("OpenAI's own session gets each item of a resumed run once (stream: %s)", async (stream) => {
  async function memoryAfter(needsApproval, sum) {
    const [parts, session] = [newParts(), new MemorySession({ initialItems: [says("Hello")] })];
    const own = { ...newSession(), session, stream };
    const pay = parts.tool("pay", (given) => `paid ${given.sum}`, {
      needsApproval,
      parameters: z.object({ sum: z.number() }),
    });
    const agent = parts.agent([calls("act"), calls("pay", { sum })], { tools: [parts.tool("act"), pay] });
    await (await run(agent, "Help", own)).completed;
    if (needsApproval) await decide(own, "approve", { answer: { sum: 40 } });
    for (const _ of ["once", "again"]) await (await resumeRun(agent, own)).completed;
    return [await session.getItems(), parts.seen.at(-1)];
  }
  expect(await memoryAfter(true, 90)).toEqual(await memoryAfter(false, 40));
});

test("a streaming model that wraps one which is also used by itself is recorded once", async () => {
  const [parts, own] = [newParts(), { ...newSession(), stream: true }];
  const inner = pausingAfter(parts);
  await (await run(inner, "Help", { ...newSession(), stream: true })).completed;
  const model = {
    getResponse: inner.model.getResponse,
    async *getStreamedResponse(request) {
      yield* inner.model.getStreamedResponse(request);
    },
  };
  await (await run(inner.clone({ model }), "Help", own)).completed;
  expect((await reviewOf(own)).data.call_id).toBe("support1");
});

test("leaving a stream is a Stop", async () => {
  const [parts, own] = [newParts(), { ...newSession(), stream: true }];
  const result = await run(pausingAfter(parts, untilAborted), "Help", own);
  for await (const { name } of result) if (name === "tool_called") break;
  await result.completed;
  expect(await api.session(own.session_id)).toMatchObject({ status: "cancelled", review_ids: [] });
});

test("a run that is out of turns says that a retry needs more of them", async () => {
  const [parts, own] = [newParts(), newSession()];
  const agent = parts.agent([calls("act")], { tools: [parts.tool("act")] });
  await expect(run(agent, "Help", { ...own, maxTurns: 1 })).rejects.toThrow(/exceeded$/);
  const { review_id, error } = await reviewOf(own);
  expect(error).toMatchObject({ type: "MaxTurnsExceededError", message: expect.stringContaining("raises maxTurns") });
  await api.decided(review_id, "retry");
  await resumeRun(agent, { ...own, maxTurns: 2 });
  expect((await api.session(own.session_id)).status).toBe("completed");
});
