// Three branches research a company at once. One fails and is retried alone, and two disagree on a field.
import { setTimeout as sleep } from "node:timers/promises";
import { pipeline, type Session, z } from "@holdshort/sdk";

const research = pipeline("research", {
  input: z.object({ company: z.string() }),
  reducers: { notes: "append", cost: "sum" },
})
  .parallel("gather", {
    news: {
      run: async ({ company }) => ({ notes: [`${company} opened a second office`], employees: 120, cost: 2 }),
    },
    crm: {
      retries: 1,
      backoff: 100,
      run: async ({ company }, step) => {
        if (step.attempt === 1) throw new Error("The CRM answered 503");
        return { notes: [`${company} has been a customer for a year`], employees: 95, cost: 1 };
      },
    },
    web: {
      output: z.strictObject({ site: z.url() }),
      run: async () => ({ site: "https://acme.example" }),
    },
  })
  .stage("summarise", {
    run: async ({ company, employees, notes }) => ({
      summary: `${company} (${employees} people): ${notes.join("; ")}`,
    }),
  });

const { client } = research;
const worker = research.work();
const user_context = { user_id: "u-7", originating_task: "research_company" };
const { session_id } = await research.start({ company: "Acme" }, { user_context });

async function untilStopped(): Promise<Session> {
  for (;;) {
    const session = await client.sessions.get(session_id);
    if (session.status !== "running") return session;
    await sleep(100);
  }
}

// `employees` has no reducer, so its two values open a review. An operator would pick one in the dashboard.
const { review_id } = await untilStopped();
if (review_id) {
  const review = await client.reviews.get(review_id);
  console.log(review.title);
  await client.reviews.decide(review, { action: "approve", pick: { "/employees": "crm" } });
}

console.log((await untilStopped()).payload.summary);
await worker.stop();
