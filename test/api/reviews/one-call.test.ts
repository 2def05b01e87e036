import { describe, expect, test, vi } from "vitest";
import { createClient } from "../../../sdk/index.ts";
import { readSettings } from "../../../server/settings.ts";
import { startServer } from "../../../server/start.ts";
import { apiAt, eachServer, expectProblem } from "../../support/api.ts";
import { anyDatabase, describeWithPostgres, freshServerDatabase } from "../../support/databases.ts";
import { useGuardedServer } from "../../support/keys.ts";

const REFUND = { title: "Refund 90?", call: { name: "refund", arguments: { sum: 90 } } };

eachServer("a review in one call", (api) => {
  const ask = (more = {}, headers?) => api.must(201, api.post("/reviews", { ...REFUND, ...more }, headers));
  const statusOf = async ({ session_id }) => (await api.session(session_id)).status;

  test.each([
    ["approve", { answer: { sum: 40 } }, { kind: "run", arguments: { sum: 40 } }, "completed"],
    ["skip", { note: "No" }, { kind: "deny", reason: "No" }, "completed"],
    ["reject", {}, { kind: "deny", reason: null }, "rejected"],
  ])("%s ends the wait, and the session that was started for it", async (action, choice, verdict, status) => {
    const { reviews } = createClient({ url: api.url() });
    const review = await reviews.create({ ...REFUND, pipeline: "billing", user_context: { user_id: "u-1" } });
    expect(review).toMatchObject({ status: "open", kind: "question", pipeline: "billing" });
    expect(review.session.user_context).toEqual({ user_id: "u-1", originating_task: "refund" });
    expect((await reviews.wait(review, { timeout: 0 })).status).toBe("open");
    const waiting = reviews.wait(review, { timeout: Infinity });
    await api.decided(review.review_id, action, choice);
    expect(await waiting).toMatchObject({ status: "decided", decision: { verdict }, session: { status } });
    const { points } = await api.read("/pipelines/billing/checklist");
    expect(JSON.stringify(points)).not.toContain("empty step_log");
  });

  test("a decision in bulk ends it too", async () => {
    const review = await ask();
    await api.must(200, api.post("/fixes", { cause: review.cause, review_ids: [review.review_id], action: "skip" }));
    expect((await api.read(`/reviews/${review.review_id}/wait`)).session.status).toBe("completed");
  });

  test("with a second question, each wait is for its own review, and the session ends with the last", async () => {
    const first = await ask();
    const second = await ask({ session_id: first.session_id });
    const waiting = api.read(`/reviews/${first.review_id}/wait?timeout=300`);
    await api.decided(first.review_id, "approve");
    expect((await waiting).session.status).toBe("waiting");
    expect((await api.decided(second.review_id, "skip")).status).toBe("completed");
    expectProblem(await api.post("/reviews", { ...REFUND, session_id: first.session_id }), 409, "session_ended");
  });

  test("done says whether the session ends, and one that was not started here is left alone", async () => {
    for (const asked of [{ done: false }, { session_id: await api.start() }]) {
      const { review_id, session_id } = await ask(asked);
      expect((await api.decided(review_id, "approve")).status).toBe("running");
      expect((await api.decided((await ask({ session_id, done: true })).review_id, "approve")).status).toBe(
        "completed",
      );
    }
  });

  test("a revert or a fork asks again and ends again, or leaves nothing to wait for", async () => {
    const review = await ask();
    const { session_id } = review;
    await api.decided(review.review_id, "approve");
    const again = await api.must(200, api.change(session_id, { revert_to: review.seq }));
    const fork = await api.must(201, api.post(`/sessions/${session_id}/fork`, {}));
    for (const { review_id } of [again, fork]) expect((await api.decided(review_id, "skip")).status).toBe("completed");
    await api.must(200, api.change(session_id, { revert_to: 0 }));
    expect(await statusOf(review)).toBe("completed");
  });

  test("a repeat of a key finds the same review, and racers for one new session all get theirs", async () => {
    const key = { "idempotency-key": "refund-1" };
    const repeats = await Promise.all([ask({}, key), ask({}, key), ask({}, key)]);
    expect(new Set(repeats.map(({ review_id }) => review_id)).size).toBe(1);
    expectProblem(await api.post("/reviews", { title: "Other?" }, key), 422, "idempotency_mismatch");
    await Promise.all(["A?", "A?", "B?"].map((title) => ask({ session_id: "raced", title })));
    expect((await api.session("raced")).review_ids).toHaveLength(3);
  });

  test("what is refused starts nothing", async () => {
    const staged = await api.pipeline({ stages: [{ name: "a" }] });
    for (const [more, path] of [
      [{ kind: "flagged" }, "/kind"],
      [{ call: { ...REFUND.call, parameters: { type: "sum" } } }, "/call/parameters/type"],
      [{ user_context: { user_id: 7 } }, "/user_context/user_id"],
      [{ pipeline: staged }, "/pipeline"],
      [{ session_id: await api.start(), pipeline: "billing" }, "/pipeline"],
      [{ session_id: await api.start({ pipeline: staged }), done: true }, "/done"],
    ])
      expectProblem(await api.post("/reviews", { ...REFUND, session_id: "refused", ...more }), 422, "invalid_request", [
        path,
      ]);
    expectProblem(await api.get("/sessions/refused"), 404, "not_found");
    expectProblem(await api.get("/reviews/rev_none/wait"), 404, "not_found");
  });
});

describe("a review in one call, with keys", () => {
  const server = useGuardedServer(anyDatabase);

  test("four eyes and masks apply to its call, and only an agent's key asks", async () => {
    const agent = await server.holder("agent", { pipelines: ["guarded"] });
    const [one, two] = [await server.holder("operator"), await server.holder("operator")];
    await agent.made("/pipelines/guarded/versions/1", { four_eyes: true, sensitive: ["/payload/holder"] }, "PUT");
    const call = { name: "pay", arguments: { holder: "Quentin Marlowe" } };
    expectProblem(await one.post("/reviews", { title: "Pay?", call, pipeline: "guarded" }), 403, "forbidden");
    expectProblem(await one.post("/calls", { key: "k", call, when: false, pipeline: "guarded" }), 403, "forbidden");
    expectProblem(await agent.post("/reviews", { title: "Pay?", call, pipeline: "other" }), 403, "forbidden");

    const ask = () => agent.post("/reviews", { title: "Pay?", call, session_id: "g" }, { "idempotency-key": "k" });
    const { review_id, seq } = (await ask()).body;
    expect((await ask()).body.review_id).toBe(review_id);
    expect((await one.get(`/reviews/${review_id}/wait?timeout=0`)).text).toMatch(/^(?!.*Marlowe).*\[masked:/);
    const approve = (who) => who.post(`/reviews/${review_id}/decision`, { action: "approve", expected_seq: seq });
    expectProblem(await approve(one), 409, "second_person_needed");
    expect((await agent.read(`/reviews/${review_id}/wait?timeout=0`)).status).toBe("open");
    await approve(two);
    expect(await agent.read(`/reviews/${review_id}/wait`)).toMatchObject({
      decision: { verdict: { kind: "run", arguments: call.arguments } },
      session: { status: "completed" },
    });
  });
});

describeWithPostgres("a wait for one review among others", () => {
  test("ends on another replica's decision, though its hint is lost, and when its own server stops", async () => {
    const location = await freshServerDatabase();
    const start = () => startServer({ location, port: 0, settings: readSettings({}) });
    const servers = [await start(), await start()];
    const [here, there] = servers.map((server) => apiAt(() => server.url));
    const watch = vi.spyOn(servers[0].runtime.waiters, "watch");
    const waitFor = async () => {
      const { review_id } = await there.must(201, there.post("/reviews", { ...REFUND, session_id: "s" }));
      const answer = here.read(`/reviews/${review_id}/wait?timeout=300`);
      await expect.poll(() => watch.mock.calls.map(([{ reviewId }]) => reviewId)).toContain(review_id);
      return { review_id, answer };
    };
    const [left, hinted, unhinted] = [await waitFor(), await waitFor(), await waitFor()];
    await there.decided(hinted.review_id, "approve");
    expect((await hinted.answer).status).toBe("decided");
    vi.spyOn(servers[1].runtime.changes, "publish").mockReturnValue(undefined);
    await there.decided(unhinted.review_id, "approve");
    expect((await unhinted.answer).status).toBe("decided");
    await Promise.all(servers.map((server) => server.close()));
    expect((await left.answer).status).toBe("open");
  });
});
