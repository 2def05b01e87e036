// The only file of core that needs the optional peer: import it lazily.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  type Tool as ListedTool,
  ListToolsRequestSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import manifest from "../../package.json" with { type: "json" };
import { shorten } from "../json/describe.ts";
import type { JsonObject } from "../json/json.ts";
import { stringifyJson } from "../json/text.ts";
import { Refusal } from "../refusal.ts";
import { EXACT_JSON, readArguments } from "./arguments.ts";
import { type Api, type ApiRequest, type Tool, type ToolCall, ToolError } from "./tool.ts";
import { INSTRUCTIONS, TOOLS } from "./tools.ts";

let listed: ListedTool[] | undefined;

/** The SDK's low-level server: its other one would check the arguments itself, and refuse without a code or paths. */
export function serverFor(api: Api): Server {
  const server = new Server(
    { name: "holdshort", title: "Holdshort", version: manifest.version },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => {
    listed ??= TOOLS.map(describe);
    return { tools: listed };
  });
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const tool = TOOLS.find(({ name }) => name === params.name);
    if (!tool) {
      const names = TOOLS.map(({ name }) => name).join(", ");
      throw new McpError(
        ErrorCode.InvalidParams,
        `There is no tool ${shorten(params.name, 100)}. There are: ${names}.`,
      );
    }
    const progressToken = params._meta?.progressToken;
    const call: ToolCall = {
      send: <Answer>(request: ApiRequest) => api(request, signal) as Promise<Answer>,
      async progress(progress, total, message) {
        if (progressToken === undefined) return;
        await sendNotification({
          method: "notifications/progress",
          params: { progressToken, progress, total, message },
        });
      },
    };
    try {
      return resultOf(await tool.run(readArguments((params.arguments ?? {}) as JsonObject), call));
    } catch (error) {
      if (error instanceof Refusal) return { ...resultOf(error.toProblem()), isError: true };
      if (error instanceof ToolError) return { ...resultOf(error.problem), isError: true };
      throw error;
    }
  });
  return server;
}

/** Text alone: clients would round the numbers of `structuredContent` as they parse it. */
function resultOf(value: unknown): CallToolResult {
  return { content: [{ type: "text", text: stringifyJson(value) }] };
}

function describe({ name, title, description, input, writes }: Tool): ListedTool {
  const { $schema: _dialect, $defs = {}, ...schema } = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
  // Several model providers do not follow $ref.
  const inlined = JSON.stringify(schema, (_key, part: { $ref?: string } | null) => {
    if (!part?.$ref) return part;
    const { $ref, ...own } = part;
    return { ...$defs[$ref.replace("#/$defs/", "")], id: undefined, ...own };
  });
  const inputSchema = JSON.parse(inlined) as ListedTool["inputSchema"];
  if (writes) inputSchema.properties = { ...inputSchema.properties, exact_json: EXACT_JSON };
  const annotations = { readOnlyHint: !writes, destructiveHint: false, openWorldHint: false };
  return { name, title, description, inputSchema, annotations };
}
