import { type Model, type ModelResponse, RunToolApprovalItem, type StreamEvent, Usage } from "@openai/agents";
import type { MapCalls } from "../tool-calls/calls.ts";
import { here, type Scope } from "../tool-calls/scope.ts";
import { hook, turnOf } from "./hook.ts";
import { checkCall, toolFor } from "./tools.ts";

type Response = Pick<ModelResponse, "output" | "responseId"> & { usage: ConstructorParameters<typeof Usage>[0] };
type Done = Extract<StreamEvent, { type: "response_done" }>;

const mapCalls: MapCalls<Response> = (response, change) => ({
  ...response,
  output: response.output.map((item) => {
    if (item.type !== "function_call") return item;
    const { id, input } = change({
      id: item.callId,
      name: item.name,
      namespace: item.namespace,
      input: item.arguments,
    });
    return { ...item, callId: id, arguments: input };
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
    return { ...response, output: (await scope.record({ output, responseId, usage }, mapCalls)).output };
  });
  hook(model, "getStreamedResponse", async function* (original, { scope }, _, request) {
    const replayed = await replay(scope);
    if (replayed) {
      const { output, responseId: id = "", usage } = replayed;
      yield { type: "response_done", response: { id, output, usage: new Usage(usage) } } as Done;
      return;
    }
    for await (const event of here.run(undefined, () => original(request))) {
      if (event.type !== "response_done") yield event;
      else {
        const { output, id, usage } = event.response;
        const recorded = await scope.record({ output, responseId: id, usage } as Response, mapCalls);
        yield { ...event, response: { ...event.response, output: recorded.output } } as Done;
      }
    }
  });
}

/** People's decisions go to the SDK as its own approvals, so that it does not pause at the same call again. */
async function replay(scope: Scope): Promise<Response | undefined> {
  const response = await scope.replay(mapCalls, (call) => checkCall(toolFor(scope, call), call.input));
  const turn = turnOf.get(scope);
  for (const item of response?.output ?? []) {
    if (item.type !== "function_call" || !scope.isCleared(item.callId)) continue;
    // A handoff is a call too, but the SDK refuses an approval of one.
    if (!turn || !toolFor(scope, item)) continue;
    const approval = new RunToolApprovalItem(item, turn.agent);
    const standIn = scope.standIn(item.callId);
    if (standIn?.refused) turn.runContext.rejectTool(approval, { message: standIn.text });
    else turn.runContext.approveTool(approval);
  }
  return response;
}
