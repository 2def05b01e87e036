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
import type { Json } from "../../../core/json/json.ts";
import { parseOrNothing } from "../../../core/json/text.ts";
import { tag } from "./faithful.ts";
import { type Graph, withSubgraphs } from "./graph.ts";
import type { History } from "./history/history.ts";
import { type Effect, isSameCall } from "./history/ledger.ts";
import { isPlumbing } from "./history/records.ts";
import { nodeOf } from "./items.ts";
import { callAnsweredBy, resultsIn } from "./messages.ts";
import type { HoldshortSaver } from "./saver.ts";
import { load } from "./values.ts";

// A call that a person counts as done is hidden from the node that ran it, which gives its recorded result instead.

const KEPT = "__holdshort_kept";
/** LangChain's middleware asks about calls in a node before the one that runs them. */
const ASKING_NODE = "HumanInTheLoopMiddleware.after_model";

interface Kept {
  effect: Effect;
  node: string;
  channel: string;
  result: ToolMessage;
  /** What else its task wrote, as a tool that returns a `Command` does, and where that sent the graph. */
  update: [channel: string, value: unknown][];
  goto: string[];
}

type State = Record<string, unknown> & { lg_tool_call?: ToolCall };

export async function withKeptCalls(
  graph: Graph,
  saver: HoldshortSaver,
  history: History,
  config: RunnableConfig,
): Promise<RunnableConfig> {
  const effects = history.keptCalls;
  if (effects.length === 0) return config;
  const kept = (await Promise.all(effects.map((effect) => readKept(saver, history, effect, effects)))).flat();
  const names = new Set([ASKING_NODE, ...kept.map(({ node }) => node)]);
  for (const { nodes } of withSubgraphs(graph))
    for (const [name, { bound, ends }] of Object.entries(nodes))
      if (names.has(name)) intercept(bound, Boolean(ends?.length));
  return mergeConfigs(config, { callbacks: [new LastGuard(kept)], configurable: { [KEPT]: kept } });
}

async function readKept(saver: HoldshortSaver, history: History, effect: Effect, all: Effect[]): Promise<Kept[]> {
  const { call, writes, ns, checkpoint } = effect;
  const isResult = (message: Json): boolean => callAnsweredBy(message) === call.id;
  const own = writes.find(({ value }) => resultsIn(value).some(isResult));
  if (!own) return [];
  const message = await load<BaseMessageLike>(saver.serde, resultsIn(own.value).find(isResult) ?? null);
  const others = all.find((one) => one.writes === writes) === effect ? writes : [];
  const changes = others.filter(({ channel, index }) => index >= 0 && channel !== own.channel && !isPlumbing(channel));
  return [
    {
      effect,
      node: nodeOf(history.find(ns, checkpoint), own.path),
      channel: own.channel,
      result: coerceMessageLikeToMessage(message) as ToolMessage,
      update: await Promise.all(
        changes.map(
          async ({ channel, value }): Promise<[string, unknown]> => [channel, await load(saver.serde, value)],
        ),
      ),
      goto: writes.flatMap(({ channel }) => /^branch:to:(.*)/.exec(channel)?.[1] ?? []),
    },
  ];
}

function findKept(kept: Kept[], name: string, args: unknown): Kept | undefined {
  const given = parseOrNothing(JSON.stringify(tag(args)));
  return kept.find(({ effect }) => isSameCall(effect, name, given));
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
