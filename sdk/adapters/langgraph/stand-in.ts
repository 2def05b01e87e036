import { ToolMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { StandIn } from "../../../core/protocol/thread.ts";
import { ERROR, NO_WRITES, RETURN } from "../../../core/threads/names.ts";
import { HoldshortError, messageOf } from "../../errors.ts";
import type { Graph } from "./graph.ts";
import { type HoldshortSaver, STAND_IN } from "./saver.ts";

/** Goes past a failed node that a person approved or skipped. Its edges are followed as if it had returned nothing. */
export async function standIn(
  graph: Graph,
  saver: HoldshortSaver,
  config: RunnableConfig,
  passed: StandIn,
): Promise<void> {
  const { ns, checkpoint, task, path, node, is_called, results } = passed;
  const inGraph = { ...config.configurable, checkpoint_ns: ns };
  const here = { ...inGraph, checkpoint_id: checkpoint };
  saver.thread(config.configurable?.thread_id).known.noteStored(ns, checkpoint);
  const update: Record<string, ToolMessage[]> = {};
  for (const { channel, ...result } of results) update[channel] = [...(update[channel] ?? []), new ToolMessage(result)];
  try {
    if (!is_called)
      await graph.updateState({ ...config, configurable: { ...inGraph, [STAND_IN]: task } }, update, node);
  } catch (error) {
    if (error instanceof HoldshortError) throw error;
    // Its conditional edge has thrown, or its subgraph cannot be reached. The person chooses again.
    const failure = { name: "CannotGoPast", message: `The graph cannot go past ${node}: ${messageOf(error)}` };
    await saver.putWrites({ configurable: here }, [[ERROR, failure]], task, path);
    throw error;
  }
  // LangGraph knows that a task is done only by its writes, and a last node has no edge to write to.
  const nothing: [string, unknown] = is_called ? [RETURN, undefined] : [NO_WRITES, null];
  await saver.putWrites({ configurable: { ...here, [STAND_IN]: task } }, [nothing], task, path);
}
