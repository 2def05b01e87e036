import { Agent, type AgentOutputType, type Handoff, Runner, type RunResult, StreamedRunResult } from "@openai/agents";
import { here, Scope } from "../tool-calls/scope.ts";
import { hook, turnOf } from "./hook.ts";
import { hookModel } from "./models.ts";
import { factsOf, recordedHandoff, recordedTool, toolFor } from "./tools.ts";

type SomeAgent = Agent<unknown, AgentOutputType>;
type Result = RunResult<unknown, SomeAgent> | StreamedRunResult<unknown, SomeAgent>;

/** Scopes whose own runner has started. Any later runner under one is a sub-agent's. */
const entered = new WeakSet<Scope>();

export function hookSdk(): void {
  hook(Runner.prototype, "run", (original, place, { config }, agent, input, options) => {
    const scope = entered.has(place.scope) ? Scope.below(place, agent.name) : place.scope;
    entered.add(scope);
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
    return tools.map((tool) => recordedTool(scope, tool));
  });
  hook(Agent.prototype as Agent, "getEnabledHandoffs", async (original, { scope }, _, runContext) =>
    (await original(runContext)).map((handoff) => recordedHandoff(scope, handoff as Handoff)),
  );
}

async function follow(scope: Scope, started: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  const fail = (error: unknown): Promise<never> => scope.fail(error, signal);
  const result = await started.catch(fail);
  const end = async (): Promise<void> => {
    if (result instanceof StreamedRunResult && result.cancelled) return;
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
