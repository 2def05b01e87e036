import { pipeline, z } from "holdshort";

// `extract` reads the wrong company out of a careless text, and `enrich` fails on it one stage later.
const EMPLOYEES = new Map([["Initech", 120]]);

const leads = pipeline("leads", { version: "1", input: z.object({ text: z.string() }) })
  .stage("extract", {
    output: z.object({ company: z.string() }),
    run: async ({ text }) => ({ company: text.split(" ").at(-1) ?? "" }),
  })
  .stage("enrich", {
    input: z.object({ company: z.string() }),
    output: z.object({ employees: z.number() }),
    retries: 0,
    async run({ company }) {
      const employees = EMPLOYEES.get(company);
      if (employees === undefined) throw new Error(`The CRM knows no company called ${company}`);
      return { employees };
    },
  })
  .stage("write", {
    output: z.object({ email: z.string(), worker: z.number() }),
    run: async ({ company, employees }) => ({ email: `Hello to all ${employees} at ${company}`, worker: process.pid }),
  });

const [session_id, text] = process.argv.slice(2);
if (text)
  await leads.start({ text }, { session_id, user_context: { user_id: "u-7", originating_task: "qualify_lead" } });
leads.work();
