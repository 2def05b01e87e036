import { Webhook } from "standardwebhooks";
import { afterEach, beforeEach, expect, it, onTestFinished } from "vitest";
import { NOTIFICATION_EVENTS } from "../../../core/protocol/admin/notification.ts";
import { createClient } from "../../../sdk/index.ts";
import { claimDeliveries, sweepOutbox } from "../../../server/notifications/outbox-sql.ts";
import { readSettings } from "../../../server/settings.ts";
import { startServer } from "../../../server/start.ts";
import { expectProblem, useServer } from "../../support/api.ts";
import { eachDatabase } from "../../support/databases.ts";
import { at, calls, environment, mails, receiver, respondWith, until } from "../../support/receivers.ts";

eachDatabase("notifications", (fresh, kind) => {
  let location: Awaited<ReturnType<typeof fresh>>;
  const api = useServer(async () => {
    location = await fresh();
    return location;
  }, environment);
  const client = () => createClient({ url: api.url() }).notifications;
  const sql = async (query) => (await api.runtime().database.pool.query(query)).rows;
  const log = () => api.all("/deliveries?limit=200");
  const add = (more = {}) =>
    client().create({ kind: "webhook", name: "hook", target: at("/hook"), events: ["review.opened"], ...more });
  const settled = (count, status = "delivered") =>
    until(async () => expect((await log()).map((delivery) => delivery.status)).toEqual(Array(count).fill(status)));
  const stop = async (message?) => {
    const id = await api.start();
    await api.fail(id, "enrich", message);
    return { id, review: (await api.session(id)).review_id };
  };

  beforeEach(async () => {
    calls.length = 0;
    mails.length = 0;
    respondWith((_call, response) => response.end());
    await client().setAllowedTargets(["127.0.0.1"]);
  });
  afterEach(async () => {
    for (const { destination_id } of await api.all("/destinations?")) await client().delete(destination_id);
    receiver.closeAllConnections();
  });

  it("signs each event, and an agent that holds nothing resumes from the call", async () => {
    const { signing_secret } = await add({ events: NOTIFICATION_EVENTS });
    respondWith(async ({ body, headers }, response) => {
      const { type, data } = new Webhook(signing_secret).verify(body, headers) as ReturnType<typeof JSON.parse>;
      if (type === "review.decided" && data.action === "retry") {
        const { payload } = await api.session(data.session_id);
        await api.pass(data.session_id, "enrich", { greeting: `Dear ${payload.company}` });
      }
      response.end();
    });
    const id = await api.start({ payload: { company: "Brightwater" } });
    await api.fail(id, "enrich", "no record of Brightwater");
    const { review_id, seq } = await api.session(id);
    await api.decided(review_id, "retry", { note: "a NUL \0 in Brightwater's note" });
    await settled(2);
    expect((await api.session(id)).payload.greeting).toBe("Dear Brightwater");
    await api.must(200, api.post(`/sessions/${id}/cancel`, {}));
    await settled(3);

    const data = Object.fromEntries(calls.map(({ json }) => [json.type, json.data]));
    const url = `${api.url()}/reviews/${review_id}`;
    expect(data).toMatchObject({
      "review.opened": { session_id: id, review_id, seq, kind: "failed_step", session_status: "waiting", url },
      "review.decided": { review_id, action: "retry", session_status: "running", seq: seq + 1 },
      "session.ended": { session_status: "cancelled", review_id: null, url: `${api.url()}/sessions/${id}` },
    });
    expect(JSON.stringify(calls)).not.toContain("Brightwater");
    expect(() => new Webhook(signing_secret).verify(`${calls[0].body} `, calls[0].headers)).toThrow();
    for (const path of ["/destinations", "/audit"]) expect((await api.get(path)).text).not.toContain("whsec_");
    expect((await api.get("/audit?action=setting.changed")).text).toContain("added the webhook destination hook");
  });

  it("queues only what is wanted, nothing during a restore, and lets go of erased and old rows", async () => {
    await add({ name: "elsewhere", pipelines: ["other"] });
    await add({ name: "off", enabled: false });
    await add({ events: ["session.ended"] });
    const { id } = await stop();
    const end = `UPDATE sessions SET status = 'cancelled', review_id = NULL WHERE session_id = '${id}'`;
    await sql(`BEGIN; SET LOCAL holdshort.restoring = 'on'; ${end}; COMMIT`);
    expect(await log()).toEqual([]);

    const ids = [await api.start(), await api.start(), await api.start()];
    for (const each of ids) await api.must(200, api.post(`/sessions/${each}/cancel`, {}));
    await settled(3);
    await sql(`DELETE FROM sessions WHERE session_id = '${ids[0]}'`);
    const past = "now() - interval '31 days'";
    await sql(`UPDATE outbox SET created_at = ${past}, next_at = ${past} WHERE session_id = '${ids[1]}'`);
    await sweepOutbox(api.runtime().database.pool);
    expect((await log()).map((delivery) => delivery.session_id)).toEqual([ids[2]]);
  });

  it("announces a gate that its deadline decides as overdue too", async () => {
    const pipeline = await api.pipeline({
      stages: [{ name: "send", hold: { at: "before", deadline_ms: 1, default: "reject" } }],
    });
    await add({ events: NOTIFICATION_EVENTS, pipelines: [pipeline] });
    await api.start({ pipeline, pipeline_version: "1" });
    await settled(4);
    expect(calls.map(({ json }) => json.type).sort()).toEqual([
      "review.decided",
      "review.opened",
      "review.overdue",
      "session.ended",
    ]);
  });

  it("announces each first approval once, with a link to its review or else its session", async () => {
    const pipeline = await api.pipeline({ four_eyes: true, stages: [{ name: "pay", hold: "before" }] });
    await add({ events: ["approval.given"] });
    const { session_id, review_id } = await api.session(await api.start({ pipeline }));
    for (const _ of [1, 2]) await api.must(409, api.decide(review_id, "approve"));
    await settled(1);
    await add({ kind: "slack", name: "slack", events: ["approval.given"], gather_seconds: 0 });
    await api.must(409, api.change(session_id, { patch: [{ op: "add", path: "/to", value: "Brightwater" }] }));
    await settled(3);
    expect(calls[0].json).toMatchObject({
      type: "approval.given",
      data: { review_id, url: `${api.url()}/reviews/${review_id}` },
    });
    expect(calls.find(({ json }) => json.text).json.text).toBe(
      `A change waits for a second person in ${pipeline}\n<${api.url()}/sessions/${session_id}|Open in Holdshort>`,
    );
    expect(JSON.stringify(calls)).not.toContain("Brightwater");
  });

  it("announces each due time once", async () => {
    await add({ events: ["review.overdue"] });
    const { review } = await stop();
    const times = [new Date(Date.now() + 400).toISOString(), new Date(Date.now() - 60_000).toISOString()];
    for (const [index, due_at] of times.entries()) {
      await api.must(200, api.post("/triage", { review_ids: [review], due_at }));
      await settled(index + 1);
    }
    await api.must(200, api.post("/triage", { review_ids: [review], due_at: times[0] }));
    await api.decided(review, "reject");
    await settled(2);
    expect(calls.map(({ json }) => json.data.due_at)).toEqual(times);
  });

  it("honours Retry-After, follows no redirect, redelivers under the same id and stops at 410", async () => {
    await add();
    const answers = [[503, { "retry-after": "3600" }], [307, { location: at("/moved") }], [200], [410]];
    respondWith((_call, response) => response.writeHead(...answers.shift()).end());
    const tried = (count) =>
      until(async () => {
        const [delivery] = await log();
        expect(delivery.attempts).toHaveLength(count);
        return delivery;
      });
    await stop();
    const { delivery_id, next_attempt_at, created_at } = await tried(1);
    expect(Date.parse(next_attempt_at) - Date.parse(created_at)).toBeGreaterThanOrEqual(3_600_000);
    await sql("UPDATE outbox SET next_at = now(); UPDATE destinations SET paused_until = now()");
    expect((await tried(2)).attempts[1].error).toContain("redirects are not followed");
    await sql("UPDATE outbox SET next_at = now()");
    expect((await tried(3)).status).toBe("delivered");
    await client().redeliver(delivery_id);
    expect((await tried(4)).status).toBe("failed");

    expect(calls.map(({ path, headers, body }) => [path, headers["webhook-id"], body])).toEqual(
      Array(4).fill(["/hook", delivery_id, calls[0].body]),
    );
    expect(await api.all("/destinations?")).toMatchObject([
      { enabled: false, disabled_reason: "The target answered 410 Gone" },
    ]);
  });

  it("takes over the claim of a sender that died", async () => {
    const { destination_id } = await add({ kind: "slack", gather_seconds: 3600 });
    await stop();
    await sql("UPDATE outbox SET claim = 'lost', tries = 1, next_at = now() + interval '1 hour'");
    await client().change(destination_id, { gather_seconds: 0 });
    const { pool, prisma } = api.runtime().database;
    expect(await claimDeliveries(pool, await prisma.destination.findFirstOrThrow(), "early", 30)).toBeUndefined();
    await sql("UPDATE outbox SET next_at = now()");
    await settled(1);
    expect(calls).toHaveLength(1);
  });

  it("is not held up by a target that never answers", async () => {
    await add({ name: "silent", target: at("/silent") });
    await add();
    respondWith(({ path }, response) => path === "/hook" && response.end());
    for (let count = 0; count < 8; count++) await stop();
    const counts = () => ["/hook", "/silent"].map((path) => calls.filter((call) => call.path === path).length);
    await until(() => expect(counts()).toEqual([8, 4]));
  });

  it("makes one Slack message and one email of a storm, and users' text stays text", async () => {
    const gather_seconds = 3600;
    const slack = await add({ kind: "slack", name: "chat", target: at("/services/T1/made-up-path"), gather_seconds });
    const email = await add({ kind: "email", target: "ops@example.test, lead@example.test", gather_seconds });
    for (let count = 0; count < 12; count++) await stop("the rate limit was hit");
    const title = "<!channel> @here Bearer abcdefghijklmnop0123456789\r\nBcc: other@example.test";
    const id = await api.start({ payload: { password: "plum-orchard-41" } });
    await api.open(id, { kind: "flagged", title: `${title} plum-orchard-41` });
    expect([calls, mails]).toEqual([[], []]);
    for (const { destination_id } of [slack, email]) await client().change(destination_id, { gather_seconds: 0 });
    await settled(26);

    expect(calls.map(({ json }) => json.text)).toEqual([
      expect.stringMatching(/^12 reviews of one cause opened\n.*\n<http:\S+\/reviews\?cause=\w+\|Open in Holdshort>$/),
      expect.stringContaining("Review opened\n&lt;!channel&gt; @\u200Bhere"),
    ]);
    expect(mails.map(({ to }) => to)).toEqual(Array(2).fill(["ops@example.test", "lead@example.test"]));
    const [storm, flagged] = mails.map(({ source }) => source.replaceAll("=\r\n", ""));
    expect(storm).toContain("Subject: [Holdshort] 12 reviews of one cause opened");
    expect(flagged).toContain(`${api.url()}/reviews/`);
    expect(flagged).not.toMatch(/^Bcc:/m);
    expect(calls[1].body + flagged).not.toMatch(/abcdefghijklmnop|orchard/);
    const shown = [slack, await api.read("/destinations"), await api.read("/audit")];
    expect(JSON.stringify(shown)).not.toContain("made-up-path");
  });

  it("refuses a private target when it is saved and again when it is called", async () => {
    await client().setAllowedTargets(["localhost"]);
    const { destination_id } = await add({ target: at("/hook", "localhost") });
    expect(await client().test(destination_id)).toMatchObject({ status: "delivered", event: "test" });
    await client().setAllowedTargets([]);
    const { status, attempts } = await client().test(destination_id);
    expect([status, attempts[0].error]).toEqual(["failed", expect.stringContaining("not a public address")]);
    expect(calls).toHaveLength(1);

    for (const target of [at("/hook"), at("/hook", "localhost"), "ftp://127.0.0.1/", "hook"])
      expectProblem(await api.put(`/destinations/${destination_id}`, { target }), 422, "invalid_request", ["/target"]);
    const mail = { kind: "email", name: "hook", events: ["review.opened"], target: "ops@example.test" };
    expectProblem(await api.post("/destinations", mail), 409, "name_taken");
    expectProblem(await api.post("/destinations", { ...mail, target: "ops" }), 422, "invalid_request", ["/target"]);
    expectProblem(await api.put("/settings/allowed-targets", { allowed: ["*"] }), 422, "invalid_request");
    expectProblem(await api.post("/deliveries/none/redeliver"), 404, "not_found");
  });

  if (kind === "server")
    it("sends each delivery once from two replicas", async () => {
      const replica = await startServer({ location, port: 0, settings: readSettings(environment) });
      onTestFinished(() => replica.close());
      await add();
      const slack = await add({ kind: "slack", name: "chat", target: at("/slack"), gather_seconds: 3600 });
      await Promise.all(Array.from({ length: 40 }, () => stop()));
      await client().change(slack.destination_id, { gather_seconds: 0 });
      await settled(80);
      expect(calls).toHaveLength(41);
      expect(new Set(calls.map(({ headers }) => headers["webhook-id"])).size).toBe(41);
    });
});
