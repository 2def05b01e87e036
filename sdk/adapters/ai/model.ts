import {
  gateway,
  type LanguageModel,
  type LanguageModelMiddleware,
  simulateStreamingMiddleware,
  type ToolSet,
  wrapLanguageModel,
} from "ai";
import type { MapCalls } from "../tool-calls/calls.ts";
import type { Scope } from "../tool-calls/scope.ts";
import { checkCall } from "./tools.ts";

type Model = ReturnType<typeof wrapLanguageModel>;
type Generated = Awaited<ReturnType<Model["doGenerate"]>>;
type Part = Awaited<ReturnType<Model["doStream"]>>["stream"] extends ReadableStream<infer Item> ? Item : never;
type Response = Pick<Generated, "content" | "finishReason" | "usage" | "providerMetadata">;
type Text = Extract<Response["content"][number], { text: string }>;

const mapCalls: MapCalls<Response> = (response, change) => ({
  ...response,
  content: response.content.map((part) => {
    if (part.type !== "tool-call" || part.providerExecuted) return part;
    const { id, name, input } = change({ id: part.toolCallId, name: part.toolName, input: part.input });
    return { ...part, toolCallId: id, toolName: name, input };
  }),
});

/** A model that answers from the journal where it can. A response is kept in one form, streamed or not. */
export function recordedModel(scope: Scope, given: LanguageModel, tools: ToolSet | undefined): Model {
  const model =
    typeof given === "string" ? (globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway).languageModel(given) : given;
  if (model.specificationVersion !== "v3") throw new TypeError("prepareStep must return a model of specification v3");
  const replay = (): Promise<Response | undefined> =>
    scope.replay(mapCalls, (call) => checkCall(tools?.[call.name], call.input));
  const middleware: LanguageModelMiddleware = {
    specificationVersion: "v3",
    async wrapGenerate({ doGenerate }) {
      const replayed = await replay();
      if (replayed) return { ...replayed, warnings: [] };
      const result = await doGenerate();
      const { content, finishReason, usage, providerMetadata } = result;
      return { ...result, ...(await scope.record({ content, finishReason, usage, providerMetadata }, mapCalls)) };
    },
    async wrapStream(call) {
      const replayed = await replay();
      const simulate = simulateStreamingMiddleware().wrapStream;
      if (replayed && simulate) return simulate({ ...call, doGenerate: async () => ({ ...replayed, warnings: [] }) });
      const result = await call.doStream();
      return { ...result, stream: result.stream.pipeThrough(recorder(scope)) };
    },
  };
  return wrapLanguageModel({ model, middleware });
}

/** Text goes through at once. Tool calls wait until the whole response is stored, since the SDK runs them on sight. */
function recorder(scope: Scope): TransformStream<Part, Part> {
  const content: Response["content"] = [];
  const texts = new Map<string, Text>();
  let hasFailed = false;
  return new TransformStream({
    async transform(part, stream) {
      if (part.type === "tool-call" && !part.providerExecuted) return void content.push(part);
      if (part.type === "error") hasFailed = true;
      if (part.type === "finish" && !hasFailed) {
        const { finishReason, usage, providerMetadata } = part;
        const recorded = await scope.record({ content, finishReason, usage, providerMetadata }, mapCalls);
        for (const call of recorded.content)
          if (call.type === "tool-call" && !call.providerExecuted) stream.enqueue(call);
      }
      const kind = /^(text|reasoning)-/.exec(part.type)?.[1] as "text" | "reasoning" | undefined;
      if (kind && "id" in part) {
        const key = `${kind} ${part.id}`;
        const text: Text = texts.get(key) ?? { type: kind, text: "" };
        if (!texts.has(key)) content.push(text);
        texts.set(key, text);
        if ("delta" in part) text.text += part.delta;
        if ("providerMetadata" in part && part.providerMetadata) text.providerMetadata = part.providerMetadata;
        if (part.type.endsWith("-end")) texts.delete(key);
      } else if (["tool-call", "tool-result", "tool-approval-request", "file", "source"].includes(part.type)) {
        content.push(part as Response["content"][number]);
      }
      stream.enqueue(part);
    },
  });
}
