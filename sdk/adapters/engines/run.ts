// Runs inside Temporal's sandbox too: no I/O and no clock. Histories replay against this file, so the calls that it
// makes of the ledger, and the number of awaits between them, may change only where a history says that it is new.

import { asLabel } from "../../../core/json/describe.ts";
import type { JsonObject } from "../../../core/json/json.ts";
import type { Tokens } from "../../../core/messages/tokens.ts";
import { tokensIn } from "../../../core/messages/tokens.ts";
import type { Routing } from "../../../core/protocol/reviews/routing.ts";
import type { Action } from "../../../core/protocol/session.ts";
import { shown, snapshot } from "../../values/shown.ts";
import type { Clearance, Ledger, Note, Noted, Place, SessionOptions, Start } from "./ledger.ts";
import { asEdited, slotOf, type Values } from "./slot.ts";

/** Waits for a person's approval before a step runs, or before its result is used. */
export type Hold<Args extends unknown[], Result> =
  | "before"
  | "after"
  | (Routing & ({ at: "before"; when?(...args: Args): boolean } | { at: "after"; when?(result: Result): boolean }));

type Failure = { message: string; type?: string; stack?: string };

export interface Engine {
  name: string;
  ledger: Ledger;
  /**
   * Given where the workflow must not be kept waiting as it starts and ends. Each is tried once, and gives undefined
   * if Holdshort cannot be reached.
   */
  briefly?: {
    start(start: Start): Promise<Place | undefined>;
    end(note: Note): Promise<Noted | undefined>;
  };
  /** What a thrown value means for the run. `transient` is one that the engine gets past by itself. */
  classify(error: unknown): "cancelled" | "failed" | "completed" | "transient";
  describe(error: unknown): Failure;
  /** An error that ends the workflow for good. */
  fatal(message: string): Error;
  /** For an engine that may tell of a cancellation and of a wait's end at the same time. */
  throwIfCancelled?(): void;
  /** Runs bookkeeping that a cancellation must not stop. */
  shielded<Result>(act: () => Promise<Result>): Promise<Result>;
}

/** Each finds a step's usage, as its model's provider gives it. */
export interface UsageOptions<Result, Thrown> {
  usage?(result: Result): unknown;
  /** For a step that has used up its retries. */
  usageOnFailure?(error: Thrown): unknown;
}

export interface Step<Args extends unknown[], Result> extends UsageOptions<Result, Error> {
  name: string;
  args: Args;
  hold?: Hold<Args, Result>;
  /** Picks the failures that the workflow handles itself. */
  throws?(error: Error): boolean;
  /** Rejects once the engine's own retries are used up. */
  perform(args: Args): Promise<Result>;
}

/** The engines retry without end by default, which would never reach a person. */
export const DEFAULT_ATTEMPTS = 3;

/** Leaves room for what is added to a name to make a key or an id of it. */
export const LONGEST_NAME = 160;

/** One run of a workflow, as a session. */
export class WorkflowRun {
  readonly #engine: Engine;
  readonly #start: Start & { task: string };
  /** Taken from the engine's history, since the session and its keys depend on what was there first. */
  #place: Place | undefined;
  #firstTry: Promise<unknown> | undefined;
  #placing: Promise<unknown> | undefined;
  readonly #calls = new Map<string, number>();
  /** How many notes each call that has not returned has made, by its key. */
  readonly #underWay = new Map<string, number>();
  /** Every act of a person raises the epoch, so while it stays the same the session need not be read. */
  #epoch = 0;

  constructor(
    engine: Engine,
    origin: SessionOptions & Pick<Start, "session_id" | "run_id" | "follows"> & { task: string },
  ) {
    this.#engine = engine;
    const user_context = shown(origin.user_context ?? {}) as JsonObject;
    this.#start = { ...origin, task: asLabel(origin.task, LONGEST_NAME), user_context, engine: engine.name };
  }

  async around<Result>(body: () => Promise<Result>): Promise<Result> {
    const engine = this.#engine;
    const { briefly } = engine;
    try {
      if (briefly) {
        this.#firstTry = briefly.start(this.#start).then((place) => (this.#place = place));
        // A refusal is thrown at the first step, or at the end.
        this.#firstTry.catch(() => {});
      } else this.#place = placeOf(await engine.shielded(() => engine.ledger.start(this.#start)));
      const result = await body();
      await this.#complete();
      return result;
    } catch (error) {
      const meaning = engine.classify(error);
      if (meaning === "completed") await this.#complete();
      else if (meaning !== "transient") {
        const failed = meaning === "failed" && {
          agent: this.#start.task,
          status: meaning,
          error: engine.describe(error),
        };
        // The workflow's own error matters more than a refusal to record it.
        await engine.shielded(() => this.#end("cancelled", failed ? [failed] : [])).catch(() => {});
      }
      throw error;
    }
  }

  /** A step that a person skips gives undefined. */
  async step<Args extends unknown[], Result>(called: Step<Args, Result>): Promise<Result> {
    const step = { ...called, name: asLabel(called.name, LONGEST_NAME), args: snapshot(called.args) };
    const name = this.#nameOfCall(step.name);
    // Once one call has waited here all do, so that they go on in the order in which they were made.
    if (!this.#place || this.#placing) await this.#placed();
    const key = name + this.#place?.suffix;
    this.#underWay.set(key, 0);
    try {
      return (await this.#see(step, key)) as Result;
    } catch (error) {
      if (this.#engine.classify(error) === "cancelled") {
        await this.#engine.shielded(() => this.#note(key, { actor: step.name, closes: [key] }));
      }
      throw error;
    } finally {
      this.#underWay.delete(key);
    }
  }

  #nameOfCall(name: string): string {
    const call = (this.#calls.get(name) ?? 0) + 1;
    this.#calls.set(name, call);
    // A name that looks like another call's key is always given its number.
    return call === 1 && !/[#@]\d+$/.test(name) ? name : `${name}#${call}`;
  }

  #placed(): Promise<unknown> {
    this.#placing ??= this.#engine.shielded(async () => {
      await this.#firstTry;
      this.#place ??= placeOf(await this.#engine.ledger.start(this.#start));
    });
    return this.#placing;
  }

  async #see<Args extends unknown[], Result>(step: Step<Args, Result>, key: string): Promise<unknown> {
    const { name: agent } = step;
    const hold = typeof step.hold === "string" ? ({ at: step.hold } as Exclude<Hold<Args, Result>, string>) : step.hold;
    const { at: _at, when: _when, ...routing } = hold ?? {};
    let { args } = step;
    const gated = hold?.at === "before" && holds(() => hold.when?.(...args));
    let now = await this.#pass(
      key,
      { actor: agent, gate: gated ? { agent, key, ...routing } : undefined, goes_on: true },
      { args },
    );
    if (now.action === "skip") return undefined;
    if (now.isAnswered) {
      const steps = [{ agent, status: "skipped" as const }];
      return (await this.#pass(key, { actor: agent, steps }, { args, result: now.result }, "result")).result;
    }

    for (;;) {
      const usable = Array.isArray(now.args);
      if (usable) args = now.args as Args;
      const outcome: Outcome<Result> = usable
        ? await this.#try(step, args)
        : { error: putBack(key, "/args must be a list of arguments") };
      const spent = { usage: tokensOf(step, outcome), started_at: now.at };
      if ("error" in outcome) {
        const thrown = outcome.thrown && step.throws?.(outcome.thrown) ? outcome.thrown : undefined;
        const steps = [
          { agent, status: "failed" as const, error: outcome.error, key: thrown ? undefined : key, ...spent },
        ];
        now = await this.#pass(key, { actor: agent, steps }, { args });
        if (thrown) throw thrown;
      } else {
        const { result } = outcome;
        const held = hold?.at === "after" && holds(() => hold.when?.(result));
        // Only a step that is held can be made to run again, so only there does it matter that it has run.
        const steps = [
          {
            agent,
            status: "passed" as const,
            ...spent,
            ...(held && { key, effects: [{ name: agent, ref: key }], ...routing }),
          },
        ];
        now = await this.#pass(key, { actor: agent, steps }, { args, result }, "result");
      }
      if (now.action === "skip") return undefined;
      if (now.action !== "retry") return now.result;
    }
  }

  async #try<Args extends unknown[], Result>(step: Step<Args, Result>, args: Args): Promise<Outcome<Result>> {
    try {
      return { result: await step.perform(args) };
    } catch (error) {
      if (this.#engine.classify(error) !== "failed") throw error;
      return { error: this.#engine.describe(error), thrown: error as Error };
    }
  }

  /** Records a call's values, and waits if that opened a review or a person has stepped in. Gives them as they then are. */
  async #pass(
    key: string,
    item: Note["item"],
    values: Values,
    only?: "result",
    isGate = item.gate !== undefined,
  ): Promise<Passed> {
    const slot = slotOf(values);
    // Shielded, or a cancellation could close the step's review before this has opened it.
    const noted = await this.#engine.shielded(() => this.#note(key, item, { key, slot, only }));
    const openedNothing = noted && !noted.ended && !noted.review_id;
    if (openedNothing && noted.epoch === this.#epoch) return { ...values, at: noted.at };
    const cleared = await this.#wait(key, noted?.review_id, noted?.seq);
    // No review opens on a session that has ended. Should a person reopen it just then, nobody has cleared this step.
    // But an earlier history, which has no `seq`, let a step pass whose `when` gave no boolean.
    const wasLetPass = openedNothing && noted.seq === undefined;
    const needsDecision = !wasLetPass && (item.gate !== undefined || item.steps?.[0]?.key !== undefined);
    if (needsDecision && !cleared.action) throw this.#engine.fatal(`Session ${this.#sessionId} ended during ${key}`);
    const { action, edits } = cleared;
    if (action === "skip") return { ...values, action };
    const isAnswered = isGate && edits?.some(({ path }) => path === "/result");
    try {
      return { ...asEdited(values, slot, cleared), action, isAnswered, at: cleared.at };
    } catch (fault) {
      // A retry is the natural answer to a failure, and would run again a step that has passed.
      const actions: Action[] | undefined = "result" in values && action !== "retry" ? ["approve", "skip"] : undefined;
      const error = putBack(key, (fault as Error).message);
      const steps = [{ agent: item.actor, status: "failed" as const, error, key, actions }];
      return this.#pass(key, { actor: item.actor, steps }, values, undefined, isGate);
    }
  }

  async #wait(key?: string, review_id?: string, seq?: number): Promise<Clearance> {
    const run = this.#start.run_id;
    const cleared = await this.#engine.ledger.wait({ session_id: this.#sessionId, run, key, review_id, seq });
    // A cancellation closes the run's reviews as skipped, which is no person's leave to go on.
    if (cleared.action === "skip") this.#engine.throwIfCancelled?.();
    if (cleared.ended) throw this.#engine.fatal(cleared.ended);
    this.#epoch = cleared.epoch;
    return cleared;
  }

  async #complete(): Promise<void> {
    while ((await this.#engine.shielded(() => this.#end("completed"))) === null) await this.#wait();
  }

  #end(status: "completed" | "cancelled", steps?: Note["item"]["steps"]): Promise<unknown> {
    const { ledger, briefly, name: actor } = this.#engine;
    const run = this.#start.run_id;
    const note = (): Note => ({
      session_id: this.#sessionId,
      item: { actor, run, status, steps, closes: [run, ...this.#underWay.keys()] },
    });
    if (!briefly) return ledger.note(note());
    return Promise.resolve(this.#firstTry).then(() => this.#place && briefly.end(note()));
  }

  #note(key: string, item: Note["item"], write?: Note["write"]): Promise<Noted> {
    const count = (this.#underWay.get(key) ?? 0) + 1;
    this.#underWay.set(key, count);
    return this.#engine.ledger.note({
      session_id: this.#sessionId,
      id: `${key}:${count}`,
      // A review that is open under this key already is from a try that the engine has taken back.
      item: { closes: [key], ...item, run: this.#start.run_id },
      write,
      underWay: [...this.#underWay.keys()],
    });
  }

  get #sessionId(): string {
    return (this.#place ?? this.#start).session_id;
  }
}

type Outcome<Result> = { result: Result } | { error: Failure; thrown?: Error };
type Passed = Values & Pick<Clearance, "action" | "at"> & { isAnswered?: boolean };

/** A reader that throws must not cost the step its result. */
function tokensOf<Result>(step: UsageOptions<Result, Error>, outcome: Outcome<Result>): Tokens | undefined {
  try {
    if ("result" in outcome) return tokensIn(step.usage?.(outcome.result));
    return outcome.thrown && tokensIn(step.usageOnFailure?.(outcome.thrown));
  } catch {
    return undefined;
  }
}

/** Only a clear no lets a step pass. */
function holds(when: () => unknown): boolean {
  try {
    return when() !== false;
  } catch {
    return true;
  }
}

function placeOf(started: Place | string): Place {
  return typeof started === "string" ? { session_id: started, suffix: "" } : started;
}

function putBack(key: string, fault: string): Failure {
  return { type: "InvalidInput", message: `/${key}${fault}, so the last values were put back` };
}
