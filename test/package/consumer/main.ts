import { createClient, pipeline, z } from "holdshort";

const greeter = pipeline("greeter", { input: z.object({ company: z.string() }) }).stage("greet", {
  output: z.object({ greeting: z.string() }),
  run: ({ company }) => ({ greeting: `Hello, ${company}` }),
});

// @ts-expect-error No stage writes this field. If the types were lost, nothing here would be an error.
greeter.stage("read", { run: (payload) => ({ copy: payload.absent }) });

const client = createClient();
const worker = greeter.work();
const { session_id } = await greeter.start(
  { company: "Acme" },
  { user_context: { user_id: "u-7", originating_task: "greet" } },
);
let session = await client.sessions.get(session_id);
while (session.status === "running") {
  await new Promise((resolve) => setTimeout(resolve, 50));
  session = await client.sessions.get(session_id);
}
await worker.stop();
console.log(session.status, session.payload.greeting);
