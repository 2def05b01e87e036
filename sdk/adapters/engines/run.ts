// Runs inside Temporal's sandbox too: no I/O, no clock, and no imports but types.

import type { Clearance, Ledger, Note, SessionOptions, Slot } from "./ledger.ts";

/** Waits for a person's approval before a step runs, or before its result is used. */
export type Hold<Args extends unknown[], Result> =
  "before" | "after" | { at: "before"; when(...args: Args): boolean } | { at: "after"; when(result: Result): boolean };

type Failure = { message: string; type?: string; stack?: string };

export interface Engine {
  name: string;
  ledger: Ledger;
  /** What a thrown value means for the run. `transient` is one that the engine gets past by itself. */
  classify(error: unknown): "cancelled" | "failed" | "completed" | "transient";
  describe(error: unknown): Failure;
  /** An error that ends the workflow for good. */
  fatal(message: string): Error;
  /** Runs bookkeeping that a cancellation must not stop. */
  shielded<Result>(act: () => Promise<Result>): Promise<Result>;
}

export interface Step<Args extends unknown[], Result> {
  name: string;
  args: Args;
  hold?: Hold<Args, Result>;
  /** Rejects once the engine's own retries are used up. */
  perform(args: Args): Promise<Result>;
}

/** The engines retry without end by default, which would never reach a person. */
export const DEFAULT_ATTEMPTS = 3;

/** One run of a workflow, as a session. */
export class WorkflowRun {
  readonly #engine: Engine;
  #session_id: string;
  readonly #calls = new Map<string, number>();
  readonly #underWay = new Set<string>();
  /** Every act of a person raises the epoch, so while it stays the same the session need not be read. */
  #epoch = 0;

  private constructor(engine: Engine, session_id: string) {
    this.#engine = engine;
    this.#session_id = session_id;
  }

  static async around<Result>(
    engine: Engine,
    origin: { run_id: string; task: string; session: SessionOptions | undefined },
    body: (run: WorkflowRun) => Promise<Result>,
  ): Promise<Result> {
    const { run_id, task, session: { session_id = run_id, user_context: given } = {} } = origin;
    const user_context = { user_id: "unknown", originating_task: task, source: engine.name, ...given };
    const start = { session_id, user_context, engine: engine.name, run_id };
    const run = new WorkflowRun(engine, session_id);
    try {
      // Taken from the engine's history, since a run that is reset gets a new id but keeps its session.
      run.#session_id = await engine.shielded(() => engine.ledger.start(start));
      const result = await body(run);
      await run.#complete();
      return result;
    } catch (error) {
      const meaning = engine.classify(error);
      if (meaning === "completed") await run.#complete();
      else if (meaning !== "transient") {
        const steps = meaning === "failed" ? [{ agent: task, status: meaning, error: engine.describe(error) }] : [];
        // The workflow's own error matters more than a refusal to record it.
        await engine.shielded(() => run.#end("cancelled", steps)).catch(() => {});
      }
      throw error;
    }
  }

  /** A step that a person skips gives undefined. */
  async step<Args extends unknown[], Result>(step: Step<Args, Result>): Promise<Result> {
    const call = (this.#calls.get(step.name) ?? 0) + 1;
    this.#calls.set(step.name, call);
    const key = call === 1 ? step.name : `${step.name}#${call}`;
    this.#underWay.add(key);
    try {
      return (await this.#see(step, key)) as Result;
    } catch (error) {
      if (this.#engine.classify(error) === "cancelled") {
        await this.#engine.shielded(() => this.#note({ actor: step.name, closes: [key] }));
      }
      throw error;
    } finally {
      this.#underWay.delete(key);
    }
  }

  async #see<Args extends unknown[], Result>(step: Step<Args, Result>, key: string): Promise<unknown> {
    const { name: agent, hold } = step;
    let { args } = step;
    const gated = hold === "before" || (typeof hold === "object" && hold.at === "before" && hold.when(...args));
    let cleared = await this.#pass(key, { actor: agent, gate: gated ? { agent, key } : undefined }, { args });
    if (cleared?.action === "skip") return undefined;

    for (;;) {
      const edited = cleared ? orOriginal(cleared.slot.args, args) : args;
      const usable = Array.isArray(edited);
      if (usable) args = edited as Args;
      const outcome = usable ? await this.#try(step, args) : { error: unusableArgs(key) };
      let result: unknown;
      if ("error" in outcome) {
        const steps = [{ agent, status: "failed" as const, error: outcome.error, key }];
        cleared = await this.#pass(key, { actor: agent, steps }, usable ? undefined : { args });
      } else {
        result = outcome.result;
        const held = hold === "after" || (typeof hold === "object" && hold.at === "after" && hold.when(outcome.result));
        const steps = [{ agent, status: "passed" as const, key: held ? key : undefined }];
        cleared = await this.#pass(key, { actor: agent, steps }, { args, result: result ?? null }, "result");
      }
      if (cleared?.action === "skip") return undefined;
      if (cleared?.action !== "retry") return cleared ? orOriginal(cleared.slot.result, result) : result;
    }
  }

  async #try<Args extends unknown[], Result>(
    step: Step<Args, Result>,
    args: Args,
  ): Promise<{ result: Result } | { error: Failure }> {
    try {
      return { result: await step.perform(args) };
    } catch (error) {
      if (this.#engine.classify(error) !== "failed") throw error;
      return { error: this.#engine.describe(error) };
    }
  }

  /** Records something, and waits if that opened a review or a person has stepped in. */
  async #pass(key: string, item: Note["item"], slot?: Slot, only?: "result"): Promise<Clearance | undefined> {
    // Shielded, or a cancellation could close the step's review before this has opened it.
    const noted = await this.#engine.shielded(() => this.#note(item, slot && { key, slot, only }));
    if (noted && !noted.ended && !noted.review_id && noted.epoch === this.#epoch) return undefined;
    const cleared = await this.#wait(key, noted?.review_id);
    // No review opens on a session that has ended. Should a person reopen it just then, nobody has cleared this step.
    const needsDecision = item.gate !== undefined || item.steps?.[0]?.key !== undefined;
    if (needsDecision && !cleared.action) throw this.#engine.fatal(`Session ${this.#session_id} ended during ${key}`);
    return cleared;
  }

  async #wait(key?: string, review_id?: string): Promise<Clearance> {
    const cleared = await this.#engine.ledger.wait({ session_id: this.#session_id, key, review_id });
    if (cleared.ended) throw this.#engine.fatal(cleared.ended);
    this.#epoch = cleared.epoch;
    return cleared;
  }

  async #complete(): Promise<void> {
    while (!(await this.#engine.shielded(() => this.#end("completed")))) await this.#wait();
  }

  #end(status: "completed" | "cancelled", steps?: Note["item"]["steps"]): ReturnType<Ledger["note"]> {
    return this.#note({ actor: this.#engine.name, status, steps, closes: [...this.#underWay] });
  }

  #note(item: Note["item"], write?: Note["write"]): ReturnType<Ledger["note"]> {
    return this.#engine.ledger.note({ session_id: this.#session_id, item, write });
  }
}

/** A value that nobody edited goes on as it was, with whatever JSON would have lost of it. */
function orOriginal(stored: unknown, original: unknown): unknown {
  return JSON.stringify(stored ?? null) === JSON.stringify(original ?? null) ? original : stored;
}

function unusableArgs(key: string): Failure {
  return { type: "InvalidInput", message: `/${key}/args must be a list of arguments, so the last ones were put back` };
}
