import { expect, test } from "vitest";
import { expectProblem, logOf, oneServer } from "../support/api.ts";

const stages = (field, name = "score") => [{ name: "extract" }, { name, input: { required: [field] } }];

oneServer("versions", (api) => {
  async function versions() {
    const pipeline = await api.pipeline({ stages: [{ name: "extract" }, { name: "score" }] });
    const begin = async (output) => {
      const id = await api.start({ pipeline, pipeline_version: "1" });
      await api.pass(id, "extract", output);
      return id;
    };
    const register = (version, definition) =>
      api.must(201, api.put(`/pipelines/${pipeline}/versions/${version}`, definition));
    await register(2, {
      stages: stages("company"),
      migrate: { from: "1", patch: [{ op: "move", from: "/firm", path: "/company" }] },
    });
    const patch = [{ op: "copy", from: "/company", path: "/name" }];
    await register(3, { stages: stages("name", "rank"), migrate: { from: "2", patch, stages: { score: "rank" } } });
    return { pipeline, begin, register };
  }
  const migrate = (id, more) => api.post(`/sessions/${id}/migrate`, { expected_seq: 1, ...more });

  test("guarantee 12: a session stays on its version, and new ones start on the newest", async () => {
    const { pipeline, begin } = await versions();
    const id = await begin({ firm: "Initech" });
    expect((await api.pass(id, "score")).status).toBe("completed");
    expect((await api.session(await api.start({ pipeline }))).pipeline_version).toBe("3");
  });

  test("one definition can be registered as both versions, and a migration from itself is never applied", async () => {
    const patch = [{ op: "move", from: "/firm", path: "/company" }];
    const definition = { stages: [{ name: "extract" }], migrate: { from: "1", patch } };
    const pipeline = await api.pipeline(definition);
    await api.must(201, api.put(`/pipelines/${pipeline}/versions/2`, definition));
    const id = await api.start({ pipeline, pipeline_version: "1", payload: { firm: "Initech" } });
    expect((await api.must(200, migrate(id, { to: "1", expected_seq: 0 }))).payload).toEqual({ firm: "Initech" });
    expect((await api.must(200, migrate(id, { to: "2", expected_seq: 0 }))).payload).toEqual({ company: "Initech" });
    expect((await migrate(id, { to: "1" })).body.code).toBe("no_migration");
  });

  test("a chain of migrations is one entry, after a dry run that writes nothing, and can be reverted", async () => {
    const id = await (await versions()).begin({ firm: "Initech" });
    const migrated = {
      pipeline_version: "3",
      next: ["rank"],
      seq: 2,
      epoch: 1,
      payload: { company: "Initech", name: "Initech" },
    };
    expect(await api.must(200, migrate(id, { to: "3", dry_run: true }))).toMatchObject(migrated);
    expect((await api.session(id)).seq).toBe(1);
    expect(await api.must(200, migrate(id, { to: "3" }))).toMatchObject(migrated);
    expectProblem(await migrate(id, { to: "1", expected_seq: 2 }), 422, "no_migration");

    const { review_id } = await api.fail(id, "rank");
    const back = await api.decided(review_id, "retry", { revert_to: 1 });
    expect([back.pipeline_version, back.next, back.payload]).toEqual(["1", ["score"], { firm: "Initech" }]);
    expect((await api.pass(id, "score")).status).toBe("completed");
  });

  test("a session that does not fit is left whole with a review, which migrates it once it is edited", async () => {
    const id = await (await versions()).begin({ other: 1 });
    expect((await migrate(id, { to: "2", dry_run: true })).body.review_id).toBeUndefined();
    const refused = await migrate(id, { to: "2" });
    expectProblem(refused, 422, "contract_violation");
    const { review_id } = refused.body;
    expect(await api.read(`/reviews/${review_id}`)).toMatchObject({
      kind: "migration",
      session: { pipeline_version: "1", payload: { other: 1 } },
    });
    expect((await migrate(id, { to: "2", expected_seq: 2 })).body.review_id).toBe(review_id);

    expectProblem(await api.decide(review_id, "approve"), 422, "contract_violation");
    const session = await api.decided(review_id, "approve", {
      patch: [{ op: "add", path: "/firm", value: "Initech" }],
    });
    expect(session).toMatchObject({ status: "running", pipeline_version: "2", payload: { company: "Initech" } });
  });

  test("a newer version without a migration takes the sessions that fit it", async () => {
    const { begin, register } = await versions();
    await register(4, { stages: stages("size") });
    await api.must(200, migrate(await begin({ size: 1 }), { to: "4" }));
    const refused = await migrate(await begin({}), { to: "4" });
    expectProblem(refused, 422, "contract_violation", ["/payload/size"]);
    expect(await api.decided(refused.body.review_id, "skip")).toMatchObject({
      status: "running",
      pipeline_version: "1",
    });
  });

  test("in bulk, each session gets its own outcome, a page at a time", async () => {
    const { pipeline, begin } = await versions();
    const ids = [await begin({ firm: "A" }), await begin({}), await begin({ firm: "C" })];
    const bulk = (more) => api.must(200, api.post(`/pipelines/${pipeline}/migrate`, { to: "2", ...more }));
    const dry = await bulk({ dry_run: true });
    expect(dry.items.map((item) => item.outcome)).toEqual(["would_migrate", "refused", "would_migrate"]);
    expect(dry.items[2].diff).toContainEqual({ path: "/company", change: "added", after: "C" });

    const first = await bulk({ limit: 2 });
    await bulk({ cursor: first.next_cursor });
    const sessions = await Promise.all(ids.map((id) => api.session(id)));
    expect(sessions.map((session) => [session.pipeline_version, session.review_id])).toEqual([
      ["2", null],
      ["1", first.items[1].review_id],
      ["2", null],
    ]);
  });

  test("a fork carries on from a checkpoint, and leaves its source alone", async () => {
    const id = await (await versions()).begin({ firm: "Initech" });
    await api.pass(id, "score", { score: 1 });
    const source = await api.session(id);
    const fork = await api.must(
      201,
      api.post(`/sessions/${id}/fork`, { at: 1, patch: [{ op: "add", path: "/try", value: 2 }] }),
    );
    expect(fork).toMatchObject({
      status: "running",
      seq: 0,
      next: ["score"],
      pipeline_version: "1",
      payload: { firm: "Initech", try: 2 },
    });
    await api.pass(fork.session_id, "score", { score: 2 });
    expect(logOf(await api.session(fork.session_id))).toEqual(["extract passed", "score passed"]);
    expect((await api.entries(fork.session_id))[0].forked_from).toEqual({ session_id: id, seq: 1 });
    expect(await api.session(id)).toEqual(source);
    expect((await api.post(`/sessions/${id}/fork`, { at: 0, hold: true })).body.status).toBe("waiting");
  });
});
