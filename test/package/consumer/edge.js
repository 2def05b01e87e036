// Bundled for an edge runtime. Each function goes through a review, and gives what the run ended with.
import { AbstractAgent } from "@ag-ui/client";
import { createClient, pipeline, z } from "@holdshort/sdk";
import { recordAgent } from "@holdshort/sdk/ag-ui";
import { generateText, resumeText } from "@holdshort/sdk/ai";
import { HoldshortSaver, resumeGraph } from "@holdshort/sdk/langgraph";
import { Annotation, START, StateGraph } from "@langchain/langgraph";
import { stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { of } from "rxjs";

const user_context = { user_id: "u-7", originating_task: "edge" };

async function until(read) {
  for (; ; await new Promise((resolve) => setTimeout(resolve, 20))) {
    const value = await read();
    if (value) return value;
  }
}

async function decide(options, id, decision) {
  const { sessions, reviews } = createClient(options);
  const review = await until(async () => (await sessions.get(id)).review_ids[0]);
  await reviews.decide(await reviews.get(review), decision);
}

function completed(options, id) {
  const { sessions } = createClient(options);
  return until(() => sessions.get(id).then(({ status, payload }) => status === "completed" && payload));
}

export async function withPipeline(options, session_id) {
  const refunds = pipeline("edge", { ...options, input: z.object({ sum: z.number() }) }).stage("refund", {
    run: async ({ sum }, step) => ({ paid: (await step.approve("Refund?", { sum })).sum }),
  });
  await refunds.start({ sum: 900 }, { user_context, session_id });
  const worker = refunds.work();
  await decide(options, session_id, { action: "approve", answer: { sum: 90 } });
  return (await completed(options, session_id).finally(() => worker.stop())).paid;
}

export async function withLangGraph(options, thread_id) {
  const graph = new StateGraph(Annotation.Root({ sum: Annotation(), bytes: Annotation(), paid: Annotation() }))
    .addNode("refund", ({ sum, bytes }) => {
      if (sum > 100) throw new Error("Too much");
      return { paid: sum * bytes[1] };
    })
    .addEdge(START, "refund")
    .compile({ checkpointer: new HoldshortSaver(options) });
  const config = { configurable: { thread_id, ...user_context } };
  await graph.invoke({ sum: 900, bytes: new Uint8Array([255, 1]) }, config).catch((error) => {
    if (error.message !== "Too much") throw error;
  });
  await decide(options, thread_id, { action: "retry", patch: [{ op: "replace", path: "/sum", value: 90 }] });
  return (await resumeGraph(graph, config)).paid;
}

export async function withAi(holdshort, session_id) {
  let paid;
  const call = { type: "tool-call", toolCallId: "1", toolName: "refund", input: '{"sum":900}' };
  const model = new MockLanguageModelV3({
    doGenerate: async () => ({
      content: [paid ? { type: "text", text: "Done" } : call],
      finishReason: { unified: paid ? "stop" : "tool-calls" },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    }),
  });
  const execute = ({ sum }) => {
    paid = sum;
    return "Refunded";
  };
  const refund = tool({ inputSchema: z.object({ sum: z.number() }), needsApproval: true, execute });
  const settings = { model, tools: { refund }, stopWhen: stepCountIs(3), session_id, holdshort };
  await generateText({ ...settings, user_context, prompt: "Refund my order" });
  await decide(holdshort, session_id, { action: "approve", answer: { sum: 90 } });
  await resumeText(settings);
  return paid;
}

export async function withAgUi(options, threadId) {
  class Refunder extends AbstractAgent {
    run({ runId, state }) {
      const rest =
        state.sum > 100
          ? [{ type: "RUN_ERROR", message: "Too much" }]
          : [
              { type: "STATE_SNAPSHOT", snapshot: { paid: state.sum } },
              { type: "RUN_FINISHED", threadId, runId },
            ];
      return of({ type: "RUN_STARTED", threadId, runId }, ...rest);
    }
  }
  const agent = new Refunder({ threadId, initialState: { sum: 900 } });
  const recording = recordAgent(agent, { ...options, name: "refund", user_context });
  await agent.runAgent();
  await decide(options, threadId, { action: "retry", patch: [{ op: "replace", path: "/sum", value: 90 }] });
  await recording.resume();
  return (await completed(options, threadId)).paid;
}
