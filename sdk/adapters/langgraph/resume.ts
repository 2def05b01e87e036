import type { RunnableConfig } from "@langchain/core/runnables";
import { invokeWithAnswers } from "./answering.ts";
import { partsOf, syncUnlessSet, withSubgraphs } from "./graph.ts";
import { withKeptCalls } from "./kept.ts";
import { GRAPHS, RESUMER } from "./saver.ts";
import { standIn } from "./stand-in.ts";
import { holdsAtGate, refuseIfInDoubt, reportStop } from "./stops.ts";
import { withWatchers } from "./task-names.ts";
import { inTurn } from "./turn.ts";

/** A compiled graph, an entrypoint, or an agent of `createAgent`. */
export interface ResumableGraph<Output> {
  checkpointer?: unknown;
  invoke(input: never, config: RunnableConfig): Promise<Output>;
  updateState?(config: RunnableConfig, values: object, asNode: string): unknown;
}

export interface ResumeOptions {
  /**
   * How long another call that has the thread may save nothing before this one checks whether its process is alive, and
   * how long this one's process may itself be silent. Default: the saver's `stalledAfterMs`.
   */
  takeOverAfterMs?: number;
}

/**
 * Waits until people have decided all of a thread's reviews, then runs the graph on with their answers, edits and
 * reverts. Any process can call it, and calls for one thread take turns. It settles as `graph.invoke` does, so the
 * graph may pause or fail again.
 */
export async function resumeGraph<Output>(
  given: ResumableGraph<Output>,
  givenConfig: RunnableConfig,
  { takeOverAfterMs }: ResumeOptions = {},
): Promise<Output> {
  const { graph, saver } = partsOf(given, "resumeGraph");
  const configurable = { ...graph.config?.configurable, ...givenConfig.configurable };
  const thread = saver.thread(configurable.thread_id);
  return inTurn(thread, { takeOverAfterMs, signal: givenConfig.signal }, async (turn) => {
    const config = {
      ...syncUnlessSet(givenConfig),
      ...givenConfig,
      callbacks: withWatchers(givenConfig.callbacks, saver.taskNames),
      configurable: { ...configurable, [RESUMER]: turn.resumer, [GRAPHS]: () => withSubgraphs(graph) },
    };
    await refuseIfInDoubt(graph, thread, config, turn);
    for (const passed of turn.stand_ins) await standIn(graph, saver, config, passed);
    if (await holdsAtGate(graph, thread, config, turn))
      return { ...(await graph.getState({ configurable })).values, __interrupt__: [] };
    try {
      return await invokeWithAnswers(given, saver, await withKeptCalls(graph, saver, turn.kept_calls, config), turn);
    } catch (error) {
      // Watched or not, what was approved may have been under way, so a person chooses whether it runs again.
      await reportStop(graph, thread, config, { error });
      throw error;
    }
  });
}
