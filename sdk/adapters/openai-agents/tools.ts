import {
  type FunctionTool,
  type Handoff,
  invokeFunctionTool,
  type RunContext,
  type Tool,
  ToolTimeoutError,
} from "@openai/agents";
import type { JsonObject } from "../../../core/json/json.ts";
import { parseOrNothing } from "../../../core/json/text.ts";
import { messageOf } from "../../errors.ts";
import { fromStored, toJson } from "../../values/stored.ts";
import type { ToolFacts } from "../tool-calls/calls.ts";
import type { Scope } from "../tool-calls/scope.ts";
import { turnOf } from "./hook.ts";
import { recordedComputer, recordedEditor, recordedShell } from "./local-tools.ts";
import { startsOf } from "./starts.ts";

type SomeFunction = Extract<Tool, { type: "function" }>;

/** How the SDK words, for the model, an error that a tool threw. */
const REPORTED_ERROR = "An error occurred while running the tool.";

/** The namespace of calls to the shell, the editor and the computer, which a model names only by their type. */
export const LOCAL = "(local)";

/** Tools in two namespaces may share a name. The SDK keeps a tool's namespace under a symbol that it does not export. */
export function toolFor(scope: Scope, call: { name: string; namespace?: string }): Tool | undefined {
  const all = turnOf.get(scope)?.tools;
  if (call.namespace === LOCAL) return all?.find(({ type }) => type === call.name);
  const tools = all?.filter(({ name }) => call.name === name || call.name.endsWith(`.${name}`));
  const namespace = call.namespace ?? call.name.split(".").slice(0, -1).join(".");
  const namespaceOf = (tool: Tool): unknown => {
    const key = Object.getOwnPropertySymbols(tool).find(({ description }) => description === "functionToolNamespace");
    return key ? Reflect.get(tool, key) : "";
  };
  return tools?.find((tool) => namespaceOf(tool) === namespace) ?? tools?.[0];
}

/** A refusal is a text, which only an `errorFunction` can make fit an `outputSchema`. */
function canRefuse(tool: SomeFunction): boolean {
  return !tool.outputSchema || Boolean(tool.errorFunction);
}

export function factsOf(tool: Tool | undefined): ToolFacts {
  if (tool?.type !== "function") return { allow: ["approve", "skip"] };
  const allow: ToolFacts["allow"] = ["approve", "edit"];
  if (!tool.outputSchema) allow.push("respond");
  if (canRefuse(tool)) allow.push("skip");
  return { parameters: toJson(tool.parameters) as JsonObject, allow };
}

/** Tries a call on the tool's own parser, which the SDK exports only from its core. */
export async function checkCall(tool: Tool | undefined, input: string): Promise<void> {
  // Where that cannot be reached, the SDK still refuses the call, and tells the model so.
  const core = await import("@openai/agents-core/utils/internal").catch(() => undefined);
  const parsed = tool?.type === "function" ? core?.prepareFunctionToolInput(tool, input)?.result : undefined;
  if (parsed?.success === false) throw parsed.error;
}

export function recordedTool(scope: Scope, tool: Tool, runContext: RunContext): Tool {
  switch (tool.type) {
    case "function":
      return recordedFunction(scope, tool);
    case "shell":
      return recordedShell(tool);
    case "apply_patch":
      return recordedEditor(tool);
    case "computer":
      return recordedComputer(tool, runContext);
    case "hosted_tool":
      return tool;
  }
}

/** Its time limit is applied inside the record, which so holds what the model was told, and does not count our writes. */
function recordedFunction(scope: Scope, tool: SomeFunction): Tool {
  const invoke: FunctionTool["invoke"] = async (runContext, input, details) => {
    const id = details?.toolCall?.callId ?? "";
    starting.delete(id);
    let signal: AbortSignal | undefined;
    const timed: SomeFunction = {
      ...tool,
      invoke(...given) {
        signal = given[2]?.signal;
        return tool.invoke(...given);
      },
    };
    const timeout = (): Error | undefined => (signal?.reason instanceof ToolTimeoutError ? signal.reason : undefined);
    const { output, thrown } = await scope.call(
      { id, name: tool.name },
      () => invokeFunctionTool({ tool: timed, runContext, input, details }),
      {
        errorIn: (text) =>
          timeout()?.message ?? (typeof text === "string" && text.startsWith(REPORTED_ERROR) ? text : undefined),
        wasRefused: () =>
          checkCall(tool, input).then(
            () => false,
            () => true,
          ),
        endsRun: () => !details?.signal?.aborted,
        isReadByCode: Boolean(tool.customDataExtractor || tool.outputGuardrails?.length),
        actions: canRefuse(tool) ? undefined : ["approve", "retry"],
      },
    );
    if (thrown && details?.signal?.aborted) throw thrown.error;
    if (thrown) return messageOf(thrown.error);
    const told = tool.outputSchema && scope.standIn(id) && parseOrNothing(String(output));
    return told ? fromStored(told) : output;
  };
  const recorded: SomeFunction = {
    ...tool,
    timeoutMs: undefined,
    // The SDK finds a tool's parser by its `invoke`, and `needsApproval` must judge parsed arguments. So the tool's
    // own stays in place until a call starts.
    get invoke() {
      return starting.size > 0 ? invoke : tool.invoke;
    },
  };
  const starting = startsOf(recorded);
  return recorded;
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
