import type * as ai from "ai";
import type { SessionOptions } from "../tool-calls/run.ts";

export interface RunOptions extends Partial<SessionOptions> {
  /** The name on its steps. Default: a `ToolLoopAgent`'s id, or else `agent`. */
  agent?: string;
  /** Whether a yes from the chat passes a call's review. Default: only people in the dashboard can. */
  userMayApprove?: boolean | ((call: { toolName: string; input: unknown }) => boolean);
}

export type How = "start" | "resume";

export interface Prompt {
  prompt?: string | ai.ModelMessage[];
  messages?: ai.ModelMessage[];
}

/** Version 6 has the context under the first name, and 7 under the second. Each ignores the other's. */
export interface Contexts {
  experimental_context?: unknown;
  runtimeContext?: unknown;
}

type Step = Contexts & { model: ai.LanguageModel };
export type PrepareStep = (step: Step) => Partial<Step> | undefined | PromiseLike<Partial<Step> | undefined>;
export type Repair = (
  options: Pick<Parameters<ai.ToolCallRepairFunction<ai.ToolSet>>[0], "toolCall">,
) => ReturnType<ai.ToolCallRepairFunction<ai.ToolSet>>;
export type Transform = ai.StreamTextTransform<ai.ToolSet>;

export type Approval = string | { type: string } | undefined;
type Judge<Given extends unknown[]> = (...given: Given) => Approval | PromiseLike<Approval>;
/** Version 7's: one function for every call, or a status or function for each tool. */
export type ToolApproval =
  | Judge<[{ toolCall: { toolCallId: string } }]>
  | Record<string, Approval | Judge<[input: unknown, { toolCallId: string }]>>;

/** Those of the SDK's settings that the adapter reads, in either version. The rest pass through. */
export interface Settings extends Prompt, Contexts {
  model: ai.LanguageModel;
  system?: unknown;
  instructions?: unknown;
  tools?: ai.ToolSet;
  abortSignal?: AbortSignal;
  stopWhen?: unknown;
  output?: ai.Output.Output;
  experimental_output?: ai.Output.Output;
  prepareStep?: PrepareStep;
  experimental_prepareStep?: PrepareStep;
  repairToolCall?: Repair;
  experimental_repairToolCall?: Repair;
  experimental_refineToolInput?: Record<string, (input: unknown) => unknown>;
  toolApproval?: ToolApproval;
  experimental_toolApprovalSecret?: unknown;
  experimental_transform?: Transform | Transform[];
  onError?(event: { error: unknown }): unknown;
}

export function contextIn({ runtimeContext, experimental_context }: Contexts): unknown {
  return runtimeContext ?? experimental_context;
}

export function asContexts(context: unknown): Contexts {
  return { runtimeContext: context, experimental_context: context };
}

export function splitCall(call: object): [Settings, RunOptions] {
  const {
    session_id,
    user_context,
    pipeline,
    budget,
    holdshort,
    inDoubtAfterMs,
    agent,
    userMayApprove,
    routing,
    ...settings
  } = call as Settings & RunOptions;
  return [
    settings,
    { session_id, user_context, pipeline, budget, holdshort, inDoubtAfterMs, agent, userMayApprove, routing },
  ];
}

export function userMayApprove({ userMayApprove: may }: RunOptions, toolName: string, input: unknown): boolean {
  return (typeof may === "function" ? may({ toolName, input }) : may) === true;
}
