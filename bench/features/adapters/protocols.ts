import assert from "node:assert/strict";
import { HttpAgent } from "@ag-ui/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { recordAgent } from "../../../sdk/adapters/ag-ui.ts";
import { requireApproval } from "../../../sdk/index.ts";
import type { Row } from "../table.ts";
import { beyond, expectSteps, type Tools, texts } from "./shared.ts";

/** The official client, whose agent answers each message with the next text. */
async function agUiChat(said: string[], threadId: string, url?: string): Promise<void> {
  let turn = 0;
  const fetch = async (): Promise<Response> => {
    const [run, messageId] = [{ threadId, runId: `run-${turn}` }, `answer-${turn}`];
    const events = [
      { type: "RUN_STARTED", ...run },
      { type: "TEXT_MESSAGE_START", messageId, role: "assistant" },
      { type: "TEXT_MESSAGE_CONTENT", messageId, delta: said[turn] },
      { type: "TEXT_MESSAGE_END", messageId },
      { type: "RUN_FINISHED", ...run },
    ];
    const body = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
    return new Response(body, { headers: { "content-type": "text/event-stream" } });
  };
  const agent = new HttpAgent({ url: "http://127.0.0.1/scripted", threadId, fetch });
  if (url) recordAgent(agent, { url });
  for (; turn < said.length; turn++) {
    agent.addMessage({ id: `said-${turn}`, role: "user", content: "Go on." });
    await agent.runAgent();
  }
}

export const protocolRows: Row<Tools>[] = [
  {
    feature: "a conversation",
    via: "AG-UI",
    usual: [4, "runs"],
    only: "postgres",
    prepare(size, tools) {
      const [said, id] = [texts(size), crypto.randomUUID()];
      return () =>
        beyond(
          () => agUiChat(said, id),
          () => agUiChat(said, id, tools.url).then(() => expectSteps(tools, id, size)),
        );
    },
  },
  {
    feature: "calls",
    via: "MCP",
    usual: [5, "calls"],
    only: "postgres",
    async prepare(size, tools) {
      const client = new Client({ name: "benchmark", version: "1" });
      await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", tools.url)));
      const session_id = crypto.randomUUID();
      async function use(name: string, input: object): Promise<{ call_id: string }> {
        const { content, isError } = await client.callTool({ name, arguments: { session_id, ...input } });
        const [{ text }] = content as [{ text: string }];
        assert.ok(!isError, text);
        return JSON.parse(text);
      }
      await use("start_session", { user_context: { user_id: "u-1", originating_task: "benchmark" } });
      return async () => {
        for (const [at, result] of texts(size).entries()) {
          const call = { name: "look_up", arguments: { at } };
          const { call_id } = await use("start_call", { key: `c${at}`, call, needs_approval: false });
          await use("finish_call", { call_id, result });
        }
        await client.close();
        await expectSteps(tools, session_id, size);
      };
    },
  },
  {
    feature: "calls",
    via: "requireApproval",
    usual: [30, "calls of one session"],
    prepare(size, tools) {
      const [found, session_id] = [texts(size), crypto.randomUUID()];
      const options = { name: "look_up", url: tools.url, session_id, when: () => false, done: false };
      const lookUp = requireApproval(({ at }: { at: number }) => found[at], options);
      return async () => {
        for (let at = 0; at < size; at++) assert.equal(await lookUp({ at }), found[at]);
        await expectSteps(tools, session_id, size);
      };
    },
  },
];
