import { expect, it } from "vitest";
import { foldReviewCounts } from "../../../server/fixes/causes-sql.ts";
import { bucketStarts } from "../../../server/insights/reads.ts";
import { CONTEXT, eachServer, expectProblem } from "../../support/api.ts";

const stages = [{ name: "enrich" }, { name: "score" }];
const totals = (series) => series.map(({ name, total, open }) => [name, total, open]);

it("begins days at the viewer's midnight, across a change of the clocks", () => {
  const starts = bucketStarts("7d", "America/New_York", Date.parse("2026-03-10T02:30:00Z"));
  expect(starts).toHaveLength(7);
  expect(starts.slice(-2)).toEqual([new Date("2026-03-08T05:00:00Z"), new Date("2026-03-09T04:00:00Z")]);
});

eachServer("insights", (api) => {
  const sql = (text, values) => api.runtime().database.pool.query(text, values);
  async function failed(pipeline, message = "The CRM timed out") {
    const id = await api.start({ pipeline });
    return { id, review: (await api.fail(id, "enrich", message)).review_id };
  }

  it("counts failures, what followed their decisions, and how long those took", async () => {
    const pipeline = await api.pipeline({ stages });
    const runs = [];
    for (const action of ["retry", "retry", "reject", "retry", "retry"]) {
      const run = await failed(pipeline);
      await api.decided(run.review, action);
      runs.push(run);
    }
    for (const { id } of [runs[0], runs[1], runs[3]]) await api.pass(id, "enrich", {});
    for (const { id } of runs.slice(0, 2)) await api.pass(id, "score", {});
    await api.fail(runs[3].id, "score", "The model refused");
    await foldReviewCounts(api.runtime().database.pool);
    const asked = await api.open(await api.start({ pipeline }), { kind: "question", title: "Go on?" });
    await failed(await api.pipeline({ stages }));
    const wait = "UPDATE reviews SET created_at = coalesce(decided_at, now()) - $2::interval WHERE review_id = $1";
    for (const [index, { review }] of runs.entries()) await sql(wait, [review, `${index + 1} minutes`]);
    await sql(wait, [asked.review_id, "5 hours"]);

    const { buckets, failures, queue, decisions, outcomes } = await api.read(
      `/insights?pipeline=${pipeline}&range=24h`,
    );
    expect(buckets).toHaveLength(24);
    expect(failures.total).toBe(6);
    expect(totals(failures.by_stage)).toEqual([
      ["enrich", 5, 0],
      ["score", 1, 1],
    ]);
    expect(totals(failures.by_cause)).toEqual([
      [expect.stringContaining("The CRM timed out"), 5, 0],
      [expect.stringContaining("The model refused"), 1, 1],
    ]);
    expect(queue.ages.map(({ count }) => count)).toEqual([1, 0, 1, 0, 0]);
    expect(queue.oldest_at).toBe((await api.read(`/reviews/${asked.review_id}`)).created_at);
    expect(decisions).toEqual({ count: 5, median_ms: 180_000, p90_ms: 276_000, sampled: false });
    expect(outcomes).toEqual({ recovered: 2, failed_again: 1, rejected: 1, running: 1, sampled: false });
  });

  it("puts each hour in the viewer's day, and sums all but the largest causes", async () => {
    const path = "/insights?pipeline=past&time_zone=Asia/Tokyo";
    const { buckets } = await api.read(path);
    expect(buckets[2]).toMatch(/T15:00:00/);
    const tally =
      "INSERT INTO review_counts VALUES ($1, $2::timestamptz - $3::interval, 'past', 'a', 'stalled', $4, 0)";
    for (let size = 1; size <= 7; size += 1) await sql(tally, [`c${size}`, buckets[2], "0 hours", size]);
    await sql(tally, ["c7", buckets[2], "1 hour", 10]);
    await sql(tally, ["c1", buckets[0], "1 hour", 100]);

    const { failures } = await api.read(path);
    expect(failures.by_stage[0].counts).toEqual([0, 10, 28, 0, 0, 0, 0]);
    expect(failures.by_cause.map(({ key }) => key)).toEqual(["c7", "c6", "c5", "c4", "c3", null]);
    expect(failures.by_cause.at(-1)).toMatchObject({ name: "All others", total: 3 });
    expect((await api.read(`${path}&range=30d`)).failures.total).toBe(138);
  });

  it("counts the same failures in each card, on the day that they happened", async () => {
    const figures = async (query) => {
      const { failures, outcomes } = await api.read(`/insights?${query}`);
      const decided = outcomes.recovered + outcomes.failed_again + outcomes.rejected + outcomes.running;
      return {
        total: failures.total,
        decided,
        today: failures.by_stage.reduce((sum, { counts }) => sum + counts.at(-1), 0),
      };
    };
    const [one, other] = [await api.pipeline({ stages }), await api.pipeline({ stages })];
    const fork = await api.must(201, api.post(`/sessions/${await api.start({ pipeline: one })}/fork`, { hold: true }));
    await api.decided(fork.review_id, "approve");
    expect(await figures(`pipeline=${one}`)).toEqual({ total: 0, decided: 0, today: 0 });

    const keep = async (query = "") => (await api.post(`/handoffs${query}`, { company: "Initech" })).body.review_id;
    const kept = [await keep(), await keep()];
    await foldReviewCounts(api.runtime().database.pool);
    for (const [index, pipeline] of [one, other].entries())
      await api.must(200, api.post(`/reviews/${kept[index]}/attach`, { session_id: await api.start({ pipeline }) }));
    await api.decided(await keep(`?pipeline=${one}`), "reject");
    await foldReviewCounts(api.runtime().database.pool);
    expect(await figures(`pipeline=${one}`)).toMatchObject({ total: 2, decided: 2 });
    expect(await figures(`pipeline=${other}`)).toMatchObject({ total: 1, decided: 1 });

    const [week, quarter] = [await figures("range=7d"), await figures("range=90d")];
    const timestamp = new Date(Date.now() - 35 * 86_400_000).toISOString();
    const session = { session_id: "last-month", user_context: CONTEXT, timestamp };
    const steps = [{ agent: 'a","timestamp":"', status: "failed", timestamp }];
    await api.decided((await api.must(201, api.post("/imports", { session, steps }))).review_id, "reject");
    expect(await figures("range=7d")).toEqual(week);
    expect(await figures("range=90d")).toEqual({ ...quarter, total: quarter.total + 1, decided: quarter.decided + 1 });
  });

  it("follows an open failure to its stage's new name", async () => {
    const pipeline = await api.pipeline({ stages });
    const { id, review } = await failed(pipeline);
    const renamed = {
      stages: [{ name: "look_up" }, stages[1]],
      migrate: { from: "1", stages: { enrich: "look_up" } },
    };
    await api.must(201, api.put(`/pipelines/${pipeline}/versions/2`, renamed));
    await api.must(200, api.post(`/sessions/${id}/migrate`, { to: "2" }));
    await api.decided(review, "retry");
    expect(totals((await api.read(`/insights?pipeline=${pipeline}`)).failures.by_stage)).toEqual([["look_up", 1, 0]]);
  });

  it("has no figures where nothing happened, and names a bad parameter", async () => {
    expect(await api.read("/insights?pipeline=none")).toMatchObject({
      failures: { total: 0, by_stage: [], by_cause: [] },
      queue: { open: 0, oldest_at: null },
      decisions: { count: 0, median_ms: null, p90_ms: null },
    });
    expectProblem(await api.get("/insights?time_zone=Mars&range=1y"), 422, "invalid_request", ["/range", "/time_zone"]);
  });
});
