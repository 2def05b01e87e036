import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import {
  AIMessage,
  type BaseMessage,
  type BaseMessageLike,
  coerceMessageLikeToMessage,
  type ToolCall,
  ToolMessage,
} from "@langchain/core/messages";
import { mergeConfigs, type Runnable, type RunnableConfig } from "@langchain/core/runnables";
import { Command, isCommand } from "@langchain/langgraph";
import { jsonEqual } from "../../../core/json/equal.ts";
import { parseOrNothing } from "../../../core/json/text.ts";
import type { KeptCall } from "../../../core/protocol/thread.ts";
import { tag } from "./faithful.ts";
import { type Graph, withSubgraphs } from "./graph.ts";
import type { HoldshortSaver } from "./saver.ts";
import { toPending } from "./tuples.ts";
import { load } from "./values.ts";

// A call that a person counts as done is hidden from the node that ran it, which gives its recorded result instead.

const KEPT = "__holdshort_kept";
/** LangChain's middleware asks about calls in a node before the one that runs them. */
const ASKING_NODE = "HumanInTheLoopMiddleware.after_model";

type Kept = Omit<KeptCall, "result" | "update"> & { result: ToolMessage; update: [channel: string, value: unknown][] };

type State = Record<string, unknown> & { lg_tool_call?: ToolCall };

export async function withKeptCalls(
  graph: Graph,
  saver: HoldshortSaver,
  calls: KeptCall[],
  config: RunnableConfig,
): Promise<RunnableConfig> {
  if (calls.length === 0) return config;
  const kept = await Promise.all(calls.map((call) => loadKept(saver, call)));
  const names = new Set([ASKING_NODE, ...kept.map(({ node }) => node)]);
  for (const { nodes } of withSubgraphs(graph))
    for (const [name, { bound, ends }] of Object.entries(nodes))
      if (names.has(name)) intercept(bound, Boolean(ends?.length));
  return mergeConfigs(config, { callbacks: [new LastGuard(kept)], configurable: { [KEPT]: kept } });
}

async function loadKept({ serde }: HoldshortSaver, call: KeptCall): Promise<Kept> {
  const result = coerceMessageLikeToMessage(await load<BaseMessageLike>(serde, call.result)) as ToolMessage;
  const update = (await toPending(serde, call.update)).map(([, ...write]) => write);
  return { ...call, result, update };
}

function findKept(kept: Kept[], name: string, args: unknown): Kept | undefined {
  const given = parseOrNothing(JSON.stringify(tag(args)));
  return kept.find((call) => call.name === name && call.arguments.some((form) => jsonEqual(form, given)));
}

const intercepted = new WeakSet<Runnable>();

/** It changes nothing for a run that has no kept calls. */
function intercept(bound: Runnable, routesItself: boolean): void {
  if (intercepted.has(bound)) return;
  intercepted.add(bound);
  const invoke = bound.invoke.bind(bound);
  bound.invoke = async (state: State, config): Promise<unknown> => {
    const kept: Kept[] = config?.configurable?.[KEPT] ?? [];
    const channel = kept[0]?.channel;
    if (channel === undefined) return invoke(state, config);
    const messages = Array.isArray(state[channel]) ? (state[channel] as BaseMessage[]) : [];
    const at = messages.findLastIndex((message) => !ToolMessage.isInstance(message));
    const [asking, answered] = [messages[at], messages.slice(at + 1) as ToolMessage[]];
    const made = AIMessage.isInstance(asking) ? (asking.tool_calls ?? []) : [];
    const due = state.lg_tool_call
      ? [state.lg_tool_call]
      : made.filter(({ id }) => !answered.some(({ tool_call_id }) => tool_call_id === id));

    // The node that only asks must leave them for the node that serves them.
    const onlyAsks = config?.metadata?.langgraph_node === ASKING_NODE;
    const served = take(onlyAsks ? [...kept] : kept, due);
    if (served.size === 0) return invoke(state, config);
    const rest = new AIMessage({ ...asking, tool_calls: made.filter((call) => !served.has(call)) });
    const hasRun = served.size < due.length;
    const output = hasRun ? await invoke({ ...state, [channel]: messages.with(at, rest) }, config) : undefined;
    rest.tool_calls = [...served.keys(), ...(rest.tool_calls ?? [])];
    if (onlyAsks) return { ...output, jumpTo: undefined };

    const commands = [...served].map(([{ id = "" }, { result, update, goto }]) => {
      const again = new ToolMessage({ ...result, id: undefined, tool_call_id: id });
      return new Command({ update: [[channel, [again]], ...update], goto: routesItself && !hasRun ? goto : [] });
    });
    return [...commands, ...[output ?? []].flat().map((one) => (isCommand(one) ? one : new Command({ update: one })))];
  };
}

/** Each kept call serves once. */
function take(kept: Kept[], due: ToolCall[]): Map<ToolCall, Kept> {
  const served = new Map<ToolCall, Kept>();
  for (const call of due) {
    const found = findKept(kept, call.name, call.args);
    if (!found) continue;
    kept.splice(kept.indexOf(found), 1);
    served.set(call, found);
  }
  return served;
}

/** For a subgraph that is called inside a function, whose nodes cannot be reached. Its tool node tells the model. */
class LastGuard extends BaseCallbackHandler {
  readonly name = "holdshort_kept_calls";
  override awaitHandlers = true;
  override raiseError = true;
  readonly #kept: Kept[];

  constructor(kept: Kept[]) {
    super();
    this.#kept = kept;
  }

  override handleToolStart(_tool: unknown, input: unknown, ...[, , , , name]: unknown[]): void {
    const args = typeof input === "string" ? parseOrNothing(input) : input;
    const found = findKept(this.#kept, String(name), args ?? null);
    if (found)
      throw new Error(`This call has already been made, so it did not run again. Its result: ${found.result.text}`);
  }
}
