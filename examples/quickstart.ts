import { pipeline, z } from "@holdshort/sdk";

const leads = pipeline("leads", { input: z.object({ text: z.string() }) })
  .stage("extract", {
    output: z.object({ email: z.email() }),
    run: async ({ text }) => ({ email: text.match(/\S+@\S+/)?.[0] ?? "" }),
  })
  .stage("reply", { run: async ({ email }) => console.log(`Replying to ${email}`) });

const user_context = { user_id: "u-7", originating_task: "answer_lead" };
await leads.start({ text: "Write to sales at acme.example" }, { user_context });
leads.work();
