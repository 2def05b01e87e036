import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { callTool, INTRODUCTION, listTools } from "../../core/mcp/calls.ts";
import { type Api, ToolError } from "../../core/mcp/tool.ts";
import type { Budget } from "../../core/protocol/usage.ts";
import { Connection } from "../client/connection.ts";
import type { ClientOptions } from "../client/types.ts";
import { HoldshortError } from "../errors.ts";
import { ExactStdioTransport } from "./mcp/stdio.ts";

export interface McpOptions extends Omit<ClientOptions, "numbers"> {
  /** The pipeline of every session that the tools start. A name that is new is registered without stages. */
  pipeline?: string;
  /** The most steps or tokens that each of those sessions may spend before a person is asked. */
  budget?: Budget;
}

/** An MCP server whose tools call a Holdshort server. Connect it to any transport. */
export function createMcpServer(options: McpOptions = {}): Server {
  const connection = new Connection({ ...options, numbers: "exact" });
  const api: Api = async ({ method, path, ...call }, signal) => {
    try {
      return await connection.json(method, path, { ...call, signal });
    } catch (error) {
      throw error instanceof HoldshortError ? new ToolError(error.problem) : error;
    }
  };
  const server = new Server(...INTRODUCTION);
  server.setRequestHandler(ListToolsRequestSchema, listTools);
  server.setRequestHandler(CallToolRequestSchema, ({ params }, client) => callTool(api, params, client, options));
  return server;
}

/** Serves the tools on this process's standard input and output, as `holdshort mcp` does. */
export async function serveStdio(options: McpOptions = {}): Promise<Server> {
  const server = createMcpServer(options);
  await server.connect(new ExactStdioTransport());
  return server;
}
