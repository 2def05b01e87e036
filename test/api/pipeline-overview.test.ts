import { expect, test } from "vitest";
import { countWithoutPipeline, getTraffic, getWorkers } from "../../server/pipelines/overview.ts";
import { eachServer, expectProblem } from "../support/api.ts";

const TWO = { stages: [{ name: "extract" }, { name: "score" }] };

eachServer("the overview of pipelines", (api) => {
  const sql = (text, ...values) => api.runtime().database.pool.query(text, values);
  const ask = (pipeline, worker, versions, more = {}) =>
    api.must(200, api.post("/leases", { pipeline, worker, versions, ...more }));
  const age = (pipeline, by) =>
    sql("UPDATE workers SET seen_at = seen_at - $2::interval WHERE pipeline = $1", pipeline, by);
  const summary = async (pipeline) => (await api.all("/pipelines?limit=1")).find(({ name }) => name === pipeline);
  const workers = async (pipeline) => (await getWorkers(api.runtime(), pipeline)).workers;

  test("lists pipelines and versions a page at a time, with their unfinished sessions", async () => {
    await api.pipeline(TWO);
    const pipeline = await api.pipeline(TWO);
    await api.start({ pipeline });
    await api.fail(await api.start({ pipeline }), "extract");
    await api.must(201, api.put(`/pipelines/${pipeline}/versions/2`, { ...TWO, description: "Scores leads" }));
    await api.start({ pipeline });

    expect(await summary(pipeline)).toMatchObject({
      description: "Scores leads",
      latest_version: "2",
      versions: 2,
      running: 2,
      waiting: 1,
      capped: false,
      unserved: [],
    });
    expect(await api.all(`/pipelines/${pipeline}/versions?limit=1`)).toMatchObject([
      { version: "2", running: 1, waiting: 0 },
      { version: "1", running: 1, waiting: 1 },
    ]);
    expectProblem(await api.get("/pipelines/absent/versions"), 404, "not_found");
    expect((await api.get("/pipelines?cursor=nonsense")).body.code).toBe("invalid_cursor");
    expectProblem(await api.get("/pipelines/%00/versions"), 404, "not_found");

    expect(await countWithoutPipeline(api.runtime())).toBeNull();
    await api.start();
    expect(await countWithoutPipeline(api.runtime())).toEqual({ running: 1, waiting: 0, capped: false });
  });

  test("counts each stage and branch, whatever its name and output hold", async () => {
    const odd = 'a "status":"failed" \\';
    const pipeline = await api.pipeline({
      stages: [
        { name: odd, output: { required: ["text"] } },
        { name: "fork", parallel: [{ name: "left" }, { name: "right" }] },
      ],
    });
    const id = await api.start({ pipeline });
    await api.pass(id, odd, { text: "\u0000\ud800", status: "failed" });
    await api.fail(id, "left");
    await api.step(await api.start({ pipeline }), odd, { output: {} });
    await api.start({ pipeline });

    expect(await getTraffic(api.runtime(), pipeline, "1")).toEqual({
      sampled: 3,
      capped: false,
      stages: [
        { stage: odd, due: 1, waiting: 1, steps: 2, failed: 1 },
        { stage: "fork", due: 0, waiting: 0, steps: 0, failed: 0 },
        { stage: "left", due: 0, waiting: 1, steps: 1, failed: 1 },
        { stage: "right", due: 1, waiting: 0, steps: 0, failed: 0 },
      ],
    });
  });

  test("counts a session that is held after a stage at that stage, the last one too", async () => {
    const pipeline = await api.pipeline({ stages: ["draft", "send"].map((name) => ({ name, hold: "after" })) });
    const held = [];
    for (let n = 0; n < 3; n += 1) held.push(await api.pass(await api.start({ pipeline }), "draft"));
    const waiting = async () => (await getTraffic(api.runtime(), pipeline, "1")).stages.map((stage) => stage.waiting);
    expect(await waiting()).toEqual([3, 0]);
    await api.pass((await api.decided(held[0].review_id, "approve")).session_id, "send");
    await api.open(await api.start({ pipeline }), { kind: "flagged", title: "Check it" });
    expect(await waiting()).toEqual([3, 1]);
  });

  test("warns of a version that no live worker serves, once workers have served the pipeline", async () => {
    const pipeline = await api.pipeline(TWO);
    await api.start({ pipeline });
    const stranded = [{ version: "1", stages: ["extract"], sessions: 1 }];
    expect((await summary(pipeline)).unserved).toEqual([]);
    await ask(pipeline, "new", ["2*"]);
    expect(await summary(pipeline)).toMatchObject({ live_workers: 1, unserved: stranded });

    const { items } = await ask(pipeline, "old", ["1*"]);
    await age(pipeline, "1 minute");
    await sql("UPDATE leases SET taken_at = taken_at - interval '1 minute' WHERE lease_id = $1", items[0].lease_id);
    expect(await workers(pipeline)).toMatchObject([
      { name: "new", live: false, leases: 0 },
      { name: "old", live: true, leases: 1 },
    ]);
    expect((await summary(pipeline)).unserved).toEqual([]);

    await api.call("DELETE", `/leases/${items[0].lease_id}`);
    expect(await summary(pipeline)).toMatchObject({ live_workers: 0, unserved: stranded });
  });

  test("warns of a stage whose worker stopped, but not of one that reports its own steps", async () => {
    const pipeline = await api.pipeline(TWO);
    await ask(pipeline, "scorer", ["1"], { stages: ["score"] });
    const id = await api.start({ pipeline });
    expect((await summary(pipeline)).unserved).toEqual([]);
    await api.pass(id, "extract");
    await age(pipeline, "1 minute");
    await ask(pipeline, "extractor", ["1"], { stages: ["extract"] });
    expect((await summary(pipeline)).unserved).toEqual([{ version: "1", stages: ["score"], sessions: 1 }]);
  });

  test("does not write for every request, and forgets all old workers but the last", async () => {
    const pipeline = await api.pipeline(TWO);
    await ask(pipeline, "first", ["1"]);
    await age(pipeline, "1 hour");
    await ask(pipeline, "first", ["1"]);
    expect(await workers(pipeline)).toMatchObject([{ name: "first", live: false }]);

    await ask(pipeline, "last", ["1"]);
    await age(pipeline, "2 hours");
    await api.runtime().workers.sweep();
    expect(await workers(pipeline)).toMatchObject([{ name: "last" }]);
  });
});
