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

test("the demo's sessions ask or fail in several ways, and each goes on as it is decided", async () => {
  const server = await startServer({ location: await anyDatabase(), port: 0 });
  const client = createClient({ url: server.url });
  let demo = createDemo(() => server.url);
  onTestFinished(() => demo.stop().then(server.close));
  const sessions = (status) => all(client.sessions.list({ pipeline: "demo-leads", status }));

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

  const refunds = () => all(client.reviews.list({ status: "open", pipeline: "demo-support" }));
  await expect.poll(refunds).toHaveLength(6);
  const waiting = (await refunds()).toSorted((a, b) => a.session_id.localeCompare(b.session_id));
  expect(new Set(waiting.map(({ preview }) => preview)).size).toBe(6);
  expect(waiting[0]).toMatchObject({
    title: "Refund $900 for order A-1042?",
    preview: "Amount 900 · Order A-1042 · Reason The motor stopped after two days",
  });
  const [desk, machine, bicycle] = await Promise.all(waiting.map(({ review_id }) => client.reviews.get(review_id)));
  const editing = (amount) => ({ action: "approve", answer: { ...desk.call.arguments, amount } });
  await expect(client.reviews.decide(desk, editing(901))).rejects.toMatchObject({ status: 422 });
  for (const [review, decision, paid, reply] of [
    [desk, editing(40), [40], "We have refunded $40 of the $900 that you paid for order A-1042."],
    [machine, { action: "approve" }, [649.99], "We have refunded $649.99 for order A-1056."],
    [
      bicycle,
      { action: "skip", note: "Send a photo" },
      [],
      "I am sorry, but we cannot refund order A-1063: Send a photo",
    ],
    [{ session_id: "demo-ticket-2002" }, undefined, [34.5], "We have refunded $34.50 for order A-1049."],
  ]) {
    if (decision) await client.reviews.decide(review, decision);
    const { payload, session_id } = await reaches(client, review, "completed");
    const effects = (await all(client.sessions.entries(session_id))).flatMap((entry) => entry.effects ?? []);
    expect([payload.reply, effects.flatMap(({ result }) => result.amount ?? [])]).toEqual([reply, paid]);
  }

  const causes = {};
  for (const summary of await all(client.reviews.list({ status: "open", pipeline: "demo-leads" }))) {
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
