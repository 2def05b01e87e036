import {
  Agent,
  type AgentOutputType,
  type Handoff,
  MaxTurnsExceededError,
  RunContext,
  Runner,
  type RunResult,
  StreamedRunResult,
  ToolCallError,
} from "@openai/agents";
import { HoldshortError } from "../../errors.ts";
import { here, Scope } from "../tool-calls/scope.ts";
import { hook, signalOf, turnOf } from "./hook.ts";
import { hookModel } from "./models.ts";
import { watchStarts } from "./starts.ts";
import { factsOf, recordedHandoff, recordedTool, toolFor } from "./tools.ts";

type SomeAgent = Agent<unknown, AgentOutputType>;
type Result = RunResult<unknown, SomeAgent> | StreamedRunResult<unknown, SomeAgent>;

const RAISE_TURNS = "Turns count from the run's start, so a retry works only once the program raises maxTurns.";

export function hookSdk(): void {
  hook(Runner.prototype, "run", async (original, place, runner, agent, input, options) => {
    const { config } = runner;
    // Once a scope's own runner has started, any later one under it is a sub-agent's.
    const context = options?.context instanceof RunContext ? options.context.context : options?.context;
    const subAgent = { name: agent.name, input, madeOf: [agent, context] };
    const scope = signalOf.has(place.scope) ? Scope.below(place, subAgent) : place.scope;
    signalOf.set(scope, options?.signal);
    watchStarts(runner);
    hookModel(config.model);
    hook(config.modelProvider, "getModel", async (getModel, _place, _provider, name) => {
      const model = await getModel(name);
      hookModel(model);
      return model;
    });
    const started = here.run({ scope }, () => original(agent, input, options)) as Promise<Result>;
    return follow(scope, started, options?.signal) as ReturnType<typeof original>;
  });
  hook(Agent.prototype as Agent, "getAllTools", async (original, { scope }, agent, runContext, ...rest) => {
    scope.agent = agent.name;
    hookModel(agent.model);
    const tools = await original(runContext, ...rest);
    turnOf.set(scope, { agent, runContext, tools });
    return tools.map((tool) => recordedTool(scope, tool, runContext));
  });
  hook(Agent.prototype as Agent, "getEnabledHandoffs", async (original, { scope }, _, runContext) =>
    (await original(runContext)).map((handoff) => recordedHandoff(scope, handoff as Handoff)),
  );
}

async function follow(scope: Scope, started: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  const fail = (error: unknown): Promise<never> =>
    scope.fail(error, signal, error instanceof MaxTurnsExceededError ? RAISE_TURNS : undefined).catch((first) => {
      // The SDK wraps what a tool throws, and programs catch that wrapper. Our refusals are known by their own class.
      const isWrapped = error instanceof ToolCallError && error.error === first && !(first instanceof HoldshortError);
      throw isWrapped ? error : first;
    });
  const result = await started.catch(fail);
  const end = async (): Promise<void> => {
    if (result instanceof StreamedRunResult && result.cancelled) return scope.stop(signal?.reason);
    const heldCalls = result.interruptions.map(({ rawItem }) => ("callId" in rawItem ? rawItem.callId : rawItem.id));
    await scope.end(
      heldCalls.map(String),
      () => result.finalOutput,
      (call) => factsOf(toolFor(scope, call)),
    );
  };
  if (!(result instanceof StreamedRunResult)) return end().then(() => result, fail);
  const completed = result.completed.then(end).catch(fail);
  // As with the SDK's own promise, a caller who only reads the stream gets the error from there.
  scope.streamsUntil(completed.catch(() => undefined));
  const events = result[Symbol.asyncIterator].bind(result);
  // So that a loop over the events ends only once its reviews are open, and with the error that ended the run.
  result[Symbol.asyncIterator] = async function* () {
    try {
      yield* { [Symbol.asyncIterator]: events };
    } catch (error) {
      await completed;
      throw error;
    }
    await completed;
  };
  return Object.defineProperty(result, "completed", { value: completed });
}
