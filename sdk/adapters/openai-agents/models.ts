import {
  type Model,
  type ModelResponse,
  RunToolApprovalItem,
  type StreamEvent,
  type Tool,
  Usage,
} from "@openai/agents";
import type { MapCalls, ToolCall } from "../tool-calls/calls.ts";
import { here, type Scope } from "../tool-calls/scope.ts";
import { hook, turnOf } from "./hook.ts";
import { checkCall, LOCAL, toolFor } from "./tools.ts";

type Response = Pick<ModelResponse, "output" | "responseId"> & { usage: ConstructorParameters<typeof Usage>[0] };
type Done = Extract<StreamEvent, { type: "response_done" }>;

type Output = Response["output"][number];

/** A call that this process runs. One that the provider has run comes with its output. */
function callIn(item: Output, output: Output[]): ToolCall | undefined {
  if (item.type === "function_call")
    return { id: item.callId, name: item.name, namespace: item.namespace, input: item.arguments };
  const local = (id: string, name: Tool["type"], given: unknown): ToolCall | undefined =>
    output.some((other) => other.type === `${item.type}_output` && "callId" in other && other.callId === id)
      ? undefined
      : { id, name, namespace: LOCAL, input: JSON.stringify(given) };
  if (item.type === "shell_call") return local(item.callId, "shell", item.action);
  if (item.type === "apply_patch_call") return local(item.callId, "apply_patch", item.operation);
  if (item.type !== "computer_call") return undefined;
  return local(item.callId, "computer", { actions: item.actions?.length ? item.actions : [item.action] });
}

const mapCalls: MapCalls<Response> = (response, change) => ({
  ...response,
  output: response.output.map((item) => {
    const call = callIn(item, response.output);
    if (!call) return item;
    const { id, input } = change(call);
    return { ...item, callId: id, ...(item.type === "function_call" && { arguments: input }) };
  }),
});

/** Makes a model answer from the journal where it can, and record its answer where it cannot. */
export function hookModel(model: Model | string | undefined): void {
  if (typeof model !== "object") return;
  hook(model, "getResponse", async (original, { scope }, _, request) => {
    const replayed = await replay(scope);
    if (replayed) return { ...replayed, usage: new Usage(replayed.usage) };
    // A model may be a wrapper around another, which must not record the same answer again.
    const response = await here.run(undefined, () => original(request));
    const { output, responseId, usage } = response;
    return { ...response, output: await record(scope, { output, responseId, usage }) };
  });
  hook(model, "getStreamedResponse", async function* (original, { scope }, _, request) {
    const replayed = await replay(scope);
    if (replayed) {
      const { output, responseId: id = "", usage } = replayed;
      yield { type: "response_done", response: { id, output, usage: new Usage(usage) } } as Done;
      return;
    }
    for await (const event of unrecorded(() => original(request))) {
      if (event.type !== "response_done") yield event;
      else {
        const { output, id, usage } = event.response;
        const recorded = await record(scope, { output, responseId: id, usage } as Response);
        yield { ...event, response: { ...event.response, output: recorded } } as Done;
      }
    }
  });
}

async function replay(scope: Scope): Promise<Response | undefined> {
  const response = await scope.replay(mapCalls, (call) => checkCall(toolFor(scope, call), call.input));
  return response && withApprovals(scope, response);
}

async function record(scope: Scope, response: Response): Promise<Output[]> {
  return withApprovals(scope, await scope.record(response, mapCalls)).output;
}

/** People's decisions go to the SDK as its own approvals, so that it does not pause at the same call again. */
function withApprovals(scope: Scope, response: Response): Response {
  const turn = turnOf.get(scope);
  for (const item of response.output) {
    const call = callIn(item, response.output);
    // A handoff is a call too, but it has no tool, and the SDK refuses an approval of one.
    const tool = call && scope.isCleared(call.id) && toolFor(scope, call);
    if (!turn || !tool) continue;
    const name = tool.type === "function" ? undefined : tool.name;
    const approval = new RunToolApprovalItem(item as RunToolApprovalItem["rawItem"], turn.agent, name);
    const standIn = scope.standIn(call.id);
    if (standIn?.refused) turn.runContext.rejectTool(approval, { message: standIn.text });
    else turn.runContext.approveTool(approval);
  }
  return response;
}

/** A generator's body runs where it is read, and not where it was made. */
function unrecorded<Item>(items: () => AsyncIterable<Item>): AsyncIterable<Item> {
  const iterator = here.run(undefined, () => items()[Symbol.asyncIterator]());
  const next = (): Promise<IteratorResult<Item>> => here.run(undefined, () => iterator.next());
  return { [Symbol.asyncIterator]: () => ({ next, return: iterator.return?.bind(iterator) }) };
}
