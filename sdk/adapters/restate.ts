import {
  CancelledError,
  type Context,
  type RunAction,
  type RunOptions,
  type Serde,
  serde,
  TerminalError,
} from "@restatedev/restate-sdk";
import { isFinal, Keeper, type KeeperOptions } from "./engines/keeper.ts";
import type { Clearance, SessionOptions } from "./engines/ledger.ts";
import { DEFAULT_ATTEMPTS, type Engine, type Hold, WorkflowRun } from "./engines/run.ts";
import { Turns } from "./restate/turns.ts";
import { watch } from "./restate/watcher.ts";

export { holdshortService } from "./restate/watcher.ts";

export interface StepOptions<Args extends unknown[], Result> extends RunOptions<Result> {
  /** What the action is called with. A person can edit these, but not what the action closes over. */
  args?: Args;
  hold?: Hold<NoInfer<Args>, NoInfer<Result>>;
}

/** A context whose named `run` calls are steps. */
export type WithSteps<Base extends Context = Context> = {
  run<Result, Args extends unknown[] = []>(
    name: string,
    action: (...args: Args) => Result | Promise<Result>,
    options?: StepOptions<Args, Result>,
  ): Promise<Result>;
} & Base;

/** Makes each invocation of a handler a session. `session` gives its id and user_context from the handler's input. */
export function withSession<Base extends Context, Input, Output>(
  handler: (ctx: WithSteps<Base>, input: Input) => Promise<Output>,
  options: KeeperOptions & { session?: (input: NoInfer<Input>) => SessionOptions } = {},
): (ctx: Base, input: Input) => Promise<Output> {
  const keeper = new Keeper(options);
  return (ctx, input) => {
    const { id, target } = ctx.request();
    const turns = new Turns();
    const origin = { run_id: id, task: `${target.service}/${target.handler}`, session: options.session?.(input) };
    return WorkflowRun.around(restate(ctx, keeper, turns), origin, (run) => handler(withSteps(ctx, run, turns), input));
  };
}

function withSteps<Base extends Context>(ctx: Base, run: WorkflowRun, turns: Turns): WithSteps<Base> {
  function step(
    name: string | RunAction<unknown>,
    action: (...args: unknown[]) => unknown,
    { args = [], hold, ...given }: StepOptions<unknown[], unknown> = {},
  ): Promise<unknown> {
    if (typeof name !== "string") return ctx.run(name);
    const maxRetryAttempts = given.maxRetryAttempts ?? (given.maxRetryDuration ? undefined : DEFAULT_ATTEMPTS);
    const perform = (edited: unknown[]): Promise<unknown> =>
      turns.take(ctx.run(name, () => action(...edited), { ...given, maxRetryAttempts }));
    return run.step({ name, args, hold, perform });
  }
  return new Proxy(ctx, {
    get(target, key) {
      const member: unknown = key === "run" ? step : Reflect.get(target, key);
      return typeof member === "function" ? member.bind(target) : member;
    },
  }) as WithSteps<Base>;
}

function restate(ctx: Context, keeper: Keeper, turns: Turns): Engine {
  let calls = 0;
  function durably<Answer>(name: string, ask: (idempotencyKey: string) => Promise<Answer>): Promise<Answer> {
    const key = `${ctx.request().id}:${calls++}`;
    const action = (): Promise<Answer> =>
      ask(key).catch((error) => {
        throw isFinal(error) ? new TerminalError(error.message) : error;
      });
    return turns.take(ctx.run(`holdshort ${name}`, action, { serde: serde.json as Serde<Answer> }), { shielded: true });
  }
  return {
    name: "restate",
    ledger: {
      start: (start) => durably("start", (key) => keeper.start(start, key)),
      note: (note) => durably("note", (key) => keeper.note(note, key)),
      async wait(wait) {
        const cleared = wait.review_id === undefined && (await durably("look", () => keeper.look(wait)));
        if (cleared) return cleared;
        const { id, promise } = ctx.awakeable(serde.json as Serde<Clearance>);
        watch(ctx, { wait, awakeable: id, looks: 0 });
        return turns.take(promise);
      },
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
