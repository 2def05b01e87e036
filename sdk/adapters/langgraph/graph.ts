import type { RunnableConfig } from "@langchain/core/runnables";
import type { BaseChannel, Pregel, PregelNode, StateSnapshot } from "@langchain/langgraph";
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

/** A node that is due, in the innermost graph that has begun. */
export interface DueTask {
  graph: Graph;
  ns: string;
  checkpoint: string;
  task: StateSnapshot["tasks"][number];
}

export async function dueTasks(graph: Graph, { configurable }: RunnableConfig): Promise<DueTask[]> {
  return tasksIn(
    graph,
    await graph.getState({ configurable: { thread_id: configurable?.thread_id } }, { subgraphs: true }),
  );
}

function tasksIn(graph: Graph, { config, tasks, next }: StateSnapshot): DueTask[] {
  const { checkpoint_ns: ns = "", checkpoint_id: checkpoint } = config.configurable ?? {};
  return tasks.flatMap((task) => {
    if (task.result !== undefined || !next.includes(task.name)) return [];
    const [[, subgraph] = []] = graph.getSubgraphs(task.name);
    const below = subgraph && task.state && "tasks" in task.state ? tasksIn(subgraph, task.state) : [];
    return below.length > 0 ? below : [{ graph, ns, checkpoint, task }];
  });
}
