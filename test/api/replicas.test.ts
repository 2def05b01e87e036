import { beforeAll, expect, test } from "vitest";
import { escalateOverdue } from "../../server/teams/escalation.ts";
import { expectProblem, useServer } from "../support/api.ts";
import { describeWithPostgres, freshServerDatabase } from "../support/databases.ts";

describeWithPostgres("two replicas on one database", () => {
  let location: { url: string };
  beforeAll(async () => {
    location = await freshServerDatabase();
  });
  const replicas = [useServer(() => location), useServer(() => location)];
  const [one, two] = replicas;
  const across = (count, send) => Promise.all(Array.from({ length: count }, (_, n) => send(replicas[n % 2], n)));

  test("guarantee 5: 20 racing decisions give one 200 and 19 409s", async () => {
    for (let round = 0; round < 5; round += 1) {
      const { review_id, seq } = await one.fail(await one.start(), "a");
      const replies = await across(20, (api) =>
        api.post(`/reviews/${review_id}/decision`, { action: "retry", expected_seq: seq }),
      );
      expect(replies.map((reply) => reply.body.code ?? reply.status).sort()).toEqual([
        200,
        ...Array(19).fill("already_decided"),
      ]);
    }
  });

  test("guarantees 3 and 4: racing steps are each recorded once, and only one wins a named seq", async () => {
    const id = await one.start();
    await across(40, (api, n) =>
      api.must(201, api.step(id, "a", { output: { [n >> 1]: 1 } }, { "idempotency-key": `${n >> 1}` })),
    );
    expect((await two.session(id)).step_log).toHaveLength(20);
    const replies = await across(10, (api) => api.step(id, "b", { expected_seq: 20 }));
    expect(replies.filter((reply) => reply.status === 201)).toHaveLength(1);
  });

  test("each overdue review is escalated once, however long ago it fell due", async () => {
    const asked = { title: "Refund?", team: "finance", escalate_to: "leads", due_at: "2999-01-01T00:00:00Z" };
    await across(12, (api) => api.must(201, api.post("/reviews", asked)));
    const { pool } = one.runtime().database;
    await pool.query(`INSERT INTO destinations (destination_id, kind, name, target, events, pipelines, teams, gather_seconds, enabled, created_at)
      VALUES ('leads', 'email', 'leads', 'leads@example.com', '{review.opened,review.escalated}', '{}', '{leads}', 3600, true, now());
      UPDATE reviews SET due_at = now() - interval '30 days' WHERE team = 'finance'`);
    await across(8, (api) => escalateOverdue(api.runtime()));
    await expect.poll(() => two.all("/reviews?team=leads"), { timeout: 20_000 }).toHaveLength(12);
    expect(await one.all("/audit?action=review.escalated")).toHaveLength(12);
    expect(await one.all("/deliveries?destination_id=leads")).toHaveLength(12);
    await one.must(204, one.call("DELETE", "/destinations/leads"));
  });

  test("a replica's cached head never decides an answer", async () => {
    const id = await one.start();
    const { review_id } = await one.fail(id, "a");
    const waiting = one.read(`/sessions/${id}/wait?timeout=200`);
    await two.decided(review_id, "retry");
    expect((await waiting).status).toBe("running");
    await two.fail(id, "a");
    expectProblem(await one.step(id, "a"), 409, "session_waiting");
    await two.decided((await two.session(id)).review_id, "retry");
    await one.pass(id, "a");
  });

  test("a session that was removed and started again is not mistaken for the cached one", async () => {
    await one.start({ session_id: "again", payload: { life: 1 } });
    await two.runtime().database.prisma.session.delete({ where: { session_id: "again" } });
    await two.start({ session_id: "again", payload: { life: 2 } });
    await two.pass("again", "a", { by: "two" });
    await one.pass("again", "a", { also: "one" });
    expect((await one.session("again")).payload).toEqual({ life: 2, by: "two", also: "one" });
  });

  test("guarantee 8, one owner: racing workers never get the same stage", async () => {
    const pipeline = await one.pipeline({ stages: [{ name: "a" }] });
    const ids = await across(12, (api) => api.start({ pipeline }));
    const claims = await across(12, (api, n) =>
      api.must(200, api.post("/leases", { worker: `w${n}`, pipeline, versions: ["1"], limit: 3 })),
    );
    const rest = await one.must(200, one.post("/leases", { worker: "last", pipeline, versions: ["1"], limit: 100 }));
    expect([...claims, rest].flatMap(({ items }) => items.map((lease) => lease.session.session_id)).sort()).toEqual(
      ids.sort(),
    );
  });
});
