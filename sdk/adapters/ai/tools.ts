import type { JSONValue, Tool, ToolSet } from "ai";
import type { Scope } from "../approvals/scope.ts";

export function recordedTools(scope: Scope, tools: ToolSet | undefined): ToolSet | undefined {
  return (
    tools && Object.fromEntries(Object.entries(tools).map(([name, tool]) => [name, recordedTool(scope, name, tool)]))
  );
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
