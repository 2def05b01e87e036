import { expect, onTestFinished, test } from "vitest";
import { createClient } from "../sdk/index.ts";
import { startServer } from "../server/start.ts";
import { reaches, reviewOf } from "./sdk-fixtures/helpers.ts";
import { anyDatabase } from "./support/databases.ts";
import { spawnScript } from "./support/process.ts";

test("the README's example waits for a person, and replies once its text is repaired", async () => {
  const server = await startServer({ location: await anyDatabase(), port: 0 });
  const client = createClient({ url: server.url });
  const example = spawnScript("examples/quickstart.ts", [], { env: { HOLDSHORT_URL: server.url } });
  onTestFinished(() => example.kill().then(server.close));

  await expect.poll(async () => (await client.sessions.list()).items).toHaveLength(1);
  const [session] = (await client.sessions.list()).items;
  const review = await reviewOf(client, session);
  expect(review).toMatchObject({ agent: "extract", errors: [{ path: "/payload/email" }] });

  const patch = [{ op: "replace", path: "/text", value: "sales@acme.example" }];
  await client.reviews.decide(review, { action: "retry", patch });
  await reaches(client, session, "completed");
  await example.waitForOutput(/Replying to sales@acme\.example/);
});
