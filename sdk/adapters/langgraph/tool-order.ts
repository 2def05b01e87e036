import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { isGraphInterrupt } from "@langchain/langgraph";
import { nextTurn } from "../../platform/time.ts";

interface ToolRun {
  /** The run of the node that has called it. */
  node: string | undefined;
  task: string;
  call: string;
  ended: Promise<void>;
  end(): void;
}

/**
 * Tools that run at once take a node's resume values in the order in which they reach `interrupt()`. So a tool that was
 * the first to ask when its question was checked goes first again when it is answered, and the others wait for it.
 */
export class ToolOrder extends BaseCallbackHandler {
  readonly name = "holdshort_tool_order";
  override awaitHandlers = true;
  /** For each task, the calls whose questions LangGraph has taken, in that order. */
  readonly #askers = new Map<string, string[]>();
  readonly #interrupted = new Set<ToolRun["node"]>();
  readonly #running = new Map<string, ToolRun>();

  override async handleToolStart(
    ...[, input, runId, node, , metadata, name, callId]: Parameters<NonNullable<BaseCallbackHandler["handleToolStart"]>>
  ): Promise<void> {
    const [task, call] = [String(metadata?.langgraph_checkpoint_ns), `${callId} ${name} ${input}`];
    let end = (): void => undefined;
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.#running.set(runId, { node, task, call, ended, end });
    const askers = this.#askers.get(task) ?? [];
    const ahead = askers.includes(call) ? askers.slice(0, askers.indexOf(call)) : [...askers];
    if (ahead.length === 0) return;
    // By then its siblings have started too.
    await nextTurn();
    const siblings = [...this.#running.values()].filter((run) => run.node === node && ahead.includes(run.call));
    await Promise.all(siblings.map((run) => run.ended));
  }

  override handleToolEnd(_output: unknown, runId: string): void {
    this.#running.get(runId)?.end();
    this.#running.delete(runId);
  }

  override handleToolError(error: unknown, runId: string): void {
    const run = this.#running.get(runId);
    if (run && isGraphInterrupt(error) && !this.#interrupted.has(run.node)) {
      this.#interrupted.add(run.node);
      this.#askers.set(run.task, [...new Set([...(this.#askers.get(run.task) ?? []), run.call])]);
    }
    this.handleToolEnd(undefined, runId);
  }
}
