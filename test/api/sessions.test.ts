import { expect, test } from "vitest";
import { CONTEXT, eachServer, expectProblem, logOf } from "../support/api.ts";

eachServer("sessions", (api) => {
  test("starting is 201, the same again 200, and other content under that id 409", async () => {
    const body = { session_id: "run 41/é", user_context: CONTEXT, pipeline_version: "free", payload: { a: 1 } };
    const session = await api.must(201, api.post("/sessions", body));
    expect(session).toMatchObject({ ...body, pipeline: null, status: "running", seq: 0, epoch: 0, step_log: [] });
    expect(await api.must(200, api.post("/sessions", body))).toEqual(session);
    expectProblem(await api.post("/sessions", { ...body, payload: { a: 2 } }), 409, "session_exists");
    expect(await api.session(encodeURIComponent(body.session_id))).toEqual(session);
  });

  test("steps change the payload, and every entry is a checkpoint", async () => {
    const id = await api.start({ payload: { tags: ["a"] } });
    const answer = await api.pass(id, "extract", { company: "Initech" });
    expect(answer).toEqual({ seq: 1, epoch: 0, step_index: 1, status: "running", review_id: null, next: [] });
    await api.pass(id, "tag", undefined, { patch: [{ op: "add", path: "/tags/-", value: "b" }], done: true });

    const session = await api.session(id);
    expect(session).toMatchObject({ status: "completed", payload: { tags: ["a", "b"], company: "Initech" } });
    expect(logOf(session)).toEqual(["extract passed", "tag passed"]);
    expect((await api.session(id, 0)).payload).toEqual({ tags: ["a"] });
    expect(await api.session(id, 1)).toMatchObject({ status: "running", seq: 1, payload: { tags: ["a"] } });
    expectProblem(await api.get(`/sessions/${id}?at=3`), 404, "not_found");
    expectProblem(await api.step(id, "late"), 409, "session_ended");
  });

  test("a failed step's output is evidence only, and it is held unless told otherwise", async () => {
    const id = await api.start();
    expect((await api.step(id, "a", { status: "failed", hold: false, output: { x: 1 } })).body.status).toBe("running");
    const { review_id } = (await api.step(id, "a", { status: "failed", output: { x: 2 } })).body;
    expect(await api.session(id)).toMatchObject({ status: "waiting", review_id, payload: {} });
    expect((await api.read(`/reviews/${review_id}`)).output).toEqual({ x: 2 });
    expectProblem(await api.step(id, "b"), 409, "session_waiting");
  });

  test("guarantee 1, faithful: values come back as sent, from memory and from storage", async () => {
    const payload = String.raw`{"z":9007199254740993,"a":2.0,"nul":"a\u0000b","half":"\ud800","__proto__":{"n":1e3},"constructor":-0}`;
    const context = '{"z":1.50,"__proto__":1,"user_id":"u","originating_task":"t\\u0000"}';
    await api.must(
      201,
      api.post("/sessions", `{"session_id":"faithful","user_context":${context},"payload":${payload}}`),
    );
    await api.must(
      201,
      api.post("/sessions/faithful/steps", `{"agent":"a","status":"passed","output":{"copy":${payload}}}`),
    );
    const failed = await api.fail("faithful", "b", "bad \0 \ud800");
    await api.decided(failed.review_id, "retry", { patch: [{ op: "add", path: "/note", value: "b" }] });

    const stored = `"payload":${payload.slice(0, -1)},"copy":${payload}`;
    for (const path of ["/sessions/faithful", "/sessions/faithful?at=1", `/reviews/${failed.review_id}`]) {
      const { text } = await api.get(path);
      expect(text).toContain(stored);
      expect(text).toContain(`"user_context":${context}`);
    }
    expect((await api.read(`/reviews/${failed.review_id}`)).error.message).toBe("bad \0 \ud800");
    expect((await api.read("/sessions?q=a%00b")).items.map((item) => item.session_id)).toEqual(["faithful"]);
  });

  test("guarantee 3, recorded once: a repeated key gives the first answer, even after the session moved on", async () => {
    const id = await api.start();
    const send = (more = {}) => api.step(id, "a", { status: "failed", epoch: 0, ...more }, { "idempotency-key": "k" });
    const replies = await Promise.all([send(), send(), send()]);
    expect(replies.map((reply) => reply.text)).toEqual(Array(3).fill(replies[0].text));

    const { review_id } = replies[0].body;
    const decide = () =>
      api.post(`/reviews/${review_id}/decision`, { action: "retry", expected_seq: 1 }, { "idempotency-key": "d" });
    const decided = await decide();
    await api.pass(id, "a", { x: 1 });
    expect(await send()).toMatchObject({ status: 201, text: replies[0].text });
    expect(await decide()).toMatchObject({ status: 200, text: decided.text });
    expectProblem(await send({ note: "other" }), 422, "idempotency_mismatch");
    expect(logOf(await api.session(id))).toEqual(["a failed", "a passed"]);
    expect((await api.step(await api.start(), "b", {}, { "idempotency-key": "k" })).status).toBe(201);
  });

  test("guarantee 3: a start without an id is found again by its key", async () => {
    const start = (payload) => api.post("/sessions", { user_context: CONTEXT, payload }, { "idempotency-key": "s" });
    const first = await start({ a: 1 });
    expect(await start({ a: 1 })).toMatchObject({ status: 201, text: first.text });
    expectProblem(await start({ a: 2 }), 422, "idempotency_mismatch");
  });

  test("guarantee 4, no lost update: an outdated seq, epoch or base is refused", async () => {
    const id = await api.start({ payload: { count: 0, list: [] } });
    await api.pass(id, "a", { count: 1, list: [1] });
    expectProblem(await api.step(id, "b", { expected_seq: 0 }), 409, "stale_seq");
    expectProblem(await api.step(id, "b", { base_seq: 0, output: { count: 1 } }), 409, "write_conflict", [
      "/payload/count",
    ]);
    await api.pass(id, "b", { other: 1 }, { base_seq: 0 });
    await api.pass(id, "b", undefined, { base_seq: 0, patch: [{ op: "add", path: "/list/-", value: 2 }] });

    expectProblem(await api.post(`/sessions/${id}/changes`, { expected_seq: 1, revert_to: 0 }), 409, "stale_seq");
    expect((await api.change(id, { patch: [{ op: "replace", path: "/count", value: 9 }] })).body.epoch).toBe(1);
    expectProblem(await api.step(id, "b", { epoch: 0, output: { count: 2 } }), 409, "stale_epoch");
    expect((await api.session(id)).payload).toEqual({ count: 9, list: [1, 2], other: 1 });
  });

  test("steps sent at once are all recorded, one after another", async () => {
    const id = await api.start();
    const answers = await Promise.all(Array.from({ length: 30 }, (_, n) => api.pass(id, "a", { [`k${n}`]: n })));
    expect(new Set(answers.map((answer) => answer.step_index)).size).toBe(30);
    expect(Object.keys((await api.session(id)).payload)).toHaveLength(30);
  });

  test("guarantee 7, append-only: a revert keeps what it abandons, can be reverted, and the table refuses rewrites", async () => {
    const id = await api.start({ payload: { b: 1, a: 1 } });
    await api.pass(id, "one", undefined, { patch: [{ op: "remove", path: "/b" }] });
    await api.pass(id, "two", { c: 1 }, { done: true });
    const before = await api.entries(id);

    const reverted = await api.change(id, { revert_to: 0 });
    expect(reverted.body).toMatchObject({ seq: 3, epoch: 1, status: "running", step_log: [] });
    expect(reverted.text).toContain('"payload":{"b":1,"a":1}');
    expect((await api.entries(id)).map((entry) => entry.abandoned)).toEqual([false, true, true, false]);

    const restored = (await api.change(id, { revert_to: 2 })).body;
    expect(restored).toMatchObject({ status: "completed", payload: { a: 1, c: 1 } });
    expect(logOf(restored)).toEqual(["one passed", "two passed"]);
    expect((await api.entries(id)).slice(0, 3)).toEqual(before);

    const { pool } = api.runtime().database;
    await expect(pool.query("UPDATE entries SET body = '{}' WHERE session_id = $1", [id])).rejects.toThrow(
      "append-only",
    );
    await expect(pool.query("DELETE FROM entries WHERE session_id = $1", [id])).rejects.toThrow("append-only");
  });

  test("guarantee 11: snapshots follow size, and checkpoints on both sides of one read the same", async () => {
    const id = await api.start({ payload: { log: [] } });
    const line = (n) => `${n} ${"x".repeat(8000)}`;
    const onlyAppends = await api.start({ payload: { log: [] } });
    for (let n = 1; n <= 60; n += 1) {
      const append = { op: "add", path: "/log/-", value: line(n) };
      await api.pass(id, "a", undefined, {
        patch: [append, { op: "add", path: "/scratch", value: line(n).repeat(2) }],
      });
      await api.pass(onlyAppends, "a", undefined, { patch: [append] });
    }
    const snapshotsOf = (session_id) =>
      api.runtime().database.prisma.snapshot.findMany({ where: { session_id }, orderBy: { seq: "asc" } });
    expect(await snapshotsOf(onlyAppends)).toEqual([]);
    const snapshots = await snapshotsOf(id);
    expect(snapshots.length).toBeGreaterThan(0);
    expect(snapshots.length).toBeLessThanOrEqual(10);
    for (const at of [snapshots[0].seq - 1, snapshots[0].seq, snapshots[0].seq + 1, 59]) {
      expect((await api.session(id, at)).payload.log).toEqual(Array.from({ length: at }, (_, n) => line(n + 1)));
    }
  });

  test("lists filter, search and page without payloads", async () => {
    const user_context = { ...CONTEXT, user_id: "lister", pipeline_run: "Batch_100%" };
    const ids = [];
    for (let n = 0; n < 5; n += 1) ids.unshift(await api.start({ user_context, payload: { town: `Zyx${n}` } }));
    await api.fail(ids[1], "a");
    const found = async (query) => (await api.all(`/sessions?limit=2&${query}`)).map((item) => item.session_id);

    expect(await found("user_id=lister")).toEqual(ids);
    expect(await found("user_id=lister&status=waiting")).toEqual([ids[1]]);
    expect(await found("q=batch_100%25")).toEqual(ids);
    expect(await found("q=batch%25")).toEqual([]);
    expect(await found("q=zyx4")).toEqual([ids[0]]);
    expect((await api.read("/sessions?user_id=lister")).items[0]).not.toHaveProperty("payload");
  });

  test("cancelling ends the session and closes its reviews", async () => {
    const id = await api.start();
    const { review_id } = await api.fail(id, "a");
    expect((await api.post(`/sessions/${id}/cancel`)).body).toMatchObject({ status: "cancelled", review_id: null });
    expect((await api.read(`/reviews/${review_id}`)).status).toBe("decided");
    expectProblem(await api.post(`/sessions/${id}/cancel`), 409, "session_ended");
  });
});
