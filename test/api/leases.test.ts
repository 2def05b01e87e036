import { expect, test } from "vitest";
import { applyPatch } from "../../core/json/patch.ts";
import { eachServer, expectProblem, logOf } from "../support/api.ts";
import { set } from "../support/given.ts";

eachServer("leases", (api) => {
  async function begin(stages = [{ name: "a" }, { name: "b" }]) {
    const pipeline = await api.pipeline({ stages });
    const id = await api.start({ pipeline });
    const take = async (more = {}) =>
      (await api.must(200, api.post("/leases", { worker: "w", pipeline, versions: ["1"], wait_ms: 30_000, ...more })))
        .items[0];
    return { id, take, free: () => take({ wait_ms: 0 }) };
  }
  const expire = ({ lease_id }) =>
    api.runtime().database.prisma.lease.update({ where: { lease_id }, data: { expires_at: new Date(0) } });

  test("guarantee 8, one owner: a worker whose lease expired cannot write or keep it", async () => {
    const { id, take, free } = await begin();
    const old = await take();
    expect(await free()).toBeUndefined();
    await api.must(200, api.post(`/leases/${old.lease_id}/heartbeat`));
    await expire(old);

    const fresh = await take();
    expect(fresh).toMatchObject({ stage: "a", effect_key: old.effect_key, session: { epoch: 1 } });
    expectProblem(await api.post(`/leases/${old.lease_id}/heartbeat`), 409, "lease_lost");
    expectProblem(await api.step(id, "a", { lease_id: old.lease_id }), 409, "lease_lost");
    await api.pass(id, "a", {}, { lease_id: fresh.lease_id });
    expect(logOf(await api.session(id))).toEqual(["a passed"]);
  });

  test("guarantee 8: a revert ends the lease, and the old worker's effect is still recorded", async () => {
    const { id, take } = await begin();
    await api.pass(id, "a");
    const old = await take();
    await api.change(id, { revert_to: 0 });
    expectProblem(
      await api.post(`/sessions/${id}/effects`, { agent: "b", name: "email", ref: 88, lease_id: old.lease_id }),
      409,
      "lease_lost",
    );
    await api.pass(id, "a");
    expectProblem(await api.step(id, "b", { lease_id: old.lease_id }), 409, "lease_lost");
    expect(await take()).toMatchObject({
      stage: "b",
      effect_key: old.effect_key,
      effects: [{ name: "email", ref: 88 }],
    });
  });

  test("a step takes the next stage's lease in its commit, and its repeat gets the same one", async () => {
    const { id, take, free } = await begin([{ name: "a" }, { name: "b" }, { name: "c" }, { name: "d" }]);
    const first = await take();
    const report = (lease, offer) => {
      const step = { output: { [lease.stage]: 1 }, lease_id: lease.lease_id, lease_next: { worker: "w", ...offer } };
      return api.must(201, api.step(id, lease.stage, step, { "idempotency-key": lease.lease_id }));
    };
    const { lease: second } = await report(first, { holds: [first.payload_tag] });
    expect(second).toMatchObject({ stage: "b", base_tag: first.payload_tag, patch: set("/a", 1).patch });
    expect(second.session).not.toHaveProperty("payload");
    expect(await free()).toBeUndefined();
    expect((await report(first, { holds: [first.payload_tag] })).lease.lease_id).toBe(second.lease_id);
    await api.must(200, api.post(`/leases/${second.lease_id}/heartbeat`));

    const { lease: third } = await report(second);
    expect(third).toMatchObject({ stage: "c", carries: "payload", session: { payload: { a: 1, b: 1 } } });
    await api.change(id, set("/a", 2));
    expectProblem(await api.step(id, "c", { lease_id: third.lease_id }), 409, "lease_lost");
    expect(await report(second)).not.toHaveProperty("lease");
    expect(await report(await take(), { stages: ["c"] })).not.toHaveProperty("lease");
    expect(await free()).toMatchObject({ stage: "d" });
  });

  test("no lease comes with a step that stops at a gate, backs off, or leaves only branches that others may hold", async () => {
    const lease_next = { worker: "w" };
    const gated = await begin([{ name: "a" }, { name: "b", hold: "before" }]);
    expect(await api.pass(gated.id, "a", {}, { lease_next })).toEqual(expect.objectContaining({ status: "waiting" }));
    expect(await api.runtime().database.prisma.lease.count({ where: { session_id: gated.id } })).toBe(0);

    const { id, free } = await begin([{ name: "a" }, { name: "fan", parallel: [{ name: "x" }, { name: "y" }] }]);
    const failed = { status: "failed", hold: false, retry_in_ms: 60_000, lease_next };
    expect(await api.must(201, api.step(id, "a", failed))).not.toHaveProperty("lease");
    const { lease } = await api.pass(id, "a", {}, { lease_next });
    const other = await free();
    expect([lease.stage, other.stage]).toEqual(["x", "y"]);
    expect(await api.pass(id, "x", {}, { lease_id: lease.lease_id, lease_next })).not.toHaveProperty("lease");
    await api.must(200, api.post(`/leases/${other.lease_id}/heartbeat`));
  });

  test("a patch brings a held payload through edits and reverts, and is never made for another history", async () => {
    const { id, take } = await begin([{ name: "a", next: ["a", "$end"] }]);
    await api.pass(id, "a", { text: "x".repeat(50_000), list: [1] }, { next: "a" });
    const held = await take();
    await api.pass(id, "a", { list: [1, 2] }, { next: "a" });
    await api.change(id, { revert_to: 1, ...set("/amount", 90) });
    const { patch, lease_id } = await take({ holds: ["other", held.payload_tag] });
    expect(applyPatch(held.session.payload, patch)).toEqual((await api.session(id)).payload);
    await api.call("DELETE", `/leases/${lease_id}`);
    expect(await take({ holds: [held.payload_tag.replace(/\w$/, "z")] })).toMatchObject({ carries: "payload" });
  });

  test("a released lease is free at once, and its holder is fenced", async () => {
    const { id, take, free } = await begin();
    const { lease_id } = await take();
    await api.must(204, api.call("DELETE", `/leases/${lease_id}`));
    expect((await free()).stage).toBe("a");
    expectProblem(await api.step(id, "a", { lease_id }), 409, "lease_lost");
  });

  test("a stage backs off after a failure, and its effect key changes only on request or on a new visit", async () => {
    const { id, take, free } = await begin([{ name: "a", next: ["a", "$end"] }]);
    const first = await take();
    await api.step(id, "a", { status: "failed", hold: false, lease_id: first.lease_id });
    const second = await take();
    expect(second).toMatchObject({ attempt: 2, effect_key: first.effect_key });
    await api.step(id, "a", { status: "failed", hold: false, retry_in_ms: 600_000, lease_id: second.lease_id });
    expect(await free()).toBeUndefined();

    await api.decided((await api.fail(id, "a")).review_id, "retry");
    expect(await take()).toMatchObject({ attempt: 1, effect_key: first.effect_key });
    await api.decided((await api.fail(id, "a")).review_id, "retry", { effects: "new" });
    const renewed = await take();
    await api.pass(id, "a", {}, { next: "a" });
    expect(new Set([first, renewed, await take()].map((lease) => lease.effect_key)).size).toBe(3);
  });

  test("a stage that keeps losing its workers opens a review", async () => {
    const { id, take } = await begin();
    for (let n = 0; n < 5; n += 1) await expire(await take());
    await expect
      .poll(async () => (await api.read(`/reviews?session_id=${id}`)).items, { timeout: 30_000 })
      .toMatchObject([{ kind: "stalled" }]);
  });
});
