import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { Agent } from "@openai/agents";
import { expect, test } from "vitest";
import { Keeper } from "../../sdk/adapters/engines/keeper.ts";
import { createMcpServer } from "../../sdk/adapters/mcp.ts";
import { resumeRun } from "../../sdk/adapters/openai-agents.ts";
import { pipeline } from "../../sdk/index.ts";
import { mockServer } from "../sdk-fixtures/helpers.ts";

const flow = (options) => pipeline("p", options).stage("a", { run() {} });

// test/package/sdk.test.ts takes the other adapters through a whole review, where there is no other way to send.
test.each([
  ["a worker", (options) => flow(options).work().done],
  ["a replay", (options) => flow(options).replay("s")],
  ["OpenAI Agents", (holdshort) => resumeRun(new Agent({ name: "a" }), { session_id: "s", holdshort })],
  ["Temporal and Restate", (options) => new Keeper(options).look({ session_id: "s", key: "k" })],
  [
    "MCP",
    async (options) => {
      const [near, far] = InMemoryTransport.createLinkedPair();
      const client = new Client({ name: "test", version: "1" });
      await Promise.all([createMcpServer(options).connect(far), client.connect(near)]);
      return JSON.stringify(await client.callTool({ name: "list_sessions", arguments: {} }));
    },
  ],
])("the option `fetch` carries the requests of %s", async (_name, use) => {
  const refusal = (detail) => JSON.stringify({ code: "forbidden", detail });
  const { url } = await mockServer((_request, response) => response.writeHead(403).end(refusal("Sent past it")));
  const fetch = async () => new Response(refusal("Sent through it"), { status: 403 });
  expect(await use({ url, fetch }).catch(({ message }) => message)).toContain("Sent through it");
});
