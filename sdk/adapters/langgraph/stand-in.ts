import { ToolMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { HoldshortError, messageOf } from "../../errors.ts";
import { callsOf, dueAt } from "./effects.ts";
import { failureKey, isCalled } from "./failures.ts";
import type { Graph } from "./graph.ts";
import type { History } from "./history/history.ts";
import { ERROR, NO_WRITES, RETURN, STAND_IN } from "./history/records.ts";
import type { StoredCheckpoint } from "./history/stored.ts";
import { isDone, nodeOf } from "./items.ts";
import type { HoldshortSaver } from "./saver.ts";

const TOLD = {
  approve: "A person has dealt with this call themselves, so it has no result here. Do not make it again.",
  skip: "A person skipped this call, so it has no result.",
};

interface Passed {
  stored: StoredCheckpoint;
  task: string;
  path: string;
  update: Record<string, ToolMessage[]>;
}

/** Goes past the failed nodes that a person approved or skipped. Their edges are followed as if they had returned nothing. */
export async function standIn(graph: Graph, saver: HoldshortSaver, config: RunnableConfig): Promise<void> {
  const thread = saver.thread(config.configurable?.thread_id);
  for (const { stored, task, path, update } of passedIn(thread.known)) {
    const inGraph = { ...config.configurable, checkpoint_ns: stored.ns };
    const here = { ...inGraph, checkpoint_id: stored.id };
    const node = nodeOf(stored, path);
    try {
      if (!isCalled(path))
        await graph.updateState({ ...config, configurable: { ...inGraph, [STAND_IN]: task } }, update, node);
    } catch (error) {
      if (error instanceof HoldshortError) throw error;
      // Its conditional edge has thrown, or its subgraph cannot be reached. The person chooses again.
      const failure = { name: "CannotGoPast", message: `The graph cannot go past ${node}: ${messageOf(error)}` };
      await saver.putWrites({ configurable: here }, [[ERROR, failure]], task, path);
      throw error;
    }
    // LangGraph knows that a task is done only by its writes, and a last node has no edge to write to.
    if (isDone(thread.known.writesOf(stored.ns, stored.id), task)) continue;
    const nothing: [string, unknown] = isCalled(path) ? [RETURN, undefined] : [NO_WRITES, null];
    await saver.putWrites({ configurable: { ...here, [STAND_IN]: task } }, [nothing], task, path);
  }
}

function passedIn(history: History): Passed[] {
  return history.current().flatMap((stored) => {
    const writes = history.writesOf(stored.ns, stored.id);
    const isAlone = new Set(writes.map(({ path }) => path).filter((path) => path.startsWith("~__pregel"))).size === 1;
    return writes.flatMap(({ channel, task, path }) => {
      const action = channel === ERROR && history.review(failureKey(stored.id, task))?.decision?.action;
      if ((action !== "approve" && action !== "skip") || isDone(writes, task)) return [];
      // A call without a result would be refused by the model, or run by the next node without its approval.
      const own = callsOf(history, stored, path);
      const update: Passed["update"] = {};
      for (const { id, name, channel } of own.length === 0 && isAlone ? dueAt(history, stored) : own)
        update[channel] = [
          ...(update[channel] ?? []),
          new ToolMessage({ tool_call_id: id, name, content: TOLD[action] }),
        ];
      return [{ stored, task, path, update }];
    });
  });
}
