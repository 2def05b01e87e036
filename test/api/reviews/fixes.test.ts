import { expect, test } from "vitest";
import { foldReviewCounts } from "../../../server/fixes/causes-sql.ts";
import { apiAt, eachServer, expectProblem } from "../../support/api.ts";
import { eachDatabase } from "../../support/databases.ts";
import { spawnServer } from "../../support/process.ts";

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
const PATIENT = { timeout: 120_000, interval: 50 };

eachServer("causes and fixes", (api) => {
  /** Sessions in which enrich dropped each one's own company. */
  async function dropped(count, pipeline?) {
    const name =
      pipeline ??
      (await api.pipeline({ stages: [{ name: "enrich" }, { name: "score", input: { required: ["company"] } }] }));
    const ids = [];
    for (let n = 0; n < count; n += 1) {
      ids.push(await api.start({ pipeline: name, payload: { company: `C${n}`, tier: n % 2 } }));
      await api.pass(ids[n], "enrich", undefined, { patch: [{ op: "remove", path: "/company" }] });
    }
    const [{ cause }] = (await api.read(`/reviews?pipeline=${name}`)).items;
    return { pipeline: name, ids, cause };
  }
  const restore = { action: "approve", restore: ["/company"] };
  const fix = (body, headers?) => api.must(200, api.post("/fixes", body, headers));
  const until = (id, expected) => expect.poll(() => api.read(`/fixes/${id}`), PATIENT).toMatchObject(expected);
  const statuses = async (ids) =>
    (await Promise.all(ids.map((id) => api.session(id)))).map((session) => session.status);

  test("200 failures from five faults give five causes, largest first, and the counts follow decisions", async () => {
    const faults = [
      (n) => `Timed out after ${n * 37} ms at 2026-03-0${(n % 9) + 1}T09:${10 + (n % 50)}:00Z`,
      (n) => `No account "${"Acme ".repeat((n % 3) + 1)}" (request ${(n * 2654435761).toString(16)})`,
      (n) => `Rate limit: ${n} of 60 calls; retry in ${n / 10}s`,
      (n) => `Invalid email for user u-${n}`,
      (n) => `Invalid phone for user u-${n}`,
    ];
    const bounds = [80, 130, 170, 190, 200];
    await times(200, async (n) =>
      api.fail(await api.start(), "enrich", faults[bounds.findIndex((bound) => n < bound)](n)),
    );
    const causes = (await api.read("/causes")).items;
    expect(causes.map(({ count }) => count)).toEqual([80, 50, 40, 20, 10]);
    expect(causes[0]).toMatchObject({ agent: "enrich", pipeline: null, title: expect.stringContaining("Timed out") });
    expect(causes[0].trend.reduce((sum, opened) => sum + opened)).toBe(80);

    await fix({ cause: causes[4].cause, action: "reject" });
    await api.decided((await api.read(`/reviews?cause=${causes[0].cause}`)).items[0].review_id, "retry");
    await foldReviewCounts(api.runtime().database.pool);
    expect((await api.all("/causes?limit=3")).map(({ count }) => count)).toEqual([79, 50, 40, 20]);
  });

  test("a preview names other people's claims", async () => {
    const { cause, ids } = await dropped(3);
    for (const [index, actor] of ["sam", "api"].entries())
      await api.post(`/reviews/${(await api.session(ids[index])).review_id}/claim`, {}, { "holdshort-actor": actor });
    const { results } = await fix({ cause, ...restore, dry_run: true });
    expect(results.map(({ claimed_by }) => claimed_by)).toEqual(["sam", undefined, undefined]);
  });

  test("a trial that reaches the next gate is past its stage, and one whose own stage asks is not", async () => {
    const score = { name: "score", input: { required: ["company"] }, hold: "before" };
    const { cause } = await dropped(2, await api.pipeline({ stages: [{ name: "enrich" }, score] }));
    const { fix_id } = await fix({ cause, ...restore, try_first: true });
    await until(fix_id, { status: "done", counts: { recovered: 2, waiting: 2, running: 0 } });

    const pipeline = await api.pipeline({ stages: [{ name: "enrich" }] });
    await times(2, async () => api.fail(await api.start({ pipeline }), "enrich"));
    const [failure] = (await api.read(`/reviews?pipeline=${pipeline}`)).items;
    const trial = await fix({ cause: failure.cause, action: "retry", try_first: true });
    await api.open(trial.results[0].session_id, { kind: "question", title: "Which account?" });
    await until(trial.fix_id, { status: "trying", counts: { recovered: 0, running: 1, held: 1, queued: 1 } });
  });

  test("a preview shows each session's own diff, names those that a test leaves out, and changes nothing", async () => {
    const { cause, ids } = await dropped(4);
    const request = {
      cause,
      ...restore,
      patch: [
        { op: "test", path: "/tier", value: 0 },
        { op: "copy", from: "/company", path: "/name" },
      ],
    };
    const preview = await fix({ ...request, dry_run: true });
    expect(preview.results.map(({ outcome }) => outcome)).toEqual(["would_apply", "refused", "would_apply", "refused"]);
    expect(preview.results[2].diff.map(({ after }) => after)).toEqual(["C2", "C2"]);
    expect(preview.results[1].errors[0].path).toBe("/payload/tier");
    expect(await statuses(ids)).toEqual(Array(4).fill("waiting"));

    const applied = await fix(request, { "idempotency-key": "k" });
    expect(applied.results.map(({ outcome }) => outcome)).toEqual(["applied", "refused", "applied", "refused"]);
    expect((await api.session(ids[2])).payload).toEqual({ tier: 0, company: "C2", name: "C2" });
    expect(await fix(request, { "idempotency-key": "k" })).toEqual(applied);
    expectProblem(
      await api.post("/fixes", { cause, action: "reject" }, { "idempotency-key": "k" }),
      422,
      "idempotency_mismatch",
    );
    expectProblem(await api.post("/fixes", { cause: "none", action: "retry" }), 404, "not_found");
  });

  test("a fix keeps to the reviews named, and refuses a session that moved since its preview", async () => {
    const { cause, ids } = await dropped(3);
    const [first, second] = (await fix({ cause, ...restore, dry_run: true })).results;
    await api.change(ids[1], { patch: [{ op: "add", path: "/late", value: 1 }] });
    const expected_seqs = { [first.review_id]: first.seq, [second.review_id]: second.seq };
    await fix({ cause, ...restore, review_ids: Object.keys(expected_seqs), expected_seqs });
    expect(await statuses(ids)).toEqual(["running", "waiting", "waiting"]);
    expectProblem(await api.post("/fixes", { cause, ...restore, review_ids: ["other"] }), 422, "invalid_request");
  });

  test("the report says what became of the sessions, not how many requests were accepted", async () => {
    const { cause, ids } = await dropped(4);
    const { fix_id } = await fix({ cause, ...restore });
    await api.pass(ids[0], "score");
    await api.decided((await api.fail(ids[1], "score")).review_id, "skip");
    await api.post(`/sessions/${ids[2]}/cancel`);
    await api.step(ids[3], "score", { status: "failed", hold: false });
    expect((await api.read(`/fixes/${fix_id}`)).counts).toMatchObject({
      applied: 4,
      recovered: 1,
      failed_again: 1,
      ended: 1,
      running: 1,
    });
    expect((await api.all(`/fixes/${fix_id}/results?limit=3`)).map(({ recovery }) => recovery)).toEqual([
      "recovered",
      "failed_again",
      "ended",
      "running",
    ]);
  });

  test("try_first goes on once its one session gets past the stage", async () => {
    const { cause, ids } = await dropped(5);
    const { fix_id, results } = await fix({ cause, ...restore, try_first: true });
    expect(results.map(({ outcome }) => outcome)).toEqual(["applied", ...Array(4).fill("queued")]);
    await api.pass(ids[0], "score");
    await until(fix_id, { status: "done", counts: { applied: 5, recovered: 1 } });
  });

  test("try_first stops when that session fails again, and leaves the rest untouched", async () => {
    const { cause, ids } = await dropped(5);
    const { fix_id } = await fix({ cause, action: "retry", try_first: true });
    await api.pass(ids[0], "enrich", undefined, { patch: [{ op: "remove", path: "/company" }] });
    await until(fix_id, { status: "stopped", reason: expect.stringContaining("failed again"), counts: { queued: 4 } });
    for (const id of ids.slice(1)) expect((await api.session(id)).seq).toBe(1);
  });

  test("a saved fix applies by itself up to its cap, under its name, and never twice to one session", async () => {
    const { cause, ids, pipeline } = await dropped(1);
    const { saved_fix_id } = await api.must(
      201,
      api.post("/saved-fixes", { name: "Try again", cause, action: "retry" }),
    );
    expectProblem(await api.post("/saved-fixes", { name: "Try again", cause, action: "skip" }), 409, "name_taken");
    expect((await api.read(`/saved-fixes?cause=${cause}`)).items).toMatchObject([{ daily_cap: null }]);

    await api.must(200, api.put(`/saved-fixes/${saved_fix_id}/automatic`, { daily_cap: 3 }));
    await until(saved_fix_id, { counts: { applied: 1 } });
    expect((await api.session(ids[0])).decision.actor).toBe("fix: Try again");
    await api.pass(ids[0], "enrich", undefined, { patch: [{ op: "remove", path: "/company" }] });
    const later = await dropped(4, pipeline);
    await until(saved_fix_id, { status: "done", counts: { applied: 3, total: 3 } });
    expect(await statuses([ids[0], ...later.ids])).toEqual(["waiting", "running", "running", "waiting", "waiting"]);
  });
});

eachDatabase("a fix of 1,000 reviews", (fresh) => {
  test("shows progress, can be stopped, and goes on after kill -9 without applying twice", async () => {
    const options = { location: await fresh(), args: ["--no-dashboard"] };
    let server = await spawnServer(options);
    const api = apiAt(() => server.url);
    const session = (n) => ({
      session_id: `s${n}`,
      user_context: { user_id: "u", originating_task: "t" },
      payload: { marks: [] },
    });
    await times(25, async (lane) => {
      for (let n = lane; n < 1000; n += 25)
        await api.must(201, api.post("/imports", { session: session(n), steps: [{ agent: "a", status: "failed" }] }));
    });
    const [{ cause }] = (await api.read("/causes")).items;
    const { fix_id, results } = await api.must(
      200,
      api.post("/fixes", { cause, action: "retry", patch: [{ op: "add", path: "/marks/-", value: 1 }] }),
    );
    expect(results).toHaveLength(1000);
    const applied = async () => (await api.read(`/fixes/${fix_id}`)).counts.applied;
    const quickly = { ...PATIENT, interval: 1 };

    await expect.poll(applied, quickly).toBeGreaterThan(0);
    const { status, counts } = await api.must(200, api.post(`/fixes/${fix_id}/stop`));
    expect(status).toBe("stopped");
    expect((await api.read("/causes")).items[0].count).toBe(counts.queued);

    await api.must(200, api.post(`/fixes/${fix_id}/resume`));
    await expect.poll(applied, quickly).toBeGreaterThan(counts.applied);
    await server.kill("SIGKILL");
    server = await spawnServer(options);
    await expect
      .poll(() => api.read(`/fixes/${fix_id}`), PATIENT)
      .toMatchObject({ status: "done", counts: { applied: 1000, refused: 0 } });
    // A start, a failed step, one edit and one decision.
    expect(new Set((await api.all("/sessions?limit=200")).map(({ seq }) => seq))).toEqual(new Set([3]));
    await server.kill();
  }, 300_000);
});
