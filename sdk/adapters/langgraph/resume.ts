import type { RunnableConfig } from "@langchain/core/runnables";
import { Command } from "@langchain/langgraph";
import type { History } from "./history.ts";
import { failureKey, isDone, nodeOf } from "./items.ts";
import { answersTo } from "./questions.ts";
import { ERROR, INTERRUPT } from "./records.ts";
import { HoldshortSaver, RESUMER, STAND_IN } from "./saver.ts";
import type { Thread } from "./thread.ts";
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
  const thread = saver.thread(threadId);
  return inTurn(saver, String(threadId), { takeOverAfterMs, signal: config.signal }, (resumer) =>
    goOn(graph, thread, {
      // A run that has been taken over must learn so before it starts its next node.
      ...(!("checkpointDuring" in config) && { durability: "sync" }),
      ...config,
      configurable: { ...config.configurable, [RESUMER]: resumer },
    }),
  );
}

async function goOn<Output>(graph: ResumableGraph<Output>, thread: Thread, config: RunnableConfig): Promise<Output> {
  const { passed, first, seq } = await thread.readToGoOn((history) => ({
    passed: nodesToPass(history),
    first: answersIn(history, history.seq),
    seq: history.seq,
  }));
  for (const { ns, task, node } of passed) {
    await graph.updateState(
      { ...config, configurable: { ...config.configurable, checkpoint_ns: ns, [STAND_IN]: task } },
      {},
      node,
    );
  }
  // After a person's change, nodes ask their questions afresh, and those that are unchanged get the answers they had.
  const given = new Set<string>();
  for (let answers = first; ; ) {
    for (const [id] of answers) given.add(id);
    const input = answers.length > 0 ? new Command({ resume: Object.fromEntries(answers) }) : null;
    const output = await graph.invoke(input as never, config);
    answers = await thread.read((history) => {
      const isWaiting = [...history.reviews.values()].some(({ decision }) => !decision);
      return isWaiting ? [] : answersIn(history, seq).filter(([id]) => !given.has(id));
    });
    if (answers.length === 0) return output;
  }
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

function answersIn(history: History, decidedBy: number): [id: string, value: unknown][] {
  const writes = history.writesOf("", history.latest("")?.id);
  return writes
    .filter(
      ({ channel, task, place }) => channel === INTERRUPT && !isDone(writes, task) && place.seq > history.changedAt,
    )
    .flatMap(({ value }) => answersTo(history, value, decidedBy));
}
