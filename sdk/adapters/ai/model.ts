import { gateway, type LanguageModel, simulateStreamingMiddleware, type wrapLanguageModel } from "ai";
import type { MapCalls } from "../tool-calls/calls.ts";
import type { Scope } from "../tool-calls/scope.ts";

type Model = ReturnType<typeof wrapLanguageModel>;
type Generated = Awaited<ReturnType<Model["doGenerate"]>>;
type Part = Awaited<ReturnType<Model["doStream"]>>["stream"] extends ReadableStream<infer Item> ? Item : never;
type Content = Generated["content"][number];
type Text = Extract<Content, { type: "text" | "reasoning" }>;

/** A response is kept in one form, streamed or not. */
export type Response = Pick<Generated, "content" | "finishReason" | "usage" | "providerMetadata" | "response">;

export function isOurCall(part: Content | Part): part is Extract<Content, { type: "tool-call" }> {
  return part.type === "tool-call" && !part.providerExecuted;
}

export const mapCalls: MapCalls<Response> = (response, change) => ({
  ...response,
  content: response.content.map((part) => {
    if (!isOurCall(part)) return part;
    const { id, name, input } = change({ id: part.toolCallId, name: part.toolName, input: part.input });
    return { ...part, toolCallId: id, toolName: name, input };
  }),
});

export interface Turns {
  scope: Scope;
  replay(): Promise<Response | undefined>;
  /** Whether the response that is streaming has been stored, once that is known. */
  stored: Promise<boolean> | undefined;
}

/** A model that answers from the journal where it can. It speaks whichever specification the given one does. */
export function recordedModel(turns: Turns, given: LanguageModel): Model {
  const provider = globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway;
  const model = (typeof given === "string" ? provider.languageModel(given) : given) as Model;
  const replay = async (): Promise<Generated | undefined> => {
    const response = await turns.replay();
    return response && { ...response, content: response.content.map((part) => inFormOf(model, part)), warnings: [] };
  };
  return {
    specificationVersion: model.specificationVersion,
    provider: model.provider,
    modelId: model.modelId,
    supportedUrls: model.supportedUrls,
    async doGenerate(params) {
      const replayed = await replay();
      if (replayed) return replayed;
      const result = await model.doGenerate(params);
      const { content } = await turns.scope.record(toResponse(result), mapCalls);
      return { ...result, content };
    },
    async doStream(params) {
      const replayed = await replay();
      const [simulate, doStream] = [simulateStreamingMiddleware().wrapStream, () => model.doStream(params)];
      if (replayed && simulate) return simulate({ model, params, doStream, doGenerate: async () => replayed });
      const result = await doStream();
      return { ...result, stream: result.stream.pipeThrough(recorder(turns)) };
    },
  };
}

/** The request, headers and bodies are left out. */
function toResponse({ request, warnings, response = {}, ...kept }: Response & Partial<Generated>): Response {
  const { id, modelId, timestamp } = response;
  return { ...kept, response: { id, modelId, timestamp } };
}

/** A run may have been stored under version 6, whose files held their data bare. */
function inFormOf({ specificationVersion }: { specificationVersion: string }, part: Content): Content {
  if (specificationVersion !== "v4" || part.type !== "file" || Object(part.data).type) return part;
  return { ...part, data: { type: "data", data: part.data } } as unknown as Content;
}

const PASSING = /^(stream-start|response-metadata|tool-input-.*|raw|ping|error|finish)$/;

/** Parts go through as they come, and the response is stored before its `finish` does. */
function recorder(turns: Turns): TransformStream<Part, Part> {
  const { scope } = turns;
  const content: Content[] = [];
  const texts = new Map<string, Text>();
  const inputIds = new Map<string, string>();
  // Whether a call is one that a person kept, and so needs no approval, is known only once the response is stored.
  const holdsCalls = scope.run.journal.kept.areLeft;
  let response: Response["response"];
  let settle: (wasStored: boolean) => void;
  turns.stored = new Promise((resolve) => {
    settle = resolve;
  });

  function withOwnId(part: Part): Part {
    if (part.type === "tool-input-start" && !part.providerExecuted) inputIds.set(part.id, scope.newId(part.id));
    if (part.type.startsWith("tool-input-") && "id" in part)
      return { ...part, id: inputIds.get(`${part.id}`) ?? part.id } as Part;
    if (!isOurCall(part)) return part;
    const toolCallId = inputIds.get(part.toolCallId) ?? scope.newId(part.toolCallId);
    inputIds.delete(part.toolCallId);
    return { ...part, toolCallId };
  }

  function collect(part: Part): void {
    const kind = /^(text|reasoning)-(start|delta|end)$/.exec(part.type)?.[1] as Text["type"] | undefined;
    if (part.type === "response-metadata") response = { ...response, ...part };
    if (!kind || !("id" in part)) return void (PASSING.test(part.type) || content.push(part as Content));
    const { type, id, delta = "", ...more } = part as { type: string; id: string; delta?: string };
    const key = `${kind} ${id}`;
    const text: Text = texts.get(key) ?? { type: kind, text: "" };
    if (!texts.has(key)) content.push(text);
    texts.set(key, text);
    Object.assign(text, Object.fromEntries(Object.entries(more).filter(([, value]) => value)), {
      text: text.text + delta,
    });
    if (type.endsWith("-end")) texts.delete(key);
  }

  return new TransformStream({
    async transform(given, stream) {
      const part = withOwnId(given);
      collect(part);
      if (part.type === "finish") {
        const { finishReason, usage, providerMetadata } = part;
        try {
          await scope.record(
            toResponse({ content, finishReason, usage, providerMetadata, response }),
            mapCalls,
            (id) => id,
          );
        } catch (error) {
          return stream.enqueue({ type: "error", error });
        }
        settle(true);
        if (holdsCalls) for (const call of content.filter(isOurCall)) stream.enqueue(call);
      }
      if (!holdsCalls || !isOurCall(part)) stream.enqueue(part);
    },
    flush: () => settle(false),
  });
}
