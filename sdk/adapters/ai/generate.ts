import type * as ai from "ai";
import { paused } from "../tool-calls/scope.ts";
import { heldBy, type Loop } from "./loop.ts";
import type { Settings } from "./settings.ts";

/** Notes the loop, and gives what to call the SDK with. An agent opens its loop only once it has prepared the call. */
export type Opened = (loop: Loop) => Settings;

export async function generate<Result>(call: (opened: Opened) => PromiseLike<unknown>): Promise<Result> {
  let loop: Loop | undefined;
  const opened: Opened = (given) => {
    loop = given;
    return given.settings();
  };
  const result = await call(opened).then(undefined, (error) => loop?.fail(error) ?? Promise.reject(error));
  const step = (result as { steps: ai.StepResult<ai.ToolSet>[] }).steps.at(-1);
  if (!loop || !step) throw new TypeError("The agent did not call its prepareCall, so its run was not recorded");
  const { text, finishReason, toolCalls } = step;
  const held = step.content.flatMap(heldBy);
  // The SDK has parsed any other output, and thrown if it did not fit.
  const isUnchecked = finishReason === "error" || (finishReason !== "stop" && text === "");
  const hasCalls = toolCalls.some(({ providerExecuted }) => !providerExecuted);
  await loop.end({ text, held, fault: isUnchecked ? await loop.faultIn(text, step, hasCalls) : undefined });
  // The tool that called this sub-agent must not go on with half an answer.
  if (loop.isSubAgent && (held.length > 0 || loop.scope.isPaused)) throw paused();
  return result as Result;
}
