import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { CallbackManager, type Callbacks } from "@langchain/core/callbacks/manager";
import type { LLMResult } from "@langchain/core/outputs";
import { ensureConfig, mergeConfigs } from "@langchain/core/runnables";
import { LRUCache } from "lru-cache";
import { RefusalGuard } from "./refused-runs.ts";
import type { Meter } from "./spending.ts";

/** A saver is given a task's id and path, and for the functional API neither holds its name. Nor is it told what a task spent. */
export class TaskNames extends BaseCallbackHandler {
  readonly name = "holdshort_task_names";
  override awaitHandlers = true;
  readonly byId = new LRUCache<string, string>({ max: 10_000 });
  readonly meter: Meter;

  constructor(meter: Meter) {
    super();
    this.meter = meter;
  }

  override handleChainStart(...[, , , , , metadata]: unknown[]): void {
    const { langgraph_path: path, langgraph_node, checkpoint_ns } = (metadata ?? {}) as Record<string, unknown>;
    if (Array.isArray(path) && path.at(-1) === true)
      this.byId.set(String(checkpoint_ns).split(":").at(-1) ?? "", String(langgraph_node));
    this.meter.taskBegan(metadata);
  }

  /** Chat models come here too. */
  override handleLLMStart(...[, , call, , , , metadata]: unknown[]): void {
    this.meter.modelCalled(String(call), metadata);
  }

  override handleLLMEnd(result: LLMResult, call: string): void {
    this.meter.modelEnded(call, result);
  }

  override handleLLMError(_: unknown, call: string): void {
    this.meter.modelEnded(call);
  }
}

/** A run's own callbacks, if it has any, with those that must hear of each task as it starts. */
export function withWatchers(callbacks: Callbacks | undefined, names: TaskNames): Callbacks | undefined {
  const handlers = [new RefusalGuard(), names];
  // Inside another runnable it takes over that one's callbacks.
  if (callbacks ?? ensureConfig().callbacks) return mergeConfigs({ callbacks }, { callbacks: handlers }).callbacks;
  return new QuietManager(undefined, { handlers, inheritableHandlers: [...handlers] });
}

export function guardsIn(callbacks: Callbacks = []): RefusalGuard[] {
  return (Array.isArray(callbacks) ? callbacks : callbacks.handlers).filter((one) => one instanceof RefusalGuard);
}

function isOurs(handler: BaseCallbackHandler): boolean {
  return handler instanceof TaskNames || handler instanceof RefusalGuard;
}

/**
 * Once there is any handler, LangChain follows every part of every node as a run of its own, which doubles the time
 * that LangGraph's loop takes. Ours need no runs, so none is begun until another handler joins them.
 */
class QuietManager extends CallbackManager {
  override copy(more: BaseCallbackHandler[] = [], inherit = true): CallbackManager {
    if (more.length > 0 || !this.handlers.every(isOurs)) return super.copy(more, inherit);
    return new QuietManager(this._parentRunId, {
      handlers: [...this.handlers],
      inheritableHandlers: [...this.inheritableHandlers],
      tags: [...this.tags],
      inheritableTags: [...this.inheritableTags],
      metadata: { ...this.metadata },
      inheritableMetadata: { ...this.inheritableMetadata },
    });
  }

  override async handleChainStart(
    ...given: Parameters<CallbackManager["handleChainStart"]>
  ): ReturnType<CallbackManager["handleChainStart"]> {
    if (!this.handlers.every(isOurs)) return super.handleChainStart(...given);
    const [chain, inputs, runId = ""] = given;
    for (const handler of this.handlers)
      await handler.handleChainStart?.(chain, inputs, runId, undefined, [], this.metadata);
    // Its callers allow for that, since they have no manager at all where there are no callbacks.
    return undefined as never;
  }
}
