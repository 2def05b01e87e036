import * as ai from "ai";
import { type SessionOptions, startRun, takeUpRun } from "../tool-calls/run.ts";
import { here, paused, Scope } from "../tool-calls/scope.ts";
import { recordedModel } from "./model.ts";
import { factsOf, recordedTools } from "./tools.ts";

type Generate = Parameters<typeof ai.generateText>[0];
type Stream = Parameters<typeof ai.streamText>[0];
export type Call = (Generate | Stream) & Partial<SessionOptions> & { agent?: string };

interface Loop {
  scope: Scope;
  settings: Generate & Stream;
  isSubAgent: boolean;
}

/** Inside a recorded tool call, and without a session of its own, a call is a sub-agent of the run around it. */
export async function openLoop(call: Call, how: "start" | "resume"): Promise<Loop> {
  const { session_id, user_context, pipeline, holdshort, inDoubtAfterMs, agent = "agent", ...rest } = call;
  const given = rest as Generate & Stream;
  const session = { session_id, user_context, pipeline, holdshort, inDoubtAfterMs } as SessionOptions;
  const host = how === "start" && session_id === undefined ? here.getStore() : undefined;
  let prompt = { prompt: given.prompt, messages: given.messages };
  let scope: Scope;
  if (host) scope = Scope.below(host, agent);
  else if (how === "start")
    scope = new Scope(await startRun(session, "ai-sdk", prompt, given.experimental_context), agent);
  else {
    scope = new Scope(await takeUpRun(session, given.experimental_context, given.abortSignal), agent);
    prompt = { prompt: undefined, messages: undefined, ...(scope.run.input as object) };
  }
  const prepareStep = given.prepareStep ?? given.experimental_prepareStep;
  const repair = given.experimental_repairToolCall;
  const settings = {
    ...given,
    ...prompt,
    experimental_context: given.experimental_context ?? scope.run.context.value,
    tools: recordedTools(scope, given.tools),
    experimental_repairToolCall: repair && noted(scope, repair),
    stopWhen: [given.stopWhen ?? ai.stepCountIs(1), () => scope.isPaused].flat(),
    prepareStep: async (step) => {
      const prepared = await prepareStep?.(step);
      return { ...prepared, model: recordedModel(scope, prepared?.model ?? step.model, given.tools) };
    },
  } as Generate & Stream;
  return { scope, settings, isSubAgent: host !== undefined };
}

/** A review shows a call as it was repaired, and a call that people have decided is never repaired into another. */
function noted(scope: Scope, repair: ai.ToolCallRepairFunction<ai.ToolSet>): ai.ToolCallRepairFunction<ai.ToolSet> {
  return async (options) => {
    const id = options.toolCall.toolCallId;
    const repaired = scope.run.journal.decisionOn(id) ? null : await repair(options);
    if (repaired) scope.calls.set(id, { id, name: repaired.toolName, input: repaired.input });
    return repaired && { ...repaired, toolCallId: id };
  };
}

function callsHeldIn({ content }: Pick<ai.StepResult<ai.ToolSet>, "content">): string[] {
  return content.flatMap((part) => (part.type === "tool-approval-request" ? [part.toolCall.toolCallId] : []));
}

export async function generate({ scope, settings, isSubAgent }: Loop): Promise<unknown> {
  const fail = (error: unknown): Promise<never> => scope.fail(error, settings.abortSignal);
  const result = await ai.generateText(settings).catch(fail);
  const heldCalls = callsHeldIn(result);
  await scope
    .end(
      heldCalls,
      () => result.text,
      ({ name }) => factsOf(settings.tools?.[name]),
    )
    .catch(fail);
  // The tool that called this sub-agent must not go on with half an answer.
  if (isSubAgent && (heldCalls.length > 0 || scope.isPaused)) throw paused();
  return result;
}

export function stream({ scope, settings }: Loop): unknown {
  const { onFinish, onError = ({ error }) => console.error(error) } = settings;
  let failed: Promise<unknown> | undefined;
  const fail = (error: unknown): Promise<unknown> => {
    failed ??= scope.fail(error, settings.abortSignal).catch((first) => onError({ error: first }));
    return failed;
  };
  const result = ai.streamText({
    ...settings,
    onError: async ({ error }) => void (await fail(error)),
    async onFinish(event) {
      if (!failed)
        await scope
          .end(
            callsHeldIn(event),
            () => event.text,
            ({ name }) => factsOf(settings.tools?.[name]),
          )
          .catch(fail);
      await onFinish?.(event);
    },
  });
  // The run goes on, and is stored, even if its reader goes away. A stream that breaks reaches no other callback.
  scope.streamsUntil(Promise.resolve(result.consumeStream({ onError: fail })).then(() => failed));
  return result;
}
