import type { IncomingMessage, ServerResponse } from "node:http";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { callTool, INTRODUCTION, listTools } from "../../core/mcp/calls.ts";
import type { Api, Setup } from "../../core/mcp/tool.ts";

export async function answer(
  api: Api,
  request: IncomingMessage,
  response: ServerResponse,
  message: unknown,
  setup: Setup,
): Promise<void> {
  if (response.closed) return;
  const server = new Server(...INTRODUCTION);
  server.setRequestHandler(ListToolsRequestSchema, listTools);
  server.setRequestHandler(CallToolRequestSchema, ({ params }, client) => callTool(api, params, client, setup));
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  // Closing aborts the calls under way, so a client that hangs up leaves no wait behind.
  response.once("close", () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, message);
}
