// Version 2 renames a field and a stage. Sessions of version 1 move over, but one that does not fit stays whole.
import { pipeline, z } from "@holdshort/sdk";

const first = pipeline("quotes", { version: "1", input: z.object({ firm: z.string().optional() }) }).stage("price", {
  run: async () => ({ price: 100 }),
});

const second = pipeline("quotes", {
  version: "2",
  input: z.object({ company: z.string() }),
  migrate: { from: "1", patch: [{ op: "move", from: "/firm", path: "/company" }], stages: { price: "quote" } },
}).stage("quote", {
  input: z.object({ company: z.string() }),
  run: async ({ company }) => ({ quote: `100 for ${company}` }),
});

const user_context = { user_id: "u-7", originating_task: "quote" };
await first.start({ firm: "Acme" }, { user_context });
await first.start({}, { user_context });

for (const dryRun of [true, false]) {
  console.log(dryRun ? "Dry run:" : "Migrating:");
  for (const { session_id, outcome, diff, review_id } of await second.migrate({ all: true }, { dryRun })) {
    const changes = diff.map(({ path, change }) => `${path} ${change}`).join(", ");
    console.log(`  ${session_id} ${outcome} ${review_id ? `${second.client.url}/reviews/${review_id}` : changes}`);
  }
}

console.log("Working on version 2. Give the refused session a `firm` in its review, and approve. Ctrl-C stops.");
second.work();
