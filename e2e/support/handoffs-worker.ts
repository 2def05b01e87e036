import { pipeline, z } from "holdshort";

// `enrich` belongs to another team's agent, which speaks HTTP; this worker serves the last stage alone.
const leads = pipeline("leads", { version: "1", input: z.object({ company: z.string() }) })
  .stage("enrich", {
    output: z.object({ enriched_data: z.object({ company: z.string(), employees: z.number() }) }),
    run() {
      throw new Error("enrich does not run in this worker");
    },
  })
  .stage("write", {
    output: z.object({ email: z.string() }),
    run: async ({ enriched_data }) => ({
      email: `Hello to all ${enriched_data.employees} at ${enriched_data.company}`,
    }),
  });

for (const [session_id, company] of Object.entries({ "lead-1": "Initech", "lead-2": "Globex" }))
  await leads.start({ company }, { session_id, user_context: { user_id: "u-7", originating_task: "qualify_lead" } });
leads.work({ stages: ["write"] });
