import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { LRUCache } from "lru-cache";

/** A saver is given a task's id and path, and for the functional API neither holds its name. */
export class TaskNames extends BaseCallbackHandler {
  readonly name = "holdshort_task_names";
  override awaitHandlers = true;
  readonly byId = new LRUCache<string, string>({ max: 10_000 });

  override handleChainStart(...[, , , , , metadata]: unknown[]): void {
    const { langgraph_path: path, langgraph_node, checkpoint_ns } = (metadata ?? {}) as Record<string, unknown>;
    if (Array.isArray(path) && path.at(-1) === true)
      this.byId.set(String(checkpoint_ns).split(":").at(-1) ?? "", String(langgraph_node));
  }
}
