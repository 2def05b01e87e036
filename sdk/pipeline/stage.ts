import type { z } from "zod";
import type { OwnRouting } from "../../core/protocol/reviews/routing.ts";
import type { OutsideId } from "../client/external-ids.ts";
import type { DelegateOptions } from "../delegation/delegator.ts";
import { LONGEST_DELAY_MS } from "../platform/timers.ts";
import type { Answer, Decision, UserContext } from "../wire.ts";

export interface EffectOptions<Result> {
  /** What the outside system calls it, such as a message id. Operators see it before they retry or revert. */
  ref?: string | number | bigint | ((result: Result) => unknown);
}

export interface ApproveOptions extends OwnRouting {
  /** Finds the answer when the stage runs again. Default: made from the title, so give one if the title can vary. */
  key?: string;
}

export interface AskOptions extends ApproveOptions {
  /** Shown to the person beside the question. The answer covers only this: if it changes, they are asked again. */
  data?: unknown;
}

/** What a stage knows of the attempt that it is making. */
export interface Step<Next extends string = string> {
  readonly sessionId: string;
  readonly stage: string;
  readonly userContext: UserContext;
  /** 1, plus the failures since the stage became due or a person last decided. */
  readonly attempt: number;
  /** Aborted when the stage times out, asks a question, loses its lease or outlasts its worker's `stop()`. */
  readonly signal: AbortSignal;
  /** The same through crashes and retries, so it serves as an idempotency key for outside APIs. */
  readonly effectKey: string;
  /** The session's latest decision, with the operator's note. */
  readonly decision: Decision | null;
  /** The answers to this stage's questions in full, with who gave them and their notes. */
  readonly answers: readonly Answer[];

  /** Runs `act` and records its result at once. If this effect is already recorded, gives that result instead. */
  effect<Result>(
    name: string,
    act: (key: string) => Result | Promise<Result>,
    options?: EffectOptions<Result>,
  ): Promise<Result>;

  /** Records what an outside system calls this session, so that either id leads to the other. */
  mapId(system: string, id: OutsideId): Promise<void>;

  /** Adds a model's usage, as its provider gives it, to this attempt's tokens. They count however the attempt ends. */
  addUsage(usage: unknown): void;

  /** Chooses among the stage's `next`. The run goes there once the stage has passed; the last call counts. */
  next(stage: Next): void;

  /** Gives a person's answer, or null for a no. The stage ends here, and runs again from its start once answered. */
  ask<Schema extends z.ZodType>(
    title: string,
    options: AskOptions & { schema: Schema },
  ): Promise<z.output<Schema> | null>;
  /** Gives a person's yes or no. The stage ends here, and runs again from its start once answered. */
  ask(title: string, options?: AskOptions): Promise<boolean>;

  /** Gives the value as a person saw or edited it, parsed by `schema`, or null for a no. It waits as `ask` does. */
  approve<Schema extends z.ZodType>(
    title: string,
    value: z.input<Schema>,
    options: ApproveOptions & { schema: Schema },
  ): Promise<z.output<Schema> | null>;
  /** Gives the value as a person saw or edited it, or null for a no. It waits as `ask` does. */
  approve<Value>(title: string, value: Value, options?: ApproveOptions & { schema?: undefined }): Promise<Value | null>;

  /** Hands a task to a sub-agent and gives its merged artifact. If that needs a review, the stage ends here, as with `ask`. */
  delegate<Artifact>(agent: string, options: DelegateOptions<Artifact>): Promise<Artifact>;
}

/** A fixed pause in ms, a growing one, or a function from the attempt that failed to the pause. */
export type Backoff = number | { initialMs?: number; factor?: number; maxMs?: number } | ((attempt: number) => number);

export interface Gate<Target extends string = string> extends OwnRouting {
  at: "before" | "after";
  /** Holds a payload that fits, or that cannot be judged. The server judges that, so refinements play no part. */
  when?: z.ZodType;
  /** Where a field that `when` tests is missing. Default: hold. */
  ifMissing?: "hold" | "pass";
  /** The card's title, with pointers into the payload: `Refund {/amount}`. */
  title?: string;
  /** The card's fields, as pointers. Default: what `when` and `input` name, or after the stage its change. */
  show?: readonly (string | { path: string; label?: string })[];
  /** The only paths that a decision may change. Default: any. */
  editable?: readonly string[];
  /** The stage, or END, where the run goes on after a no, without this stage's output. */
  onDeny?: Target;
  /** After this long the review is overdue. */
  deadlineMs?: number;
  /** The action taken at the deadline. */
  default?: "approve" | "skip" | "reject";
}

export interface StageSettings<Denied extends string = string> {
  description?: string;
  /** Waits for a person's approval before the stage runs, or after it passes. */
  hold?: Gate["at"] | Gate<Denied>;
  /** The only top-level keys that it may change. Default: those of a strict `output`, or else any. */
  writes?: readonly string[];
  /** Outside systems whose ids it maps with `step.mapId`. */
  systems?: readonly string[];
  /** For each attempt. Default 10 minutes; Infinity for none. */
  timeoutMs?: number;
  /** Further attempts before a review opens. Default 0. */
  retries?: number;
  /** Default: 1 s, doubling up to 60 s, with jitter. */
  backoff?: Backoff;
}

/** A stage without its types, as the worker runs it. */
export interface Stage extends StageSettings {
  name: string;
  input?: z.ZodType;
  output?: z.ZodType;
  next?: readonly string[];
  run(input: unknown, step: Step): unknown;
}

export interface ParallelSettings<Next extends string = string, Denied extends string = string>
  extends Pick<StageSettings<Denied>, "description" | "hold"> {
  /** Where the merge leads. Default: the following stage. */
  next?: readonly [Next];
}

/** A stage whose branches run in its place. */
export interface Parallel extends ParallelSettings {
  name: string;
  branches: readonly Stage[];
}

export function checkStage({ name, run, input, output, retries, timeoutMs, next, writes, systems }: Stage): void {
  const refuse = (reason: string): never => {
    throw new TypeError(`Stage "${name}": ${reason}`);
  };
  if (typeof run !== "function") refuse("`run` must be a function");
  if (![input, output].every(isSchemaOrAbsent)) refuse("`input` and `output` must be zod 4 schemas");
  for (const [option, names] of Object.entries({ next, writes, systems })) {
    if (names !== undefined && !Array.isArray(names)) refuse(`\`${option}\` must be a list of names`);
  }
  if (retries !== undefined && !(retries >= 0)) refuse(`\`retries\` must be 0 or more, but is ${retries}`);
  if (timeoutMs !== undefined && !(timeoutMs > 0)) refuse(`\`timeoutMs\` must be above 0, but is ${timeoutMs}`);
}

export function isSchemaOrAbsent(schema: unknown): boolean {
  return schema === undefined || (typeof schema === "object" && schema !== null && "_zod" in schema);
}

export function backoffMs(backoff: Backoff | undefined, attempt: number): number {
  let pause: number;
  if (typeof backoff === "number") pause = backoff;
  else if (typeof backoff === "function") pause = backoff(attempt);
  else {
    const { initialMs = 1000, factor = 2, maxMs = 60_000 } = backoff ?? {};
    pause = Math.min(maxMs, initialMs * factor ** (attempt - 1)) * (0.75 + Math.random() / 4);
  }
  return Math.min(LONGEST_DELAY_MS, Math.max(0, Math.round(pause) || 0));
}
