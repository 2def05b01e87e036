import type { RunnableConfig } from "@langchain/core/runnables";
import { invokeWithAnswers } from "./answering.ts";
import type { History } from "./history.ts";
import { failureKey, isDone, nodeOf } from "./items.ts";
import { ERROR } from "./records.ts";
import { HoldshortSaver, RESUMER, STAND_IN } from "./saver.ts";
import { inTurn } from "./turn.ts";

/** What is needed of a compiled graph. */
export interface ResumableGraph<Output> {
  checkpointer?: unknown;
  invoke(input: never, config: RunnableConfig): Promise<Output>;
  updateState(config: RunnableConfig, values: object, asNode: string): Promise<unknown>;
}

export interface ResumeOptions {
  /** How long another call that has the thread may save nothing before this one takes over. Default 60 s. */
  takeOverAfterMs?: number;
}

/**
 * Waits until people have decided all of a thread's reviews, then runs the graph on with their answers, edits and
 * reverts. Any process can call it, and calls for one thread take turns. It settles as `graph.invoke` does, so the
 * graph may pause or fail again.
 */
export async function resumeGraph<Output>(
  graph: ResumableGraph<Output>,
  config: RunnableConfig,
  { takeOverAfterMs = 60_000 }: ResumeOptions = {},
): Promise<Output> {
  const saver = graph.checkpointer;
  if (!(saver instanceof HoldshortSaver))
    throw new TypeError("resumeGraph needs a graph that was compiled with a HoldshortSaver");
  const threadId = config.configurable?.thread_id;
  return inTurn(saver, saver.thread(threadId).writer.id, { takeOverAfterMs, signal: config.signal }, (resumer) =>
    goOn(graph, saver, {
      // A run that has been taken over must learn so before it starts its next node.
      ...(!("checkpointDuring" in config) && { durability: "sync" }),
      ...config,
      configurable: { ...config.configurable, [RESUMER]: resumer },
    }),
  );
}

async function goOn<Output>(
  graph: ResumableGraph<Output>,
  saver: HoldshortSaver,
  config: RunnableConfig,
): Promise<Output> {
  const { passed, ...read } = await saver.thread(config.configurable?.thread_id).readToGoOn((history) => ({
    passed: nodesToPass(history),
    history,
    seq: history.seq,
  }));
  for (const { ns, task, node } of passed) {
    await graph.updateState(
      { ...config, configurable: { ...config.configurable, checkpoint_ns: ns, [STAND_IN]: task } },
      {},
      node,
    );
  }
  return invokeWithAnswers(graph, saver, config, read);
}

/** Failed nodes that a person approved or skipped. Their edges are followed as if they had returned nothing. */
function nodesToPass(history: History): { ns: string; task: string; node: string }[] {
  const since = history.latest("")?.id ?? "";
  const namespaces = new Set([...history.checkpoints.values()].filter(({ id }) => id >= since).map(({ ns }) => ns));
  return [...namespaces].flatMap((ns) => {
    const checkpoint = history.latest(ns);
    const writes = history.writesOf(ns, checkpoint?.id);
    return writes.flatMap(({ channel, task, path }) => {
      const action = channel === ERROR && history.review(failureKey(checkpoint?.id ?? "", task))?.decision?.action;
      return (action === "approve" || action === "skip") && !isDone(writes, task)
        ? [{ ns, task, node: nodeOf(checkpoint, path) }]
        : [];
    });
  });
}
