import type * as ai from "ai";
import { type Call, generate, openLoop, stream } from "./ai/loop.ts";
import type { SessionOptions } from "./tool-calls/run.ts";

export type { SessionOptions };

type Output = ai.Output.Output;
type Text = ai.Output.Output<string, string>;
type Generate<Tools extends ai.ToolSet, Out extends Output> = Parameters<typeof ai.generateText<Tools, Out>>[0];
type Stream<Tools extends ai.ToolSet, Out extends Output> = Parameters<typeof ai.streamText<Tools, Out>>[0];
type Named = { /** The name on its steps. Default: `agent`. */ agent?: string };
/** A sub-agent leaves `session_id` out. */
type Starting<Settings> = Settings & Named & Partial<SessionOptions>;
type Resuming<Settings> = Omit<Settings, "prompt" | "messages"> & Named & SessionOptions;

/** The SDK's `generateText`, recorded as a session. Each call that needs approval is now a review. */
export async function generateText<Tools extends ai.ToolSet, Out extends Output = Text>(
  call: Starting<Generate<Tools, Out>>,
): Promise<ai.GenerateTextResult<Tools, Out>> {
  return (await generate(await openLoop(call as unknown as Call, "start"))) as ai.GenerateTextResult<Tools, Out>;
}

/** Waits until people have decided all of a session's reviews, then goes on. It takes the same settings, but no prompt. */
export async function resumeText<Tools extends ai.ToolSet, Out extends Output = Text>(
  call: Resuming<Generate<Tools, Out>>,
): Promise<ai.GenerateTextResult<Tools, Out>> {
  return (await generate(await openLoop(call as unknown as Call, "resume"))) as ai.GenerateTextResult<Tools, Out>;
}

/** The SDK's `streamText`, recorded as a session. Unlike the SDK's, it must be awaited. */
export async function streamText<Tools extends ai.ToolSet, Out extends Output = Text>(
  call: Starting<Stream<Tools, Out>>,
): Promise<ai.StreamTextResult<Tools, Out>> {
  return stream(await openLoop(call as unknown as Call, "start")) as ai.StreamTextResult<Tools, Out>;
}

/** `resumeText` as a stream, which begins with what the run had already said. */
export async function resumeStream<Tools extends ai.ToolSet, Out extends Output = Text>(
  call: Resuming<Stream<Tools, Out>>,
): Promise<ai.StreamTextResult<Tools, Out>> {
  return stream(await openLoop(call as unknown as Call, "resume")) as ai.StreamTextResult<Tools, Out>;
}
