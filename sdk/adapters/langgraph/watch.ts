import type { RunnableConfig } from "@langchain/core/runnables";
import { isCommand } from "@langchain/langgraph";
import { type Graph, partsOf, syncUnlessSet } from "./graph.ts";
import { type HoldshortSaver, STAND_IN } from "./saver.ts";
import { type Ending, reportStop } from "./stops.ts";
import { withWatchers } from "./task-names.ts";
import { withNewInput } from "./thread.ts";

const watched = new WeakSet<object>();

/**
 * Makes a compiled graph, an entrypoint or an agent report what LangGraph never tells a checkpointer: a breakpoint, the
 * recursion limit, an invalid update, an abort and the names of tasks. It gives back the same object.
 */
export function watchGraph<Watched extends { checkpointer?: unknown }>(given: Watched): Watched {
  const { graph, saver } = partsOf(given, "watchGraph");
  for (const part of [given, graph] as Graph[]) {
    if (watched.has(part)) continue;
    watched.add(part);
    const withConfig = part.withConfig.bind(part);
    replace(part, "withConfig", (config: RunnableConfig) => watchGraph(withConfig(config)));
    if (part === graph) watch(graph, saver);
  }
  return given;
}

/** Unlike an assignment, it is not copied along with the graph's fields. */
function replace(graph: Graph, method: keyof Graph, value: unknown): void {
  Object.defineProperty(graph, method, { value, writable: true, configurable: true });
}

function watch(graph: Graph, saver: HoldshortSaver): void {
  const [iterate, update] = [graph._streamIterator.bind(graph), graph.bulkUpdateState.bind(graph)];
  const withDefaults = (config: RunnableConfig = {}): RunnableConfig => ({
    ...graph.config,
    ...config,
    configurable: { ...graph.config?.configurable, ...config.configurable },
  });
  snapshotDeltaChannels(graph);

  // `invoke`, `batch`, `stream` and `streamEvents` all come through here.
  replace(graph, "_streamIterator", async function* (...[input, options]: Parameters<typeof iterate>) {
    const config = withDefaults(options);
    const callbacks = withWatchers(options?.callbacks, saver.taskNames);
    if (config.signal && input !== null && input !== undefined && !isCommand(input)) withNewInput.add(config.signal);
    const ending: Ending = {};
    try {
      yield* iterate(input, { ...syncUnlessSet(config), ...options, callbacks });
    } catch (error) {
      ending.error = error;
      throw error;
    } finally {
      const id = config.configurable?.thread_id;
      // As a subgraph it is not the thread's run, and neither is one that never read the thread.
      const thread = id === undefined || id === null ? undefined : saver.thread(id, config.signal);
      if (thread && thread.lastRun === config.signal)
        await reportStop(graph, thread, config, { ...ending, wasAborted: config.signal?.aborted });
    }
  });

  replace(graph, "bulkUpdateState", async (...[given, supersteps]: Parameters<typeof update>) => {
    const saved = await update(given, supersteps);
    const config = withDefaults(given);
    const thread = saver.thread(config.configurable?.thread_id);
    if (!thread.isAtWork && !config.configurable?.[STAND_IN]) await reportStop(graph, thread, config, {});
    return saved;
  });
}

/** Between snapshots a checkpoint lacks such a channel's value. Stored as differences, they cost no more here. */
function snapshotDeltaChannels(graph: Graph): void {
  const channels = Object.entries(graph.channels).map(([name, channel]) => [
    name,
    channel.lc_graph_name === "DeltaChannel"
      ? Object.assign(channel.fromCheckpoint(), { snapshotFrequency: 1 })
      : channel,
  ]);
  graph.channels = Object.fromEntries(channels);
}
