import type { FunctionTool, Handoff, Tool } from "@openai/agents";
import type { JsonObject } from "../../../core/json/json.ts";
import { messageOf } from "../../errors.ts";
import type { ToolFacts } from "../tool-calls/calls.ts";
import type { Scope } from "../tool-calls/scope.ts";
import { toJson } from "../tool-calls/values.ts";
import { turnOf } from "./hook.ts";

/** How the SDK words, for the model, an error that a tool threw. */
const REPORTED_ERROR = "An error occurred while running the tool.";

/** Tools in two namespaces may share a name. The SDK keeps a tool's namespace under a symbol that it does not export. */
export function toolFor(scope: Scope, call: { name: string; namespace?: string }): Tool | undefined {
  const tools = turnOf.get(scope)?.tools.filter(({ name }) => call.name === name || call.name.endsWith(`.${name}`));
  const namespace = call.namespace ?? call.name.split(".").slice(0, -1).join(".");
  const namespaceOf = (tool: Tool): unknown => {
    const key = Object.getOwnPropertySymbols(tool).find(({ description }) => description === "functionToolNamespace");
    return key ? Reflect.get(tool, key) : "";
  };
  return tools?.find((tool) => namespaceOf(tool) === namespace) ?? tools?.[0];
}

export function factsOf(tool: Tool | undefined): ToolFacts {
  if (tool?.type !== "function") return {};
  // A text cannot stand in for a result that must fit a schema.
  const allow: ToolFacts["allow"] = tool.outputSchema
    ? ["approve", "edit", "skip"]
    : ["approve", "edit", "respond", "skip"];
  return { parameters: toJson(tool.parameters) as JsonObject, allow };
}

/** Tries a call on the tool's own parser, which the SDK exports only from its core. */
export async function checkCall(tool: Tool | undefined, input: string): Promise<void> {
  // Where that cannot be reached, the SDK still refuses the call, and tells the model so.
  const core = await import("@openai/agents-core/utils/internal").catch(() => undefined);
  const parsed = tool?.type === "function" ? core?.prepareFunctionToolInput(tool, input)?.result : undefined;
  if (parsed?.success === false) throw parsed.error;
}

export function recordedTool(scope: Scope, tool: Tool): Tool {
  if (tool.type === "function") return recordedFunction(scope, tool);
  if (tool.type === "hosted_tool" || (tool.type === "shell" && !tool.shell)) return tool;
  throw new TypeError(
    `Holdshort cannot keep the ${tool.type} tool ${tool.name} from running twice. Make it a function tool.`,
  );
}

function recordedFunction(scope: Scope, tool: Extract<Tool, { type: "function" }>): Tool {
  let starting = 0;
  const invoke: FunctionTool["invoke"] = async (runContext, input, details) => {
    starting -= 1;
    const { output, thrown } = await scope.call(
      { id: details?.toolCall?.callId ?? "", name: tool.name },
      () => tool.invoke(runContext, input, details),
      {
        errorIn: (text) => (typeof text === "string" && text.startsWith(REPORTED_ERROR) ? text : undefined),
        endsRun: () => !details?.signal?.aborted,
      },
    );
    if (thrown && details?.signal?.aborted) throw thrown.error;
    return thrown ? messageOf(thrown.error) : output;
  };
  const gate: NonNullable<FunctionTool["inputGuardrails"]>[number] = {
    type: "tool_input",
    name: "holdshort",
    run: async () => {
      starting += 1;
      return { behavior: { type: "allow" } };
    },
  };
  return {
    ...tool,
    inputGuardrails: [...(tool.inputGuardrails ?? []), gate],
    // The SDK finds a tool's parser by its `invoke`, and `needsApproval` must judge parsed arguments. So the tool's
    // own stays in place until its last guardrail has passed.
    get invoke() {
      return starting > 0 ? invoke : tool.invoke;
    },
  };
}

/** A handoff is a step, and its `onHandoff` runs once. */
export function recordedHandoff(scope: Scope, handoff: Handoff): Handoff {
  return handoff.clone({
    onInvokeHandoff: async (runContext, input) => {
      let { agent } = handoff;
      const { toolName: name } = handoff;
      const id = [...scope.calls.values()].findLast((call) => call.name === name)?.id ?? scope.turn;
      const execute = async (): Promise<string> => {
        agent = await handoff.onInvokeHandoff(runContext, input);
        return agent.name;
      };
      await scope.call({ id, name }, execute, { endsRun: () => true, isInward: true, actions: ["approve", "retry"] });
      return agent;
    },
  });
}
