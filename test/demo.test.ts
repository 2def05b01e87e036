import { expect, onTestFinished, test } from "vitest";
import { createDemo } from "../cli/demo/index.ts";
import { createClient } from "../sdk/index.ts";
import { startServer } from "../server/start.ts";
import { all, reaches } from "./sdk-fixtures/helpers.ts";
import { anyDatabase } from "./support/databases.ts";

const set = (path, value) => [{ op: "add", path, value }];

/** What an operator would do, going only by what the review shows. */
function repairFor({ kind, error, errors, response_schema, suggestions, session: { payload } }) {
  if (kind === "question") {
    return response_schema
      ? ["choice of team", { action: "approve", answer: { team: "enterprise" } }]
      : ["known account", { action: "approve" }];
  }
  const email = `sales@${new URL(payload.website).hostname}`;
  const repairs = {
    RateLimitError: { action: "retry" },
    ChatError: { action: "retry" },
    "/payload/email": { action: "retry", patch: set("/email", email) },
    "/payload/industry": { action: "approve", patch: set("/industry", "Services") },
    "/payload/score": suggestions[0]?.repair,
    "/payload/contact/phone": suggestions[0]?.repair,
    "/payload/country": suggestions[0]?.repair,
  };
  const trouble = errors[0]?.path ?? error.type;
  return [trouble, repairs[trouble]];
}

test("the demo's sessions fail in several ways, and each completes once it is repaired", async () => {
  const server = await startServer({ location: await anyDatabase(), port: 0 });
  const client = createClient({ url: server.url });
  let demo = createDemo(() => server.url);
  onTestFinished(() => demo.stop().then(server.close));
  const sessions = (status) => all(client.sessions.list({ pipeline: demo.pipeline, status }));

  await Promise.all([demo.start(), demo.start()]);
  await expect.poll(() => sessions("running")).toEqual([]);
  const seeded = await sessions();
  expect(seeded).toHaveLength(58);
  expect(await sessions("completed")).toHaveLength(15);
  await demo.start();
  expect(await sessions()).toEqual(seeded);

  // As after a restart of the server.
  await demo.stop();
  demo = createDemo(() => server.url);
  await demo.resume();

  const causes = {};
  for (const summary of await all(client.reviews.list({ status: "open" }))) {
    let review = await client.reviews.get(summary.review_id);
    const [trouble, repair] = repairFor(review);
    causes[trouble] = [...(causes[trouble] ?? []), review.cause];
    if (trouble === "/payload/email") {
      await client.reviews.decide(review, { action: "retry" });
      review = await client.reviews.get((await reaches(client, review, "waiting")).review_id);
    }
    if (trouble === "ChatError") expect(review.effects).toMatchObject([{ name: "crm.create_lead" }]);
    await client.reviews.decide(review, repair);

    const { payload, session_id } = await reaches(client, review, "completed");
    const effects = (await all(client.sessions.entries(session_id))).flatMap((entry) => entry.effects ?? []);
    expect(effects).toMatchObject([{ name: "crm.create_lead", ref: payload.crm.lead_id }, { name: "chat.announce" }]);
    if (trouble === "/payload/contact/phone") expect(payload.contact.phone).toMatch(/^\+1 202/);
    if (trouble === "choice of team") expect(payload.crm.team).toBe("enterprise");
    if (trouble === "known account") expect(payload.crm.account_id).toMatch(/^ACC-/);
  }

  const counts = Object.entries(causes).map(([trouble, seen]) => [trouble, [seen.length, new Set(seen).size]]);
  expect(Object.fromEntries(counts)).toEqual({
    "/payload/contact/phone": [20, 1],
    "/payload/country": [3, 1],
    RateLimitError: [5, 1],
    "/payload/industry": [4, 1],
    "/payload/score": [3, 1],
    "/payload/email": [3, 1],
    ChatError: [2, 1],
    "known account": [2, 1],
    "choice of team": [1, 1],
  });
  expect(await sessions("completed")).toHaveLength(58);
});
