import * as ai from "ai";
import { HoldshortError, messageOf } from "../../errors.ts";
import type { Opened } from "./generate.ts";
import { heldBy, type LastStep, type Loop } from "./loop.ts";
import { answersIn, messagesOf } from "./messages.ts";
import type { Settings, Transform } from "./settings.ts";
import { type Part, showingCalls } from "./shown-calls.ts";

type Result = ReturnType<typeof ai.streamText>;

/** Follows a loop's stream, and records how it ends before any reader learns that it has. */
class Ending {
  readonly #loop: () => Loop;
  #step: LastStep & { hasCalls?: boolean } = { text: "", held: [] };
  #isInStep = false;
  #ended: Promise<void> | undefined;

  constructor(loop: () => Loop) {
    this.#loop = loop;
  }

  /** Only the first call ends it, and only that one throws. */
  end(fault = this.#step.fault): Promise<void> {
    if (this.#ended) return this.#ended.catch(() => undefined);
    this.#ended = this.#loop().end({ ...this.#step, fault });
    return this.#ended;
  }

  async #endOn(stream: TransformStreamDefaultController<Part>, fault?: unknown): Promise<void> {
    await this.end(fault).catch((error) => stream.enqueue({ type: "error", error }));
  }

  /** Comes before the program's transforms, which may drop any part. */
  readonly first: Transform = () =>
    new TransformStream({
      transform: async (part, stream) => {
        if (part.type === "start-step") this.#step = { text: "", held: [] };
        if (part.type === "start-step" || part.type === "finish-step") this.#isInStep = part.type === "start-step";
        this.#step.held.push(...heldBy(part));
        if (part.type === "tool-call" && !part.providerExecuted) this.#step.hasCalls = true;
        if (part.type === "error") this.#step.fault ??= part.error;
        if (part.type === "error" && !this.#isInStep) await this.#endOn(stream, part.error);
        // Unless the program's signal has fired, it is one of the SDK's own timeouts.
        if (part.type === "abort") await this.#endOn(stream, new DOMException(part.reason, "TimeoutError"));
        stream.enqueue(part);
      },
    });

  /** Comes after them, since the output is parsed from the text that they leave. */
  readonly last: Transform = () => {
    let text = "";
    return new TransformStream({
      transform: async (part, stream) => {
        const step = this.#step;
        if (part.type === "start-step") text = "";
        if (part.type === "text-delta") text += part.text;
        step.text = text;
        if (part.type === "finish-step") step.fault ??= await this.#loop().faultIn(text, part, step.hasCalls === true);
        if (part.type === "finish") await this.#endOn(stream);
        stream.enqueue(part);
      },
    });
  };
}

export async function stream<Streamed>(
  given: Settings,
  call: (opened: Opened, transforms: Transform[]) => PromiseLike<unknown>,
): Promise<Streamed> {
  let loop: Loop | undefined;
  const opened: Opened = (one) => {
    loop = one;
    return one.settings();
  };
  const theLoop = (): Loop => loop as Loop;
  const ending = new Ending(theLoop);
  const transforms = [ending.first, showingCalls(theLoop), given.experimental_transform ?? [], ending.last].flat();
  let result: Result;
  try {
    result = (await call(opened, transforms)) as Result;
  } catch (error) {
    if (loop) return loop.fail(error);
    if (!(error instanceof HoldshortError) || answersIn(messagesOf(given)).length === 0) throw error;
    return refused(given, error) as Streamed;
  }
  const { onError = ({ error }) => console.error(error), abortSignal } = given;
  let broke: unknown;
  // The run goes on, and is stored, even if its reader goes away. A stream that breaks reaches no other callback.
  const consumed = result.consumeStream({
    onError(error) {
      broke = error;
    },
  });
  const settled = Promise.resolve(consumed).then(async () => {
    await ending.end(broke ?? (abortSignal?.aborted ? abortSignal.reason : undefined)).catch((error) => {
      broke = error;
    });
    if (broke !== undefined) await onError({ error: broke });
  });
  theLoop().scope.streamsUntil(settled.catch(() => undefined));
  return result as Streamed;
}

/** A chat shows an error that comes in its stream, and of one that is thrown it learns only that the request failed. */
function refused({ model, onError }: Settings, error: HoldshortError): Result {
  const prepareStep = (): never => {
    throw error;
  };
  const result = ai.streamText({ model, prompt: "Refused", prepareStep, onError: (event) => void onError?.(event) });
  const toUIMessageStream = result.toUIMessageStream.bind(result);
  result.toUIMessageStream = (options) => toUIMessageStream({ ...options, onError: options?.onError ?? messageOf });
  return result as Result;
}
