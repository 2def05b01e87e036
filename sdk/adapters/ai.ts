import * as ai from "ai";
import { recordedAgent } from "./ai/agent.ts";
import { generate } from "./ai/generate.ts";
import { openLoop } from "./ai/open.ts";
import { type How, type RunOptions, type Settings, splitCall } from "./ai/settings.ts";
import { stream } from "./ai/stream.ts";
import type { SessionOptions } from "./tool-calls/run.ts";

export type { RunOptions, SessionOptions };

type Output = ai.Output.Output;
type Text = ai.Output.Output<string, string>;
type Context = Record<string, unknown>;

// Version 7 puts a type parameter for the context before the output's. Only the installed version's pair compiles.
/** biome-ignore-start lint/suspicious/noTsIgnore: which of these is an error depends on the version */
/** @ts-ignore */
type In6<T extends ai.ToolSet, O extends Output> = [typeof ai.generateText<T, O>, typeof ai.streamText<T, O>];
/** @ts-ignore */
type Generate7<T extends ai.ToolSet, O extends Output, C extends Context> = typeof ai.generateText<T, C, O>;
/** @ts-ignore */
type Stream7<T extends ai.ToolSet, O extends Output, C extends Context> = typeof ai.streamText<T, C, O>;
/** biome-ignore-end lint/suspicious/noTsIgnore: see above */
type Sdk<T extends ai.ToolSet, O extends Output, C extends Context> = "isStepCount" extends keyof typeof ai
  ? [Generate7<T, O, C>, Stream7<T, O, C>]
  : In6<T, O>;
type Generate<T extends ai.ToolSet, O extends Output, C extends Context> = Sdk<T, O, C>[0];
type Stream<T extends ai.ToolSet, O extends Output, C extends Context> = Sdk<T, O, C>[1];

type Unprompted<Call> = Omit<Call, "prompt" | "messages">;
type Resuming<Call> = Unprompted<Call> & RunOptions & SessionOptions;

function generating<Result>(call: object, how: How): Promise<Result> {
  const [given, options] = splitCall(call);
  return generate(async (opened) => ai.generateText(opened(await openLoop(given, options, how)) as never));
}

function streaming<Result>(call: object, how: How): Promise<Result> {
  const [given, options] = splitCall(call);
  return stream(given, async (opened, experimental_transform) => {
    const settings: Settings = { ...opened(await openLoop(given, options, how)), experimental_transform };
    return ai.streamText(settings as never);
  });
}

/** The SDK's `generateText`, recorded as a session. Each call that needs approval is now a review. */
export function generateText<T extends ai.ToolSet, O extends Output = Text, C extends Context = Context>(
  call: Parameters<Generate<T, O, C>>[0] & RunOptions,
): Promise<Awaited<ReturnType<Generate<T, O, C>>>> {
  return generating(call, "start");
}

/** Waits until people have decided all of a session's reviews, then goes on. It takes the same settings, but no prompt. */
export function resumeText<T extends ai.ToolSet, O extends Output = Text, C extends Context = Context>(
  call: Resuming<Parameters<Generate<T, O, C>>[0]>,
): Promise<Awaited<ReturnType<Generate<T, O, C>>>> {
  return generating(call, "resume");
}

/** The SDK's `streamText`, recorded as a session. Unlike the SDK's, it must be awaited. */
export function streamText<T extends ai.ToolSet, O extends Output = Text, C extends Context = Context>(
  call: Parameters<Stream<T, O, C>>[0] & RunOptions,
): Promise<ReturnType<Stream<T, O, C>>> {
  return streaming(call, "start");
}

/** `resumeText` as a stream, which begins with what the run had already said. */
export function resumeStream<T extends ai.ToolSet, O extends Output = Text, C extends Context = Context>(
  call: Resuming<Parameters<Stream<T, O, C>>[0]>,
): Promise<ReturnType<Stream<T, O, C>>> {
  return streaming(call, "resume");
}

type Method = (call: never) => unknown;
/** The call may be left out unless the agent needs its `options`. */
type Resume<Start extends Method, Call = Unprompted<Parameters<Start>[0]>> = (
  ...call: object extends Call ? [call?: Call] : [call: Call]
) => ReturnType<Start>;

/** A `ToolLoopAgent` whose runs are recorded in one session. It can be used wherever the agent itself can. */
export function wrapAgent<Agent extends { generate: Method; stream: Method }>(
  agent: Agent,
  options: RunOptions = {},
): Agent & { resumeText: Resume<Agent["generate"]>; resumeStream: Resume<Agent["stream"]> } {
  return recordedAgent(agent, options) as never;
}
