import {
  CancelledError,
  type Context,
  RestatePromise,
  type RunAction,
  type RunOptions,
  type Serde,
  serde,
  TerminalError,
} from "@restatedev/restate-sdk";
import { isFinal, Keeper, type KeeperOptions } from "./engines/keeper.ts";
import type { Clearance, Place, SessionOptions } from "./engines/ledger.ts";
import { DEFAULT_ATTEMPTS, type Engine, type Hold, type UsageOptions, WorkflowRun } from "./engines/run.ts";
import { Turns } from "./restate/turns.ts";
import { watch } from "./restate/watcher.ts";
import { supplyWithResolvers } from "./restate/with-resolvers.ts";

export { holdshortService } from "./restate/watcher.ts";

supplyWithResolvers();

export interface StepOptions<Args extends unknown[], Result>
  extends RunOptions<Result>,
    UsageOptions<NoInfer<Result>, TerminalError> {
  /** What the action is called with. A person can edit these, but not what the action closes over. */
  args?: Args;
  hold?: Hold<NoInfer<Args>, NoInfer<Result>>;
  /** Picks the failures that the handler deals with itself. They are recorded and thrown, and open no review. */
  throws?(error: TerminalError): boolean;
}

/** A context whose named `run` calls are steps. */
export type WithSteps<Base extends Context = Context> = {
  run<Result, Args extends unknown[] = []>(
    name: string,
    action: (...args: Args) => Result | Promise<Result>,
    options?: StepOptions<Args, Result>,
  ): RestatePromise<Result>;
} & Base;

/** Makes each invocation of a handler a session. `session` gives its id and user_context from the handler's input. */
export function withSession<Base extends Context, Input, Output>(
  handler: (ctx: WithSteps<Base>, input: Input) => Promise<Output>,
  options: KeeperOptions & { session?: (input: NoInfer<Input>) => SessionOptions } & Pick<
      SessionOptions,
      "pipeline" | "budget"
    > = {},
): (ctx: Base, input: Input) => Promise<Output> {
  const keeper = new Keeper(options, ["add_arguments"]);
  return (ctx, input) => {
    const { id, target } = ctx.request();
    const {
      session_id = id,
      user_context,
      pipeline = options.pipeline,
      budget = options.budget,
    } = options.session?.(input) ?? {};
    const turns = new Turns(ctx);
    const engine = restate(ctx, keeper, turns);
    const task = `${target.service}/${target.handler}`;
    const run = new WorkflowRun(engine, { session_id, user_context, pipeline, budget, run_id: id, task });
    return run.around(() => handler(withSteps(ctx, run, engine), input)).finally(() => turns.close());
  };
}

interface RestateEngine extends Engine {
  /** Makes a promise one of Restate's, which its combinators and `orTimeout` take. */
  adopt<Value>(promise: Promise<Value>): RestatePromise<Value>;
}

function withSteps<Base extends Context>(ctx: Base, run: WorkflowRun, engine: RestateEngine): WithSteps<Base> {
  function step(
    name: string | RunAction<unknown>,
    action: (...args: unknown[]) => unknown,
    { args = [], hold, throws, usage, usageOnFailure, ...given }: StepOptions<unknown[], unknown> = {},
  ): RestatePromise<unknown> {
    if (typeof name !== "string") return ctx.run(name);
    const maxRetryAttempts = given.maxRetryAttempts ?? (given.maxRetryDuration ? undefined : DEFAULT_ATTEMPTS);
    const perform = (edited: unknown[]): Promise<unknown> =>
      ctx.run(name, () => action(...edited), { ...given, maxRetryAttempts });
    return engine.adopt(run.step({ name, args, hold, throws, usage, usageOnFailure, perform }));
  }
  return new Proxy(ctx, {
    get(target, key) {
      const member: unknown = key === "run" ? step : Reflect.get(target, key);
      return typeof member === "function" ? member.bind(target) : member;
    },
  }) as WithSteps<Base>;
}

function restate(ctx: Context, keeper: Keeper, turns: Turns): RestateEngine {
  const { id: scope } = ctx.request();
  /** A combinator knows its context from its parts, and by the first step this one has settled. */
  let first: RestatePromise<unknown> | undefined;
  function durably<Answer>(name: string, ask: () => Promise<Answer>): Promise<Answer> {
    const action = (): Promise<Answer> =>
      ask().catch((error) => {
        throw isFinal(error) ? new TerminalError(error.message) : error;
      });
    const asked = ctx.run(`holdshort ${name}`, action, { serde: serde.json as Serde<Answer> });
    first ??= asked;
    return turns.shield(asked);
  }
  return {
    name: "restate",
    ledger: {
      async start(start) {
        const place = await durably<Place | string>("start", () => keeper.start(start, scope));
        // A journal that has only the session's id goes on without this call.
        if (typeof place !== "string")
          watch(ctx, { session_id: place.session_id, run: scope, task: start.task ?? scope });
        return place;
      },
      note: (note) => durably("note", () => keeper.note(note, scope)),
      // A replay must send the watcher the same bytes, and an earlier journal names no run.
      async wait({ run: _run, ...wait }) {
        const cleared = wait.review_id === undefined && (await durably("look", () => keeper.look(wait)));
        if (cleared) return cleared;
        const { id, promise } = ctx.awakeable(serde.json as Serde<Clearance>);
        watch(ctx, { wait, awakeable: id, looks: 0 });
        return promise;
      },
    },
    adopt<Value>(promise: Promise<Value>) {
      const both = RestatePromise.all([RestatePromise.resolve(promise), first ?? RestatePromise.resolve(null)]);
      // As with any of Restate's promises, nobody need await it.
      both.catch(() => {});
      return both.map((values, failure) => {
        if (!values) throw failure;
        return values[0] as Value;
      });
    },
    classify(error) {
      if (error instanceof CancelledError) return "cancelled";
      return error instanceof TerminalError ? "failed" : "transient";
    },
    // The journal keeps only an error's message, and a replay must send the same.
    describe: (error) => ({ message: (error as TerminalError).message }),
    fatal: (message) => new TerminalError(message, { errorCode: 410 }),
    // Restate lets actions run after a cancellation, and `durably` shields one that is under way.
    shielded: (act) => act(),
  };
}
