import { BaseCallbackHandler } from "@langchain/core/callbacks/base";

// LangGraph looks at a failed save only when the run is over. Until then it would run nodes of which nothing is kept.

/** By the run's signal, the error of its first save that failed. */
const refused = new WeakMap<AbortSignal, unknown>();

export function noteRefusal(run: AbortSignal | undefined, error: unknown): void {
  if (run && !refused.has(run)) refused.set(run, error);
}

export function stopIfRefused(run: AbortSignal | undefined): void {
  if (run && refused.has(run)) throw refused.get(run);
}

/** For what starts within one superstep, as all the tasks of an entrypoint do. */
export class RefusalGuard extends BaseCallbackHandler {
  readonly name = "holdshort_refusal_guard";
  override awaitHandlers = true;
  override raiseError = true;
  readonly #run: AbortSignal | undefined;

  constructor(run: AbortSignal | undefined) {
    super();
    this.#run = run;
  }

  override handleChainStart(): void {
    stopIfRefused(this.#run);
  }
}
