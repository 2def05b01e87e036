import type { RunnableConfig } from "@langchain/core/runnables";
import type { BaseChannel, Pregel, PregelNode, StateSnapshot } from "@langchain/langgraph";
import type { Json } from "../../../core/json/json.ts";
import type { DueTask } from "../../../core/protocol/thread.ts";
import { HoldshortSaver } from "./saver.ts";

export type Graph = Pregel<Record<string, PregelNode>, Record<string, BaseChannel>>;

/** An agent of LangChain's `createAgent` has its graph inside it. */
export function partsOf(given: object, caller: string): { graph: Graph; saver: HoldshortSaver } {
  const graph = ("graph" in given ? given.graph : given) as Graph;
  const saver = graph.checkpointer;
  if (!(saver instanceof HoldshortSaver))
    throw new TypeError(`${caller} needs a graph that was compiled with a HoldshortSaver`);
  return { graph, saver };
}

/** A run that a person has stopped, or that has been taken over, must learn so before it starts its next node. */
export function syncUnlessSet(config: RunnableConfig): { durability?: "sync" } {
  const isSet = "durability" in config || "checkpointDuring" in config || config.configurable?.__pregel_durability;
  return isSet ? {} : { durability: "sync" };
}

export function withSubgraphs(graph: Graph): Graph[] {
  return [graph, ...[...graph.getSubgraphs(undefined, true)].map(([, subgraph]) => subgraph as Graph)];
}

export type Breakpoints = Partial<Pick<Graph, "interruptBefore" | "interruptAfter">>;

export async function dueTasks(graph: Graph, config: RunnableConfig & Breakpoints): Promise<DueTask[]> {
  const configurable = { thread_id: config.configurable?.thread_id };
  return tasksIn(graph, await graph.getState({ configurable }, { subgraphs: true }), config);
}

function tasksIn(graph: Graph, { config, tasks, next }: StateSnapshot, given: Breakpoints = {}): DueTask[] {
  const { checkpoint_ns: ns = "", checkpoint_id: checkpoint } = config.configurable ?? {};
  const { interruptBefore = graph.interruptBefore, interruptAfter = graph.interruptAfter } = given;
  const breakpoints = {
    interrupt_before: [interruptBefore ?? []].flat(),
    interrupt_after: [interruptAfter ?? []].flat(),
  };
  return tasks.flatMap(({ id, name, path = [], interrupts, result, state }) => {
    if (result !== undefined || !next.includes(name)) return [];
    const [[, subgraph] = []] = graph.getSubgraphs(name);
    const below = subgraph && state && "tasks" in state ? tasksIn(subgraph, state) : [];
    if (below.length > 0) return below;
    const raised = interrupts.flatMap((interrupt) => interrupt.id ?? []);
    return { ns, checkpoint, id, name, path: path.slice(0, 2) as Json[], interrupts: raised, ...breakpoints };
  });
}
