import { expect, test } from "vitest";
import { eachServer, expectProblem, logOf } from "../support/api.ts";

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
