// Each line that ends in `error:` must fail to compile with those words, and no other line may.
import { pipeline, z } from "holdshort";

const user_context = { user_id: "u-7", originating_task: "qualify" };
const leads = pipeline("leads", { input: z.object({ text: z.string() }) }).stage("extract", {
  output: z.object({ company: z.object({ name: z.string() }) }),
  run: async ({ text }) => ({ company: { name: text } }),
});

leads.stage("reads", {
  run: async (input) => ({ double: input.score }), // error: 'score' does not exist
});
leads.stage("requires", {
  input: z.object({ score: z.number() }), // error: no earlier stage writes /score
  run: async () => ({}),
});
leads.stage("requires inside", {
  input: z.object({ company: z.object({ size: z.number() }) }), // error: no earlier stage writes /company/size
  run: async () => ({}),
});
leads.stage("another type", {
  input: z.object({ text: z.number() }), // error: writes /text with another type
  run: async () => ({}),
});
leads.stage("returns", {
  output: z.object({ score: z.number() }),
  run: async () => ({ score: "82" }), // error: is not assignable
});
leads.stage("returns text", {
  run: async () => "done", // error: is not assignable
});
leads.start({ txt: "hello" }, { user_context }); // error: 'txt' does not exist
leads.start({ text: "hello" }, { user_context: { user_id: "u-7" } }); // error: 'originating_task' is missing
leads.work({ stages: ["enrich"] }); // error: '"enrich"' is not assignable
leads.parallel("both", {
  a: { run: async () => ({ a: 1 }) },
  b: { run: async (input) => ({ b: input.a }) }, // error: 'a' does not exist
});
leads.parallel("needs", {
  a: { input: z.object({ score: z.number() }), run: async () => ({}) }, // error: no earlier stage writes /score
});
leads.parallel("gives", {
  a: { output: z.object({ score: z.number() }), run: async () => ({ score: "82" }) }, // error: is not assignable
});
leads.stage("chooses", {
  next: ["extract", "send"],
  run: (_input, step) => step.next("sent"), // error: '"sent"' is not assignable
});
leads
  .stage("route", { next: ["enrich", "send"], run: (_input, step) => step.next("send") })
  .stage("enrich", { run: () => ({ size: 3 }) })
  .stage("send", { run: ({ size }) => ({ double: size * 2 }) }); // error: 'size' is possibly 'undefined'
leads.stage("gate", { hold: { at: "during" }, run: () => {} }); // error: '"during"' is not assignable
leads.replay("run-1", { stage: "enrich" }); // error: '"enrich"' is not assignable
