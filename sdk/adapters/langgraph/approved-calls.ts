import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { ToolMessage } from "@langchain/core/messages";
import { Command, type CommandParams, isCommand } from "@langchain/langgraph";

/** In a run's `configurable`. The prefix keeps it out of metadata. */
export const APPROVED_CALLS = "__holdshort_approved_calls";

/** What a tool returned. A Command would not be one again once it has been stored. */
export type Kept = { result: unknown } | { command: CommandParams };

interface Run {
  parent: string | undefined;
  isTool: boolean;
  /** The interrupts that it has been given a yes for. */
  approved: string[];
  listeners: ((hasFailed: boolean) => void)[];
  /** Settles once it has ended, or waits for a person itself. */
  rest: Promise<void>;
  comeToRest(): void;
}

/** LangGraph keeps nothing of a node that is interrupted, so this follows its tools and keeps what approved ones return. */
export class ApprovedCalls extends BaseCallbackHandler {
  readonly name = "holdshort_approved_calls";
  override awaitHandlers = true;
  /** By interrupt id. */
  readonly results = new Map<string, Kept>();
  readonly #runs = new Map<string | undefined, Run>();
  readonly #keep: (id: string, result: Kept) => Promise<void>;

  constructor(keep: (id: string, result: Kept) => Promise<void>) {
    super();
    this.#keep = keep;
  }

  resultOf(id: string): { result: unknown } | undefined {
    const kept = this.results.get(id);
    return kept && "command" in kept ? { result: new Command(kept.command) } : kept;
  }

  /** Where the run is a tool, its result will be kept, and this settles once that is done. */
  keepResult(runId: string | undefined, id: string): Promise<void> | undefined {
    const run = this.#runs.get(runId);
    if (!run?.isTool) return undefined;
    run.approved.push(id);
    return run.rest;
  }

  onEnd(runId: string | undefined, listener: (hasFailed: boolean) => void): void {
    this.#runs.get(runId)?.listeners.push(listener);
  }

  /** Neither this run nor those around it will end before the node is interrupted. */
  notePause(runId: string | undefined): void {
    for (let run = this.#runs.get(runId); run; run = this.#runs.get(run.parent)) run.comeToRest();
  }

  override handleChainStart(_chain: unknown, _inputs: unknown, runId: string, parent?: string): void {
    this.#start(runId, parent, false);
  }

  override handleToolStart(_tool: unknown, _input: unknown, runId: string, parent?: string): void {
    this.#start(runId, parent, true);
  }

  override handleChainEnd(_outputs: unknown, runId: string): void {
    this.#end(runId, false);
  }

  override async handleToolEnd(output: unknown, runId: string): Promise<void> {
    const result: Kept = isCommand(output)
      ? { command: { graph: output.graph, update: output.update, goto: output.goto } }
      : { result: ToolMessage.isInstance(output) ? output.content : output };
    const approved = this.#runs.get(runId)?.approved ?? [];
    for (const id of approved) this.results.set(id, result);
    await Promise.all(approved.map((id) => this.#keep(id, result))).finally(() => this.#end(runId, false));
  }

  override handleChainError(_error: unknown, runId: string): void {
    this.#end(runId, true);
  }

  override handleToolError(_error: unknown, runId: string): void {
    this.#end(runId, true);
  }

  #start(runId: string, parent: string | undefined, isTool: boolean): void {
    let comeToRest = (): void => undefined;
    const rest = new Promise<void>((resolve) => {
      comeToRest = resolve;
    });
    this.#runs.set(runId, { parent, isTool, approved: [], listeners: [], rest, comeToRest });
  }

  #end(runId: string, hasFailed: boolean): void {
    const run = this.#runs.get(runId);
    this.#runs.delete(runId);
    for (const listener of run?.listeners ?? []) listener(hasFailed);
    run?.comeToRest();
  }
}
