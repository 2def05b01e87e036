import { describe, expect, test } from "vitest";
import { sweepKeptAnswers } from "../../server/store/kept-answers.ts";
import { CONTEXT, expectProblem, useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";

const keyed = (key, actor = "one") => ({ "idempotency-key": key, "holdshort-actor": actor });

describe("guarantee 3: a repeated request that writes no entry", () => {
  const api = useServer(anyDatabase);

  async function twoSessions(more = {}) {
    const pipeline = await api.pipeline({ stages: [{ name: "a" }] });
    return { pipeline, ids: [await api.start({ pipeline, ...more }), await api.start({ pipeline, ...more })] };
  }

  async function twoReviews(more = {}) {
    const { pipeline, ids } = await twoSessions(more);
    return { pipeline, reviews: [(await api.fail(ids[0], "a")).review_id, (await api.fail(ids[1], "a")).review_id] };
  }

  test("gets the lease that it took, and takes no other while that stands", async () => {
    const { pipeline, ids } = await twoSessions();
    const request = { pipeline, versions: ["1"], worker: "w" };
    const lease = () => api.must(200, api.post("/leases", request, keyed("k")));
    const [first, ...repeats] = await Promise.all([lease(), lease(), lease()]);
    expect(first.items).toMatchObject([{ session: { session_id: ids[0] } }]);
    expect(repeats).toEqual([first, first]);
    expectProblem(await api.post("/leases", { ...request, limit: 2 }, keyed("k")), 422, "idempotency_mismatch");

    await api.pass(ids[0], "a", {}, { lease_id: first.items[0].lease_id });
    expect((await lease()).items).toMatchObject([{ session: { session_id: ids[1] } }]);
  });

  test("gets its first answer in the dashboard too, where a dry run is never a repeat", async () => {
    const { pipeline, reviews } = await twoReviews({ user_context: { ...CONTEXT, user_id: "u-repeat" } });
    async function call(path, input) {
      const headers = { ...keyed("d"), "content-type": "application/json" };
      const body = JSON.stringify(JSON.stringify(input));
      const answer = await (await fetch(`${api.url()}/api/trpc/${path}`, { method: "POST", headers, body })).json();
      return JSON.parse(answer.error ?? answer.result.data);
    }
    const first = await call("teamwork.claimNext", { pipeline });
    expect(first.review.review_id).toBe(reviews[0]);
    expect(await call("teamwork.claimNext", { pipeline })).toEqual(first);
    expect((await call("teamwork.claimNext", {})).data.problem.code).toBe("idempotency_mismatch");

    const erase = (dry_run) => call("data.erase", { user_id: "u-repeat", dry_run });
    expect((await call("data.erase", { user_id: 5 })).data.problem).toMatchObject({
      code: "invalid_request",
      errors: [{ path: "/user_id" }],
    });
    expect([await erase(true), await erase(false), await erase(false), await erase(true)]).toMatchObject(
      [2, 2, 2, 0].map((sessions) => ({ sessions })),
    );
  });

  test("gets the review that it claimed, and another caller's key is their own", async () => {
    const { pipeline, reviews } = await twoReviews();
    const claim = (actor?) => api.must(200, api.post("/claims", { pipeline }, keyed("k", actor)));
    const [first, ...repeats] = await Promise.all([claim(), claim(), claim()]);
    expect(first.review.review_id).toBe(reviews[0]);
    expect(repeats).toEqual([first, first]);
    expectProblem(await api.post("/claims", {}, keyed("k")), 422, "idempotency_mismatch");
    expect((await claim("two")).review).toMatchObject({ review_id: reviews[1], claimed_by: "two" });
  });

  test("does not undo what someone did since", async () => {
    const [review_id] = (await twoReviews()).reviews;
    const requests = (actor) => [
      api.post(`/reviews/${review_id}/claim`, { take_over: true }, keyed("k", actor)),
      api.post("/triage", { review_ids: [review_id], assigned_to: actor }, keyed("k", actor)),
    ];
    const answers = (actor) => Promise.all(requests(actor).map((reply) => api.must(200, reply)));
    const first = await answers("one");
    await answers("two");
    expect(await answers("one")).toEqual(first);
    expect(await api.read(`/reviews/${review_id}`)).toMatchObject({ claimed_by: "two", assigned_to: "two" });
  });

  test("is forgotten at an erasure, and after a day", async () => {
    const { pool } = api.runtime().database;
    const kept = async () => (await pool.query("SELECT reply FROM kept_answers")).rows.map((row) => row.reply).join();
    const { pipeline, reviews } = await twoReviews({ user_context: { ...CONTEXT, user_id: "leaves" } });
    await api.must(200, api.post("/claims", { pipeline }, keyed("erased")));
    expect(await kept()).toContain(reviews[0]);

    const erase = (more = {}) => api.must(200, api.post("/erasures", { user_id: "leaves", ...more }, keyed("k")));
    await erase({ dry_run: true });
    expect([(await erase()).sessions, (await erase()).sessions]).toEqual([2, 2]);
    expect(await kept()).not.toContain(reviews[0]);

    await sweepKeptAnswers(pool);
    expect(await kept()).not.toBe("");
    await pool.query("UPDATE kept_answers SET created_at = now() - interval '25 hours'");
    await sweepKeptAnswers(pool);
    expect(await kept()).toBe("");
  });
});
