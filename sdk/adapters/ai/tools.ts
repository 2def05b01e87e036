import { asSchema, type JSONValue, type Tool, type ToolSet } from "ai";
import type { JsonObject } from "../../../core/json/json.ts";
import type { ToolFacts } from "../tool-calls/calls.ts";
import type { Scope } from "../tool-calls/scope.ts";
import { toJson } from "../tool-calls/values.ts";

export function recordedTools(scope: Scope, tools: ToolSet | undefined): ToolSet | undefined {
  return (
    tools && Object.fromEntries(Object.entries(tools).map(([name, tool]) => [name, recordedTool(scope, name, tool)]))
  );
}

export async function factsOf(tool: Tool | undefined): Promise<ToolFacts> {
  const parameters = tool && (toJson(await asSchema(tool.inputSchema).jsonSchema) as JsonObject);
  // A call without `execute` goes back to the program, which would take it for allowed whatever stood in for it.
  return { parameters, allow: tool?.execute ? ["approve", "edit", "respond", "skip"] : ["approve", "edit"] };
}

/** The tool's own validation knows more than its JSON Schema does, such as zod's refinements. */
export async function checkCall(tool: Tool | undefined, input: string): Promise<void> {
  const checked = await asSchema(tool?.inputSchema).validate?.(JSON.parse(input));
  if (checked?.success === false) throw checked.error;
}

function recordedTool(scope: Scope, name: string, tool: Tool): Tool {
  const { needsApproval = false, execute, toModelOutput } = tool;
  const recorded: Tool = {
    ...tool,
    needsApproval: (input, options) =>
      !scope.isCleared(options.toolCallId) &&
      (typeof needsApproval === "function" ? needsApproval.call(tool, input, options) : needsApproval),
    toModelOutput(result) {
      const standIn = scope.standIn(result.toolCallId);
      if (standIn?.refused) return { type: "execution-denied", reason: standIn.text };
      if (toModelOutput && !standIn) return toModelOutput.call(tool, result);
      const value: JSONValue = result.output ?? null;
      return typeof value === "string" ? { type: "text", value } : { type: "json", value };
    },
  };
  if (!execute) return recorded;
  recorded.execute = async (input, options) => {
    const { output, thrown } = await scope.call({ id: options.toolCallId, name }, async () =>
      lastOf(await execute.call(tool, input, options)),
    );
    if (thrown) throw thrown.error;
    return output;
  };
  return recorded;
}

/** A tool that yields has its last value as its result. */
async function lastOf(output: unknown): Promise<unknown> {
  if (typeof output !== "object" || output === null || !(Symbol.asyncIterator in output)) return output;
  let last: unknown;
  for await (last of output as AsyncIterable<unknown>);
  return last;
}
