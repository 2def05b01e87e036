import { expect, it } from "vitest";
import { startServer } from "../../server/start.ts";
import { sweepTraces } from "../../server/traces/sql.ts";
import { expectProblem, logOf, useServer } from "../support/api.ts";
import { eachDatabase } from "../support/databases.ts";
import { BEGAN, orderRun, tool } from "../support/spans.ts";
import { traceTo } from "./kit.ts";

const LOG = ["small passed", "get_order passed", "small passed", "clerk passed"];

eachDatabase("traced sessions", (fresh) => {
  let location: Awaited<ReturnType<typeof fresh>>;
  const api = useServer(async () => (location = await fresh()));
  const newTrace = (resource?) => traceTo(api.url(), { resource });
  async function failed(root = {}) {
    const trace = newTrace();
    await trace.send(orderRun({ error: "Out of stock", root }));
    return api.session(root["session.id"] ?? trace.id);
  }

  it("keeps a trace in its first batch's session, and learns its id and its user from the root", async () => {
    const run = orderRun({ root: { "session.id": "late", "user.id": "ada" } });
    const traces = [newTrace(), newTrace()];
    for (const trace of traces) {
      await trace.send(run.slice(0, 3));
      expect((await api.session(trace.id)).status).toBe("running");
      await trace.send(run.slice(3));
      const session = await api.session(trace.id);
      expect([session.status, logOf(session)]).toEqual(["completed", LOG]);
      expect((await api.read(`/sessions/${trace.id}/external-ids`)).items).toMatchObject([{ external_id: "late" }]);
    }
    expect((await api.get("/sessions/late")).status).toBe(404);
    expect((await api.read("/external-ids/session.id/late")).session_id).toBe(traces[0].id);
    expect((await api.post("/erasures", { user_id: "ada" })).body.sessions).toBe(2);
    const left = await api
      .runtime()
      .database.prisma.trace.count({ where: { trace_id: { in: traces.map(({ id }) => id) } } });
    expect(left).toBe(0);
  });

  it("makes no session of plumbing alone, but remembers a root that came first", async () => {
    const [trace, health, run] = [newTrace(), newTrace(), orderRun()];
    for (const one of [trace, health]) await one.send(run.slice(-1));
    expect((await api.get(`/sessions/${trace.id}`)).status).toBe(404);
    await trace.send(run.slice(0, -1));
    expect((await api.session(trace.id)).status).toBe("completed");

    const { pool, prisma } = api.runtime().database;
    await pool.query("UPDATE traces SET claimed_at = now() - interval '25 hours'");
    await sweepTraces(pool);
    const kept = await prisma.trace.findMany({ where: { trace_id: { in: [trace.id, health.id] } } });
    expect(kept).toMatchObject([{ trace_id: trace.id, claimed_at: null }]);
  });

  it("never splits a trace whose spans reach two replicas at once, under different ids", async () => {
    const other = "url" in location ? await startServer({ location, port: 0 }) : undefined;
    const urls = [api.url(), other?.url ?? api.url()];
    for (let round = 0; round < 5; round++) {
      const trace = newTrace();
      const run = orderRun({ root: { "session.id": `race-${round}` } });
      await Promise.all([...run, ...run].map((sketch, index) => trace.send([sketch], urls[index % 2])));
      const found = (await Promise.all([trace.id, `race-${round}`].map((id) => api.get(`/sessions/${id}`)))).filter(
        ({ status }) => status === 200,
      );
      expect(found.map(({ body }) => [body.status, logOf(body).toSorted()])).toEqual([["completed", LOG.toSorted()]]);
    }
    await other?.close();
  });

  it("leaves a live session of the same id alone, and records beside it", async () => {
    await api.start({ session_id: "order-7" });
    await api.fail("order-7", "charge");
    const before = await api.session("order-7");
    for (const from of [0, 1000]) await newTrace().send(orderRun({ root: { "session.id": "order-7" }, from }));
    expect(await api.session("order-7")).toEqual(before);
    expect(logOf(await api.session("order-7-trace"))).toEqual([...LOG, ...LOG]);

    const claimed = newTrace();
    await claimed.send(orderRun().slice(0, 1));
    await api.start({ session_id: claimed.id });
    await claimed.send(orderRun());
    expect([(await api.session(claimed.id)).seq, logOf(await api.session(`${claimed.id}-trace`))]).toEqual([0, LOG]);

    await newTrace({ "holdshort.session_prefix": "otel-" }).send(orderRun({ root: { "session.id": "order-8" } }));
    expect(logOf(await api.session("otel-order-8"))).toEqual(LOG);
  });

  it("offers only to close a failed run's review, and refuses whatever would change or resume it", async () => {
    const { session_id, review_id, seq, cannot } = await failed();
    expect(cannot).toEqual(["revert", "fork", "edit", "cancel", "resume"]);
    expect(await api.read(`/reviews/${review_id}`)).toMatchObject({
      actions: ["reject"],
      suggestions: [],
      section: "history",
    });
    for (const action of ["approve", "retry", "skip"])
      expectProblem(await api.decide(review_id, action), 422, "invalid_action");
    const patch = [{ op: "add", path: "/a", value: 1 }];
    const on = (path, body) => api.post(`/sessions/${session_id}/${path}`, body);
    for (const reply of [
      await api.decide(review_id, "reject", { patch }),
      await api.decide(review_id, "retry", { revert_to: 1 }),
      await api.change(session_id, { patch }),
      await api.change(session_id, { revert_to: 1 }),
      await api.step(session_id, "clerk"),
      await on("fork", {}),
      await on("cancel", {}),
      await on("heartbeat", {}),
      await on("usage", { agent: "clerk", usage: { input_tokens: 1 } }),
      await on("delegations", { paths: ["/messages"], agent: "aide", into: "/a", target: "a", intent: "Sum up" }),
      await api.call("PUT", `/sessions/${session_id}/draft`, { agent: "clerk", output: { a: 1 } }),
      await on("reviews", { kind: "question", title: "May I?" }),
      await on("records", { items: [{ actor: "engine", record: {} }] }),
      await api.post("/calls", { session_id, key: "k", call: { name: "refund", arguments: {} } }),
    ])
      expectProblem(reply, 409, "illegal_transition");
    const { paths } = await api.read("/openapi.json");
    const ofSession = "changes steps fork cancel heartbeat usage delegations draft reviews records migrate".split(" ");
    for (const path of [...ofSession.map((name) => `/sessions/{id}/${name}`), "/reviews/{id}/decision", "/calls"])
      expect((paths[path].post ?? paths[path].put).responses[409].description, path).toContain("illegal_transition");
    expect((await api.session(session_id)).seq).toBe(seq);
    expect(await api.decided(review_id, "reject")).toMatchObject({ status: "rejected", review_ids: [] });
  });

  it("takes a pipeline's name, but is neither leased nor migrated", async () => {
    const register = (version) =>
      api.call("PUT", `/pipelines/shop/versions/${version}`, { stages: [{ name: "pack" }] });
    await register(1);
    const trace = newTrace({ "holdshort.pipeline": "shop" });
    await trace.send(orderRun().slice(0, 3));
    await register(2);
    expect((await api.post("/leases", { worker: "w", pipeline: "shop", versions: ["1"] })).body.items).toEqual([]);
    expectProblem(await api.post(`/sessions/${trace.id}/migrate`, { to: "2" }), 409, "illegal_transition");
  });

  it("gives each failed run of a conversation its own review, and goes on with the next", async () => {
    const root = { "session.id": "talk" };
    await failed(root);
    const { review_ids } = await failed(root);
    expect((await api.decided(review_ids[0], "reject")).review_ids).toEqual([review_ids[1]]);
    await api.decided(review_ids[1], "reject");
    const next = newTrace();
    await next.send(orderRun({ root, from: 1000 }));
    expect((await api.read(`/sessions?q=${next.id}`)).items).toMatchObject([{ session_id: "talk" }]);
    const flag = await api.open("talk", { kind: "flagged", title: "Look at this" });
    expect((await api.decided(flag.review_id, "reject")).status).toBe("completed");
  });

  it("takes its status from its latest run, whichever review is closed and whichever trace comes last", async () => {
    const send = (id, run) => newTrace({ "session.id": id }).send(run);
    const close = async (id) => (await api.decided((await api.session(id)).review_id, "reject")).status;
    const [early, late] = [orderRun({ error: "Out of stock" }), orderRun({ from: 1000 })];
    for (const run of [early, late]) await send("in-turn", run);
    for (const run of [late, early]) await send("out-of-turn", run);
    expect([await close("in-turn"), await close("out-of-turn")]).toEqual(["completed", "completed"]);
    await send("in-turn", orderRun({ error: "Out of stock", from: 2000 }));
    expect(await close("in-turn")).toBe("rejected");
    await send("in-turn", [{ id: "alone", at: [3000, 3010], attributes: tool("greet", "c2", {}, "Hello") }]);
    const after = await api.session("in-turn");
    expect([after.status, logOf(after).at(-1)]).toEqual(["completed", "greet passed"]);
  });

  it("closes all of a cause at once, and no live run's review with them", async () => {
    const live = await api.fail(await api.start(), "POST /chat", "Out of stock");
    const sessions = [await failed(), await failed()];
    const { cause } = await api.read(`/reviews/${sessions[0].review_id}`);
    expectProblem(await api.post("/saved-fixes", { cause, name: "Again", action: "retry" }), 422, "invalid_request");
    const { fix_id } = (await api.post("/fixes", { cause, action: "reject" })).body;
    for (const { session_id } of sessions)
      await expect.poll(async () => (await api.session(session_id)).status).toBe("rejected");
    expect((await api.read(`/reviews/${live.review_id}`)).status).toBe("open");
    await newTrace().send(orderRun({ root: { "session.id": sessions[0].session_id }, from: 1000 }));
    expect((await api.read(`/fixes/${fix_id}`)).counts.recovered).toBe(0);
  });

  it("counts no closed run as recovered, though its conversation goes on", async () => {
    const [resource, from] = [{ "holdshort.pipeline": "chat", "session.id": "goes-on" }, Date.now() - BEGAN];
    await newTrace(resource).send(orderRun({ error: "Out of stock", from }));
    await api.decided((await api.session("goes-on")).review_id, "reject");
    await newTrace(resource).send(orderRun({ from: from + 1000 }));
    expect((await api.read("/insights?pipeline=chat")).outcomes).toMatchObject({ recovered: 0, rejected: 1 });
  });

  it("masks what it stores for a person, and finds it by its words", async () => {
    const trace = newTrace();
    const secret = "correct-horse-battery";
    await trace.send([
      {
        id: "t",
        parent: "root",
        at: [1, 2],
        attributes: tool("sign_in", "c", { password: secret, town: "Zanzibar" }, "ok"),
      },
      { id: "root", at: [0, 3], error: `Refused ${secret}`, attributes: { "db.password": `${secret}-2` } },
    ]);
    const { review_id } = await api.session(trace.id);
    for (const path of [`/sessions/${trace.id}`, `/sessions/${trace.id}/entries`, `/reviews/${review_id}`]) {
      const { text } = await api.call("GET", path, undefined, { "sec-fetch-site": "same-origin" });
      expect([text.includes("Zanzibar"), text.includes(secret)], path).toEqual([true, false]);
    }
    expect((await api.read("/sessions?q=zanzibar")).items).toMatchObject([{ session_id: trace.id }]);
  });
});
