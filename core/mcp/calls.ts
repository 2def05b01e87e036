import type {
  CallToolRequest,
  CallToolResult,
  Tool as ListedTool,
  ServerNotification,
} from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import manifest from "../../package.json" with { type: "json" };
import { shorten } from "../json/describe.ts";
import type { JsonObject } from "../json/json.ts";
import { stringifyJson } from "../json/text.ts";
import { Refusal } from "../refusal.ts";
import { EXACT_JSON, readArguments } from "./arguments.ts";
import { type Api, type ApiRequest, type Setup, type Tool, type ToolCall, ToolError } from "./tool.ts";
import { INSTRUCTIONS, TOOLS } from "./tools.ts";

const INVALID_PARAMS = -32602;

/** For the SDK's low-level server: its other one would check the arguments itself, and refuse without a code or paths. */
export const INTRODUCTION = [
  { name: "holdshort", title: "Holdshort", version: manifest.version },
  { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
] as const;

let listed: ListedTool[] | undefined;

export function listTools(): { tools: ListedTool[] } {
  listed ??= TOOLS.map(describe);
  return { tools: listed };
}

export async function callTool(
  api: Api,
  params: CallToolRequest["params"],
  client: { signal: AbortSignal; sendNotification(notification: ServerNotification): Promise<void> },
  { pipeline, budget }: Setup = {},
): Promise<CallToolResult> {
  const tool = TOOLS.find(({ name }) => name === params.name);
  if (!tool) {
    const names = TOOLS.map(({ name }) => name).join(", ");
    const unknown = new Error(`There is no tool ${shorten(params.name, 100)}. There are: ${names}.`);
    throw Object.assign(unknown, { code: INVALID_PARAMS });
  }
  const progressToken = params._meta?.progressToken;
  const call: ToolCall = {
    pipeline,
    budget,
    send: <Answer>(request: ApiRequest) => api(request, client.signal) as Promise<Answer>,
    async progress(progress, total, message) {
      if (progressToken === undefined) return;
      const params = { progressToken, progress, total, message };
      await client.sendNotification({ method: "notifications/progress", params });
    },
  };
  try {
    return resultOf(await tool.run(readArguments((params.arguments ?? {}) as JsonObject), call));
  } catch (error) {
    if (error instanceof Refusal) return { ...resultOf(error.toProblem()), isError: true };
    if (error instanceof ToolError) return { ...resultOf(error.problem), isError: true };
    throw error;
  }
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
