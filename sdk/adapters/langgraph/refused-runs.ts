import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { INPUT, tasksIn } from "../../../core/threads/names.ts";

// LangGraph looks at a failed save only when the run is over. Until then it would run nodes of which nothing is kept.

interface Refused {
  error: unknown;
  /** The run is only held by its budget. Its saves are still taken, so the tasks that have begun may finish. */
  isHeld: boolean;
  /** The tasks inside which the error was thrown, and the checkpoints that they ran from. */
  cutShort: Set<string | undefined>;
}

/** For an error without this mark, LangGraph aborts the tasks that are under way, and they would run twice. */
const SPARES_OTHER_TASKS = Symbol.for("langgraph.invalid_resume");

/** By the run's signal. */
const refused = new WeakMap<AbortSignal, Refused>();
const guarded = new WeakSet<AbortSignal>();

export function noteRefusal(run: AbortSignal | undefined, error: unknown, isHeld = false): void {
  const known = run && refused.get(run);
  // LangGraph throws an error that reaches it twice as it is, but two as an AggregateError.
  if (!run || (known && (isHeld || !known.isHeld))) return;
  if (isHeld) Object.defineProperty(error, SPARES_OTHER_TASKS, { value: true });
  refused.set(run, { error, isHeld, cutShort: known?.cutShort ?? new Set() });
}

export function isRefused(run: AbortSignal): boolean {
  return refused.has(run);
}

function stopIfRefused(run: AbortSignal | undefined): void {
  if (run && refused.has(run)) throw refused.get(run)?.error;
}

/** Whatever listens to the run's signal comes here, a model's call too. So a budget is left to the guard, if there is one. */
export function stopListenerIfRefused(run: AbortSignal): void {
  if (!refused.get(run)?.isHeld || !guarded.has(run)) stopIfRefused(run);
}

/** Where there is more to run in `ns`, a run that is refused will throw inside the tasks that it lies in. */
export function noteWorkLeft(run: AbortSignal | undefined, ns: unknown): void {
  for (const task of tasksIn(ns)) if (run) refused.get(run)?.cutShort.add(task);
}

/**
 * A task may catch the error and give a result, as a tool node does. That result is no true one, so neither it nor the
 * checkpoint that follows is kept, and the task goes on from where it was stopped.
 */
export function wasCutShort(run: AbortSignal | undefined, task: string, checkpoint: string): boolean {
  const cutShort = run && refused.get(run)?.cutShort;
  return Boolean(cutShort?.has(task) && cutShort.add(checkpoint));
}

export function stopIfCutShort(run: AbortSignal | undefined, parent: string | undefined): void {
  if (run && refused.get(run)?.cutShort.has(parent)) stopIfRefused(run);
}

/** A run's thread. */
interface Keeper {
  keepToBudget(run: AbortSignal): Promise<void>;
}

/** For what starts within one superstep, as all the tasks of an entrypoint do. */
export class RefusalGuard extends BaseCallbackHandler {
  readonly name = "holdshort_refusal_guard";
  override awaitHandlers = true;
  override raiseError = true;
  #guarded: { thread: Keeper; run: AbortSignal; begun: Set<unknown>; savedGraphs: Set<string> } | undefined;

  /** A graph on another thread inherits it where a node calls that, and must not take it over. */
  follow(thread: Keeper, run: AbortSignal, ns: string): void {
    if ((this.#guarded?.thread ?? thread) !== thread) return;
    if (this.#guarded?.run !== run) this.#guarded = { thread, run, begun: new Set(), savedGraphs: new Set() };
    this.#guarded.savedGraphs.add(nodesIn(ns).join("|"));
    guarded.add(run);
  }

  override async handleChainStart(...[, , , , , metadata]: unknown[]): Promise<void> {
    if (!this.#guarded) return;
    const { thread, run, begun, savedGraphs } = this.#guarded;
    const { langgraph_checkpoint_ns: ns, langgraph_node: node, langgraph_path: path } = Object(metadata);
    const isNew = ns !== undefined && node !== INPUT && !begun.has(ns);
    // A subgraph without checkpoints could only start again, so a budget lets it finish.
    const begins = isNew && (path?.at(-1) === true || savedGraphs.has(nodesIn(ns).slice(0, -1).join("|")));
    if (begins) await thread.keepToBudget(run);
    if (begins || !refused.get(run)?.isHeld) {
      noteWorkLeft(run, ns);
      stopIfRefused(run);
    }
    begun.add(ns);
  }
}

/** A namespace without the ids of its tasks, and the numbers of a task's later subgraphs. */
function nodesIn(ns: string): string[] {
  return ns.split("|").flatMap((level) => (/^\d*$/.test(level) ? [] : level.replace(/:[^:]*$/, "")));
}
