import {
  type AgentInputItem,
  type NonStreamRunOptions,
  RunContext,
  Runner,
  type RunResult,
  RunState,
  type StreamedRunResult,
  type StreamRunOptions,
} from "@openai/agents";
import { asAtStart, itemsIn } from "./openai-agents/memory.ts";
import { hookSdk } from "./openai-agents/runner.ts";
import type { AgentRun } from "./tool-calls/agent-run.ts";
import { type SessionOptions, startRun, takeUpRun } from "./tool-calls/run.ts";
import { here, Scope } from "./tool-calls/scope.ts";

export type { SessionOptions };

type AnyAgent = Parameters<Runner["run"]>[0];
type Input = string | AgentInputItem[];
type Own = SessionOptions & { /** Default: a new one. */ runner?: Runner };
type Options<Context> = Own & NonStreamRunOptions<Context>;
type StreamOptions<Context> = Own & StreamRunOptions<Context>;
type Either = Options<unknown> | StreamOptions<unknown>;

/** The SDK's `run`, recorded as a session. If the result has `interruptions`, each is now a review. */
export function run<A extends AnyAgent, Context = undefined>(
  agent: A,
  input: Input,
  options: Options<Context>,
): Promise<RunResult<Context, A>>;
export function run<A extends AnyAgent, Context = undefined>(
  agent: A,
  input: Input,
  options: StreamOptions<Context>,
): Promise<StreamedRunResult<Context, A>>;
export async function run(agent: AnyAgent, input: Input, options: Either): Promise<unknown> {
  if (input instanceof RunState) throw new TypeError("A paused run is stored in its session: go on with resumeRun");
  const context = contextOf(options);
  const history = options?.session && (await itemsIn(options.session, context)).length;
  const isContextMade = (options?.context ?? undefined) === undefined;
  const started = await startRun(options ?? {}, "openai-agents", input, context.context, { history, isContextMade });
  return drive(started, agent, input, { ...options, context });
}

/** Waits until people have decided all of a session's reviews, then goes on. Give it the agent that the run began with. */
export function resumeRun<A extends AnyAgent, Context = undefined>(
  agent: A,
  options: Options<Context>,
): Promise<RunResult<Context, A>>;
export function resumeRun<A extends AnyAgent, Context = undefined>(
  agent: A,
  options: StreamOptions<Context>,
): Promise<StreamedRunResult<Context, A>>;
export async function resumeRun(agent: AnyAgent, options: Either): Promise<unknown> {
  const context = contextOf(options);
  const taken = await takeUpRun(options ?? {}, context.context, options?.signal);
  const { history } = taken.journal;
  const session = options.session && history !== undefined ? asAtStart(options.session, history, context) : undefined;
  return drive(taken, agent, taken.input as Input, { ...options, context, session });
}

function contextOf({ context }: Partial<Either> = {}): RunContext {
  return context instanceof RunContext ? context : new RunContext(context ?? undefined);
}

function drive(recorded: AgentRun, agent: AnyAgent, input: Input, options: Either): Promise<unknown> {
  const {
    session_id,
    user_context,
    pipeline,
    budget,
    holdshort,
    inDoubtAfterMs,
    routing,
    runner = new Runner(),
    ...rest
  } = options;
  hookSdk();
  return here.run({ scope: new Scope(recorded, agent.name) }, () =>
    runner.run(agent, input, rest as NonStreamRunOptions<unknown>),
  );
}
