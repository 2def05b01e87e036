import assert from "node:assert/strict";
import { Client as McpClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { StepAnswer, StepBatchAnswer } from "../../core/protocol/steps.ts";
import { messages } from "./inputs.ts";
import { all, each, fresh, setUp, times, user_context } from "./kit.ts";
import { table } from "./table.ts";

const stepsOf = (count: number) =>
  messages(count).map((message) => ({ agent: "talk", status: "passed" as const, output: { message } }));

/** What agents write without a worker. */
export const steps = table({
  setUp,
  rows: [
    {
      feature: "steps",
      via: "REST",
      usual: [20, "steps"],
      async prepare(size, kit) {
        const path = `/sessions/${await kit.start()}/steps`;
        return async () => {
          for (const [index, step] of stepsOf(size).entries())
            assert.equal((await kit.rest<StepAnswer>("POST", path, step)).seq, index + 1);
        };
      },
    },
    {
      feature: "steps",
      via: "SDK",
      usual: [20, "steps"],
      async prepare(size, kit) {
        const id = await kit.start();
        return async () => {
          for (const [index, step] of stepsOf(size).entries())
            assert.equal((await kit.client.sessions.step(id, step)).seq, index + 1);
        };
      },
    },
    {
      feature: "steps",
      via: "MCP",
      usual: [10, "steps"],
      async prepare(size, kit) {
        const session_id = await kit.start();
        const mcp = new McpClient({ name: "bench", version: "1" });
        await mcp.connect(new StreamableHTTPClientTransport(new URL(`${kit.url}/mcp`)));
        return async () => {
          for (const step of stepsOf(size))
            assert.ok(!(await mcp.callTool({ name: "record_step", arguments: { session_id, ...step } })).isError);
          await mcp.close();
        };
      },
    },
    {
      feature: "batches",
      via: "REST",
      usual: [100, "steps of ten sessions"],
      async prepare(size, kit) {
        const ids = await each(10, () => kit.start());
        const steps = stepsOf(100).map((step, index) => ({ session_id: ids[index % 10], step }));
        return async () => {
          for (let sent = 0; sent < size; sent += 100) {
            const { results } = await kit.rest<StepBatchAnswer>("POST", "/steps", { steps });
            assert.equal(results.filter(({ status }) => status === 201).length, 100);
          }
        };
      },
    },
    {
      feature: "a wide step",
      via: "SDK",
      usual: [2000, "keys"],
      async prepare(size, kit) {
        const id = await kit.start();
        const output = Object.fromEntries(times(size, (index) => [`größe_${index}`, index]));
        return async () =>
          assert.equal((await kit.client.sessions.step(id, { agent: "fill", status: "passed", output })).seq, 1);
      },
    },
    {
      feature: "effects",
      via: "SDK",
      usual: [20, "effects"],
      async prepare(size, kit) {
        const id = await kit.start();
        return async () => {
          for (const [index, result] of messages(size).entries()) {
            const effect = { agent: "book", name: `reserve ${index}`, result };
            assert.equal((await kit.client.sessions.recordEffect(id, effect)).seq, index + 1);
          }
        };
      },
    },
    {
      feature: "handoffs",
      via: "REST",
      usual: [10, "handoffs"],
      prepare: (size, kit) => async () => {
        const session_id = fresh();
        for (const [step_index, message] of messages(size).entries()) {
          const agent_metadata = { source_agent: "talk", handoff_timestamp: new Date(), step_index };
          const object = { session_id, user_context, agent_metadata, payload: { message } };
          const { step_log } = await kit.rest<{ step_log: unknown[] }>("POST", "/handoffs?to=talk", object);
          assert.equal(step_log.length, step_index + 1);
        }
      },
    },
    {
      feature: "a long envelope",
      via: "SDK",
      usual: [200, "steps, handed on twice"],
      prepare(size, { client }) {
        const step_log = times(size, (step_index) => ({ agent: "talk", status: "passed", step_index }));
        const payload = { messages: messages(size) };
        const envelope = { session_id: fresh(), pipeline_version: "1", user_context, step_log, payload };
        return async () => {
          await client.handoffs.send({ ...envelope, step_log: step_log.slice(0, size / 2) });
          assert.equal((await client.handoffs.send(envelope)).step_log.length, size);
        };
      },
    },
    {
      feature: "delegations",
      via: "SDK",
      usual: [5, "delegations of one session"],
      async prepare(size, kit) {
        const { delegations } = kit.client;
        const id = await kit.start({ payload: { order: messages(3) } });
        const task = { paths: ["/order"], agent: "writer", target: "Mail", intent: "Tell the customer" };
        return async () => {
          for (const [index, artifact] of messages(size).entries()) {
            const delegation = await delegations.create(id, { ...task, into: `reply_${index}` });
            assert.equal((await delegations.returnArtifact(delegation, { artifact })).status, "merged");
          }
        };
      },
    },
    {
      feature: "listing delegations after an edit",
      via: "SDK",
      usual: [10, "delegations"],
      repeats: true,
      async prepare(size, kit) {
        const { delegations, sessions } = kit.client;
        const id = await kit.start({ payload: { order: 1 } });
        for (const step of stepsOf(size)) {
          await delegations.create(id, { paths: ["/order"], agent: "writer", into: "mail", target: "A", intent: "B" });
          await sessions.step(id, step);
        }
        await sessions.change(id, { expected_seq: size, patch: [{ op: "replace", path: "/order", value: 2 }] });
        return async () =>
          assert.equal((await all(delegations.list(id))).filter(({ status }) => status === "stale").length, size);
      },
    },
    {
      feature: "external ids",
      via: "SDK",
      usual: [10, "ids"],
      async prepare(size, kit) {
        const { externalIds } = kit.client;
        const id = await kit.start();
        return async () => {
          await each(size, async (index) => {
            await externalIds.set(id, `system-${index}`, id);
            assert.equal((await externalIds.find(`system-${index}`, id)).session_id, id);
          });
        };
      },
    },
  ],
});
