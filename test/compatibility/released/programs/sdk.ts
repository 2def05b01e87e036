
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { deciding, ended, runOnce, user_context } from "./people.ts";
import { createClient, pipeline, z } from "holdshort";
import { END } from "holdshort";
import { startHoldshort } from "holdshort/testing";

    

    
    const text = "Initech wants a quote";
    const input = z.object({ company: z.string() });
    const findCompany = async (text: string, _signal: AbortSignal) => text.split(" ")[0] ?? "";
    const rate = async (_company: string) => 82;
    {
      const leads = pipeline("leads", { version: "1", input: z.object({ text: z.string() }), reducers: { notes: "append" } })
  .stage("extract", {
    output: z.object({ company: z.string() }),
    run: async ({ text }, step) => ({ company: await findCompany(text, step.signal) }),
  })
  .stage("score", {
    input: z.object({ company: z.string().min(1) }),
    retries: 3,
    run: async ({ company }) => ({ score: await rate(company), notes: [`rated ${company}`] }),
  });

const session = await leads.start({ text }, { user_context: { user_id: "u-7", originating_task: "qualify_lead" } });
const worker = leads.work();

      assert.deepEqual((await ended(session)).payload, { text, company: "Initech", score: 82, notes: ["rated Initech"] });
      let onSignal = async () => {};
      const process = { once(_signal: "SIGTERM", listener: () => Promise<void>) { onSignal = listener; } };
      process.once("SIGTERM", () => worker.stop({ graceMs: 20_000 }));

      await onSignal();
      await worker.done;
    }
    {
      const headlines = async (company: string) => [company];
      const lookUp = async (_company: string) => ({ owner: "sales" });
      const research = pipeline("research", { input, reducers: { notes: "append" } }).parallel("gather", {
  news: { run: async ({ company }) => ({ notes: await headlines(company) }) },
  crm: { retries: 2, output: z.object({ owner: z.string() }), run: ({ company }) => lookUp(company) },
});

      assert.deepEqual(await runOnce(research, { company: "Acme" }), { company: "Acme", notes: ["Acme"], owner: "sales" });
    }
    {
      const loop = pipeline("loop").stage("draft", { run: () => ({ score: 82 }) })
        .stage("judge", {
  next: ["draft", "send", END],
  run: async ({ score }, step) => step.next(score < 50 ? "draft" : "send"),
})

        .stage("send", { run: () => ({ sent: true }) });
      assert.deepEqual(await runOnce(loop, {}), { score: 82, sent: true });
    }
    {
      const gated = pipeline("gated").stage("pay", { run() {}, hold: { at: "before", when: z.object({ amount: z.number().min(1000) }), deadlineMs: 3_600_000, default: "reject" }
 });
      const status = async (amount: number) => (await gated.start({ amount }, { user_context })).status;
      assert.deepEqual([await status(999), await status(1000)], ["running", "waiting"]);
      await createClient().sessions.cancel((await createClient().sessions.list({ status: "waiting" })).items[0]!);
    }
    {
      const old = await createClient().sessions.start({ user_context, pipeline: "leads", payload: { text, firm: "Acme" } });
      await createClient().sessions.step(old, { agent: "extract", status: "passed", output: { company: text } });
      const next = pipeline("leads", {
  version: "2",
  migrate: { from: "1", patch: [{ op: "move", from: "/firm", path: "/company" }], stages: { score: "rank" } },
}).stage("rank", { run: () => ({ rank: 1 }) });

const results = await next.migrate({ all: true }, { dryRun: true }); // or { all: true, from: "1" }, or one session's id

      assert.deepEqual(results.map(({ outcome }) => outcome), ["would_migrate"]);
    }
    {
      const [amount, order] = [120, "order-1"];
      const payments = { charge: async (_: { amount: number; idempotencyKey: string }) => ({ id: "ch-1" }) };
      const refunds = pipeline("refunds").stage("refund", {
        async run(_, step) {
          const charge = await step.effect("charge", (key) => payments.charge({ amount, idempotencyKey: key }), {
  ref: (charge) => charge.id,
});

          if (await step.ask("Refund this order?", { data: { order } })) {
  /* true or false */
}
const limit = await step.ask("Up to how much?", { schema: z.number() }); // a number, or null for a no

          return { charge, limit };
        },
      });
      const answer = ({ title }: { title: string }) => ({ action: "approve", answer: title.includes("much") ? 50 : true }) as const;
      assert.deepEqual(await deciding(answer, () => runOnce(refunds, {})), { charge: { id: "ch-1" }, limit: 50 });
    }
    {
      const client = createClient({ actor: "operator-1" });
let session = await client.sessions.start({ user_context, payload: { text } });
await client.sessions.step(session, { agent: "extract", status: "failed", error: { message: "No company found" } });

// What an operator does in the dashboard
for await (const { review_id } of client.reviews.list({ status: "open" })) {
  await client.reviews.decide(await client.reviews.get(review_id), { action: "retry" });
}

session = await client.sessions.wait(session, { timeout: Infinity }); // returns once its reviews are decided

      assert.equal(session.decision?.action, "retry");
    }
    {
      const lead = {};
      const leadsPipeline = (options: { url: string }) =>
        pipeline("leads", options).stage("extract", { run: (_, step) => assert(step.decision) });
      

const holdshort = await startHoldshort({ decide: [{ action: "retry" }] });
const leads = leadsPipeline({ url: holdshort.url });
const worker = leads.work();
const session = await holdshort.settled(await leads.start(lead, { user_context }));
await worker.stop();
await holdshort.close();

      assert.deepEqual([session.status, holdshort.reviews.length], ["completed", 1]);
    }