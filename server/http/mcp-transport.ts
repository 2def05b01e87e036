import type { IncomingMessage, ServerResponse } from "node:http";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { serverFor } from "../../core/mcp/server.ts";
import type { Api } from "../../core/mcp/tool.ts";

export async function answer(
  api: Api,
  request: IncomingMessage,
  response: ServerResponse,
  message: unknown,
): Promise<void> {
  if (response.closed) return;
  const server = serverFor(api);
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  // Closing aborts the calls under way, so a client that hangs up leaves no wait behind.
  response.once("close", () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, message);
}
