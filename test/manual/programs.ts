import { readFileSync } from "node:fs";
import { pageNamed, take } from "./pages.ts";

/** An example up to where it starts its run, which gives a page's fragments their agents and scripted model. */
const setUpOf = (example: string) =>
  readFileSync(`examples/${example}`, "utf8")
    .replace(/^import .* from "@?holdshort\/.*\n/m, "")
    .replace(/^const \[\w+ = .*/ms, "");

type Page = (sample: (words: string, page?: string) => string) => string;

/** Each page's TypeScript, with what its fragments assume before them and what the page claims after them. */
const RUN: Record<string, Page> = {
  tutorial: (sample) => `
    const printed: string[] = [];
    const console = { log: (line: string) => printed.push(line) };
    {
      ${sample("sendRefund").replace("refunds.work()", "const worker = refunds.work()")}
      await deciding(
        ({ suggestions, call }) => suggestions[0]?.repair ?? { action: "approve", answer: { ...call?.arguments, amount: 40 } },
        () => ended(session).finally(() => worker.stop()),
      );
    }
    assert.deepEqual(printed.slice(1), [${JSON.stringify(take("docs/tutorial.md", "text", "Refunded").trim())}]);`,

  traces: (sample) => `
    import { MockLanguageModelV3 } from "ai/test";
    import { createClient } from "holdshort";
    const tokens = { inputTokens: { total: 9 }, outputTokens: { total: 3 } };
    const answer = { content: [{ type: "text", text: "On its way" }], finishReason: { unified: "stop" }, usage: tokens, warnings: [] };
    const model = new MockLanguageModelV3({ doGenerate: async () => answer as never });
    ${sample("BatchSpanProcessor")}
    context.disable();
    const { items } = await createClient().sessions.list({ user_id: "u-7" });
    assert.deepEqual(items.map(({ status, step_count }) => [status, step_count]), [["completed", 2]]);`,

  sdk: (sample) => `
    ${sample("import { createClient, pipeline, z }")}
    import { END } from "holdshort";
    const text = "Initech wants a quote";
    const input = z.object({ company: z.string() });
    const findCompany = async (text: string, _signal: AbortSignal) => text.split(" ")[0] ?? "";
    const rate = async (_company: string) => 82;
    {
      ${sample("findCompany")}
      assert.deepEqual((await ended(session)).payload, { text, company: "Initech", score: 82, notes: ["rated Initech"] });
      let onSignal = async () => {};
      const process = { once(_signal: "SIGTERM", listener: () => Promise<void>) { onSignal = listener; } };
      ${sample("SIGTERM")}
      await onSignal();
      await worker.done;
    }
    {
      const headlines = async (company: string) => [company];
      const lookUp = async (_company: string) => ({ owner: "sales" });
      const research = ${sample(".parallel(")}
      assert.deepEqual(await runOnce(research, { company: "Acme" }), { company: "Acme", notes: ["Acme"], owner: "sales" });
    }
    {
      const loop = pipeline("loop").stage("draft", { run: () => ({ score: 82 }) })
        ${sample('"judge"')}
        .stage("send", { run: () => ({ sent: true }) });
      assert.deepEqual(await runOnce(loop, {}), { score: 82, sent: true });
    }
    {
      const gated = pipeline("gated").stage("pay", { run() {}, ${sample("hold: {")} });
      const status = async (amount: number) => (await gated.start({ amount }, { user_context })).status;
      assert.deepEqual([await status(999), await status(1000)], ["running", "waiting"]);
      await createClient().sessions.cancel((await createClient().sessions.list({ status: "waiting" })).items[0]!);
    }
    {
      const old = await createClient().sessions.start({ user_context, pipeline: "leads", payload: { text, firm: "Acme" } });
      await createClient().sessions.step(old, { agent: "extract", status: "passed", output: { company: text } });
      ${sample("migrate: {").replace("await next.migrate", "const results = await next.migrate")}
      assert.deepEqual(results.map(({ outcome }) => outcome), ["would_migrate"]);
    }
    {
      const [amount, order] = [120, "order-1"];
      const payments = { charge: async (_: { amount: number; idempotencyKey: string }) => ({ id: "ch-1" }), refund: async (_: { amount: number; idempotencyKey: string }) => {} };
      const refunds = pipeline("refunds").stage("refund", {
        async run(_, step) {
          ${sample('step.effect("charge"', "stages")}
          ${sample("step.approve(", "stages")}
          ${sample("step.ask(", "stages")}
          return { charge, refund, limit };
        },
      });
      const answer = ({ title }: { title: string }) => ({ action: "approve", answer: title.includes("much") ? 50 : undefined }) as const;
      assert.deepEqual(await deciding(answer, () => runOnce(refunds, {})), { charge: { id: "ch-1" }, refund: { order, amount }, limit: 50 });
    }
    {
      ${sample("createClient({ actor", "client")}
      assert.equal(session.decision?.action, "retry");
    }
    {
      const lead = {};
      const leadsPipeline = (options: { url: string }) =>
        pipeline("leads", options).stage("extract", { run: (_, step) => assert(step.decision) });
      ${sample("startHoldshort", "testing")}
      assert.deepEqual([session.status, holdshort.reviews.length], ["completed", 1]);
    }`,

  "any-framework": (sample) => `
    const payments = { refund: async ({ amount }: { amount: number }) => ({ refunded: amount }) };
    let isOver = false;
    const decided = deciding(
      ({ call }) => ({ action: "approve", answer: { ...call?.arguments, amount: 40 } }),
      async () => { while (!isOver) await new Promise((next) => setTimeout(next, 20)); },
    );
    ${sample("requireApproval(")}
    isOver = true;
    await decided;
    assert.deepEqual(result, { refunded: 40 });`,

  handoffs: (sample) => `
    import { createClient } from "holdshort";
    const client = createClient();
    await client.sessions.start({ session_id: "run-41", user_context, payload: { company: "Initech" } });
    const step_log = [{ agent: "enrich", status: "passed", step_index: 1 }];
    const object = { session_id: "run-41", user_context, step_log, payload: { size: 40 } };
    ${sample("handoffs.send")}
    assert.deepEqual(state.restored, ["/payload/company"]);
    const reviewId: string = await client.handoffs.send({ score: 82 }).catch((error) => error.problem.review_id);
    ${sample("reviews.attach")}
    assert.equal((await client.sessions.get("run-41")).payload.score, 82);`,

  delegation: (sample) => `
    import { pipeline, z } from "holdshort";
    const askModel = async (prompt: string) => ({ body: prompt.includes("order-1") ? "It is on its way" : "" });
    const replies = pipeline("replies").stage("answer", {
      async run(_, step) {
        ${sample("step.delegate")}
        return { sent: reply.body };
      },
    });
    const payload = await deciding(() => ({ action: "approve", ticks: ["c1"] }), () => runOnce(replies, { order: "order-1" }));
    assert.equal(payload.sent, "It is on its way");`,

  notifications: (sample) => `
    const continued: string[] = [];
    const continueFrom = async ({ session_id }: { session_id: string }) => continued.push(session_id);
    const secret = "whsec_" + btoa("a secret for this test");
    const process: { env: Record<string, string | undefined> } = { env: { WEBHOOK_SECRET: secret } };
    ${sample("function POST")}
    const { session_id } = await createClient().sessions.start({ user_context });
    const body = JSON.stringify({ type: "review.decided", data: { session_id } });
    const now = new Date();
    const headers = {
      "webhook-id": "1",
      "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
      "webhook-signature": new Webhook(secret).sign("1", now, body),
    };
    assert.equal((await POST(new Request("http://127.0.0.1/", { method: "POST", headers, body }))).status, 204);
    assert.deepEqual(continued, [session_id]);`,

  langgraph: (sample) => `
    ${setUpOf("langgraph.ts").replace(/^const graph = .*/m, "")}
    const input = { card: "valid" };
    const sendRefund = ({ amount }: { amount: number }) => \`Refunded \${amount}\`;
    ${sample("sendRefund")}
    ${sample("HoldshortSaver")}
    const refunding = new StateGraph(Order)
      .addNode("refund", async () => ({ receipt: String(await refund.invoke({ order: "A-1", amount: 900 })) }))
      .addEdge(START, "refund")
      .compile({ checkpointer: new HoldshortSaver() });
    const thread = { configurable: { thread_id: "refund-1" } };
    await refunding.invoke({ card: "valid" }, thread);
    await deciding(
      () => ({ action: "approve", answer: { order: "A-1", amount: 40 } }),
      async () => assert.equal((await resumeGraph(refunding, thread)).receipt, "Refunded 40"),
    );
    assert.equal((await ended({ session_id: "order-1" })).payload.receipt, "Charged 120 to the valid card");`,

  "openai-agents": (sample) => `
    ${setUpOf("openai-agents.ts")}
    const context = { currency: "USD" };
    await deciding(() => ({ action: "approve" }), async () => { ${sample("resumeRun")} });
    assert.match(JSON.stringify(await ended({ session_id: "refund-1" })), /Refunded 120 of 120 USD/);`,

  "ai-sdk": (sample) => `
    ${setUpOf("ai.ts")}
    import { createAgentUIStreamResponse, ToolLoopAgent } from "ai";
    import { HoldshortError } from "holdshort";
    const prompt = "Refund my order";
    await deciding(() => ({ action: "approve" }), async () => { ${sample("resumeText(settings)")} });
    await deciding(() => ({ action: "approve" }), async () => {
      ${sample("new ToolLoopAgent")}
      ${sample("createAgentUIStreamResponse")}
      const parts = [{ type: "tool-refund", toolCallId: "c", input: { sum: 1 }, state: "approval-responded", approval: { id: "a", approved: true } }];
      const body = JSON.stringify({ id: "new", messages: [{ id: "m", role: "assistant", parts }] });
      const reply = await chat(new Request("http://localhost/", { method: "POST", body }), "u-7");
      assert.match(await reply.text(), /has not asked about/);
    });
    assert.match(JSON.stringify(await ended({ session_id: "refund-2" })), /Refunded 120 of 120 USD/);
    assert.match(JSON.stringify(await ended({ session_id: "refund-1" })), /Refunded 120 of 120 USD/);
    ${sample("const research")}
    const lead = new MockLanguageModelV3({
      doGenerate: async (options) => ({
        ...(await model.doGenerate(options)),
        content: [{ type: "tool-call", toolCallId: "1", toolName: "research", input: '{"topic":"lamps"}' }],
      }),
    });
    await generateText({ model: lead, tools: { research }, prompt, session_id: "research-1" });
    assert.match(JSON.stringify((await ended({ session_id: "research-1" })).step_log), /researcher/);`,

  "ag-ui": (sample) => `
    import { AbstractAgent, type BaseEvent, type RunAgentInput } from "@ag-ui/client";
    import { createClient } from "holdshort";
    import { of } from "rxjs";
    const client = createClient();
    {
      const [server, id, key] = [client.url, "run-41", (await client.keys.create({ role: "operator" })).key];
      await client.sessions.start({ session_id: id, user_context });
      await client.sessions.step(id, { agent: "extract", status: "failed", error: { message: "No company" } });
      const decided = (async () => {
        while ((await client.sessions.get(id)).status !== "running") await sleep(20);
        await client.sessions.step(id, { agent: "extract", status: "passed", output: { company: "Acme" }, done: true });
      })();
      ${sample("new HttpAgent")}
      await decided;
      assert.deepEqual(agent.state, { company: "Acme" });
    }
    class Writer extends AbstractAgent {
      run({ threadId, runId }: RunAgentInput) {
        const events = [
          { type: "RUN_STARTED", threadId, runId },
          { type: "TOOL_CALL_START", toolCallId: "1", toolCallName: "write_letter" },
          { type: "TOOL_CALL_ARGS", toolCallId: "1", delta: '{"text":"Dear Initech"}' },
          { type: "TOOL_CALL_END", toolCallId: "1" },
          { type: "TOOL_CALL_RESULT", toolCallId: "1", messageId: "2", content: "Written" },
          { type: "RUN_FINISHED", threadId, runId },
        ];
        return of(...(events as BaseEvent[]));
      }
    }
    {
      const agent = new Writer({ threadId: "letter-1" });
      ${sample("recording.resume")}
      assert.equal((await ended({ session_id: "letter-1" })).step_log[0]?.agent, "writer");
    }
    {
      const agent = new Writer({ threadId: "letter-2" });
      ${sample("predict:")}
      await agent.runAgent();
      const { payload } = await deciding(() => ({ action: "approve" }), () => ended({ session_id: "letter-2" }));
      assert.equal(payload.letter, "Dear Initech");
    }`,
};

/** These need a server of their own. Each is an excerpt of the example that the test beside it runs. */
export const EXCERPTS = [
  ["temporal", "proxySteps<", "examples/temporal/workflows.ts", "test/adapters/engines/temporal-workflows.ts"],
  ["temporal", "Worker.create", "examples/temporal/worker.ts", "test/adapters/temporal.test.ts"],
  ["restate", "restate.service", "examples/restate.ts", "test/adapters/restate.test.ts"],
].map(([page, words, example, test]) => ({ text: take(pageNamed(page), "ts", words), example, test }));

const COMPILED: Record<string, Page> = {
  temporal: (sample) => sample("proxySteps<"),
  "temporal.worker": (sample) => sample("Worker.create"),
  restate: (sample) => `
    declare function price(items: string[]): number;
    declare function charge(payment: { card: string; total: number }): string;
    ${sample("restate.service")}`,
};

const PRELUDE = `
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { deciding, ended, runOnce, user_context } from "./people.ts";`;
const IMPORT = /\bimport .* from ".*";$/gm;

function assemble(pages: Record<string, Page>, prelude: string): [name: string, source: string][] {
  return Object.entries(pages).map(([name, write]) => {
    const source = write((words, page = name.split(".")[0]) => take(pageNamed(page), "ts", words));
    return [name, [prelude, ...(source.match(IMPORT) ?? []), source.replace(IMPORT, "")].join("\n")];
  });
}

export const PROGRAMS_TO_RUN = assemble(RUN, PRELUDE);
export const PROGRAMS_TO_COMPILE = assemble(COMPILED, "");
