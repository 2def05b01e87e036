import { asSchema, type JSONValue, type Tool, type ToolSet } from "ai";
import { getOwn, type JsonObject } from "../../../core/json/json.ts";
import { toJson } from "../../values/stored.ts";
import type { ToolCall, ToolFacts } from "../tool-calls/calls.ts";
import type { Scope } from "../tool-calls/scope.ts";
import type { Approval, ToolApproval } from "./settings.ts";

type Execute = NonNullable<Tool["execute"]>;

/** What the tools need to know of the loop that calls them. */
export interface ToolHost {
  scope: Scope;
  /** Until it has, the SDK is going through the approvals in the messages, which are all decided ones. */
  hasStepped: boolean;
  isReplayed: boolean;
  stored: Promise<boolean> | undefined;
  isUnderReview(call: string): boolean;
  onPreliminary?(call: string, output: unknown): void;
}

/** The SDK reads an empty text as no arguments. */
export function inputOf({ input }: ToolCall): unknown {
  return JSON.parse(input.trim() || "{}");
}

/** The tool's own validation knows more than its JSON Schema does, such as zod's refinements and defaults. */
export async function parseCall(tools: ToolSet | undefined, call: ToolCall): Promise<unknown> {
  const checked = await asSchema(getOwn(tools ?? {}, call.name)?.inputSchema).validate?.(inputOf(call));
  if (checked?.success === false) throw checked.error;
  return checked ? checked.value : inputOf(call);
}

export class RecordedTools {
  readonly set: ToolSet | undefined;
  readonly #host: ToolHost;
  readonly #given: ToolSet;

  constructor(host: ToolHost, given: ToolSet | undefined) {
    this.#host = host;
    this.#given = given ?? {};
    this.set =
      given && Object.fromEntries(Object.entries(given).map(([name, tool]) => [name, this.#record(name, tool)]));
  }

  /** A tool without `execute` hands its calls to the program. */
  isRunHere(name: string): boolean {
    return getOwn(this.#given, name)?.execute !== undefined;
  }

  async factsOf(name: string): Promise<ToolFacts> {
    const tool = getOwn(this.#given, name);
    return { parameters: tool && (toJson(await asSchema(tool.inputSchema).jsonSchema) as JsonObject) };
  }

  /** For one turn, these calls' tools give a person's word in place of a result. The others are as the program's. */
  standInFor(calls: ToolCall[]): void {
    for (const [name, recorded] of Object.entries<Tool>(this.set ?? {})) {
      const tool = this.#given[name] as Tool;
      const standsIn = calls.some((call) => call.name === name);
      recorded.execute = tool.execute || standsIn ? this.#execute(name, tool) : undefined;
      recorded.toModelOutput = standsIn ? this.#toModelOutput(tool) : tool.toModelOutput;
    }
  }

  /** Version 7's `toolApproval`, which has no more say on a call that people have decided. */
  approval(given: ToolApproval | undefined): ToolApproval | undefined {
    if (typeof given === "function") return (options) => this.#judge(options.toolCall.toolCallId, () => given(options));
    const judges = Object.entries(given ?? {}).map(([name, judge]): [string, typeof judge] => [
      name,
      judge &&
        ((input, options) =>
          this.#judge(options.toolCallId, () => (typeof judge === "function" ? judge(input, options) : judge))),
    ]);
    return given && Object.fromEntries(judges);
  }

  async #judge(call: string, ask: () => Approval | PromiseLike<Approval>): Promise<Approval> {
    const { scope, hasStepped, isReplayed } = this.#host;
    if (!hasStepped || scope.isCleared(call)) return undefined;
    if (this.#host.isUnderReview(call)) return "user-approval";
    const status = await ask();
    // The run went past this call without running it, so it was denied then, whatever the program says now.
    const wasDenied = isReplayed && scope.calls.has(call) && scope.run.journal.responses.has(scope.turn);
    return wasDenied && Object(status).type !== "denied" ? "denied" : status;
  }

  #record(name: string, tool: Tool): Tool {
    const host = this.#host;
    const { needsApproval = false } = tool;
    const recorded: Tool = { ...tool };
    recorded.needsApproval = (input: unknown, options: Parameters<Execute>[1]) =>
      !host.hasStepped ||
      host.isUnderReview(options.toolCallId) ||
      (!host.scope.isCleared(options.toolCallId) &&
        (typeof needsApproval === "function" ? needsApproval.call(tool, input, options) : needsApproval));
    if (tool.execute) recorded.execute = this.#execute(name, tool);
    for (const hook of ["onInputStart", "onInputDelta", "onInputAvailable"] as const) {
      const callback = tool[hook];
      if (callback)
        recorded[hook] = (event: unknown) => (host.isReplayed ? undefined : Reflect.apply(callback, tool, [event]));
    }
    return recorded;
  }

  #execute(name: string, tool: Tool): Execute {
    const host = this.#host;
    return async (input: unknown, options: Parameters<Execute>[1]) => {
      const id = options.toolCallId;
      // Early releases of version 6 run a call on sight.
      if ((await host.stored) === false) throw new Error("The model's response broke off, so its calls do not run");
      const run = async (): Promise<unknown> => {
        if (!tool.execute)
          throw new TypeError(`${name} has no execute, and the messages give no result for call ${id}`);
        const given: unknown = tool.execute(input, options);
        if (!(Symbol.asyncIterator in Object(given))) return given;
        let last: unknown;
        for await (last of given as AsyncIterable<unknown>) host.onPreliminary?.(id, last);
        return last;
      };
      const isReadByCode = tool.toModelOutput !== undefined;
      const { output, thrown } = await host.scope.call({ id, name }, run, { isReadByCode });
      if (thrown) throw thrown.error;
      return output;
    };
  }

  #toModelOutput(tool: Tool): Tool["toModelOutput"] {
    return (result: { toolCallId: string; input: unknown; output: unknown }) => {
      const standIn = this.#host.scope.standIn(result.toolCallId);
      if (standIn?.refused) return { type: "execution-denied", reason: standIn.text };
      return tool.toModelOutput && !standIn ? tool.toModelOutput(result) : toModelOutput(result.output);
    };
  }
}

export function toModelOutput(output: unknown): { type: "text"; value: string } | { type: "json"; value: JSONValue } {
  if (typeof output === "string") return { type: "text", value: output };
  return { type: "json", value: JSON.parse(JSON.stringify(output) ?? "null") };
}
