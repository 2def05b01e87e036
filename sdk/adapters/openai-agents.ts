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
import { hookSdk } from "./openai-agents/runner.ts";
import type { AgentRun } from "./tool-calls/agent-run.ts";
import { type SessionOptions, startRun, takeUpRun } from "./tool-calls/run.ts";
import { here, Scope } from "./tool-calls/scope.ts";

export type { SessionOptions };

type AnyAgent = Parameters<Runner["run"]>[0];
type Input = string | AgentInputItem[];
type Own = SessionOptions & { /** Default: a new one. */ runner?: Runner };
type Options<Context> = Own & Omit<NonStreamRunOptions<Context>, "session">;
type StreamOptions<Context> = Own & Omit<StreamRunOptions<Context>, "session">;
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
  return drive(await startRun(options ?? {}, "openai-agents", input, contextOf(options)), agent, input, options);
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
  const taken = await takeUpRun(options ?? {}, contextOf(options), options?.signal);
  return drive(taken, agent, taken.input as Input, options);
}

function contextOf(options: Either | undefined): unknown {
  if (options && "session" in options && options.session)
    throw new TypeError("The SDK's `session` would get a resumed run's items twice. Pass the history as the input.");
  return options?.context instanceof RunContext ? options.context.context : options?.context;
}

function drive(recorded: AgentRun, agent: AnyAgent, input: Input, options: Either): Promise<unknown> {
  const { session_id, user_context, pipeline, holdshort, inDoubtAfterMs, runner = new Runner(), ...rest } = options;
  const context = rest.context ?? recorded.context.value;
  hookSdk();
  return here.run({ scope: new Scope(recorded, agent.name) }, () =>
    runner.run(agent, input, { ...rest, context } as NonStreamRunOptions<unknown>),
  );
}
