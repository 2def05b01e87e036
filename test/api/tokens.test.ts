import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pipeline } from "../../sdk/index.ts";
import { foldTokenCounts, readStoredUsage } from "../../server/insights/tokens.ts";
import { CONTEXT, eachServer, expectProblem } from "../support/api.ts";

const spending = (prompt_tokens, completion_tokens = 0) => ({ usage: { prompt_tokens, completion_tokens } });

eachServer("tokens", (api) => {
  async function totals(name) {
    const { total_tokens, by_agent, by_cause } = (await api.read(`/insights?pipeline=${name}`)).tokens;
    const named = (rows) => rows.map((row) => `${row.name} ${row.total_tokens}`);
    return [total_tokens, named(by_agent), named(by_cause)];
  }
  async function failingTwice() {
    const name = await api.pipeline({});
    const id = await api.start({ pipeline: name });
    for (const message of ["no route", "no fuel"]) {
      for (let sent = 0; sent < 2; sent++) await api.step(id, "plan", spending(90, 10), { "idempotency-key": message });
      const more = { status: "failed", error: { message }, ...spending(message.length) };
      await api.decided((await api.must(201, api.step(id, "act", more))).review_id, "retry", { revert_to: 0 });
    }
    await api.pass(id, "act", {}, spending(1));
    return { name, id };
  }
  const TOTALS = [216, ["plan 200", "act 16"], ["act failed: no route 108", "act failed: no fuel 107"]];

  test("are totalled by session, agent and cause, once each, and go with their session", async () => {
    const { name, id } = await failingTwice();
    await api.must(201, api.post(`/sessions/${id}/fork`, {}));
    expect((await api.session(id)).usage).toMatchObject({ input_tokens: 196, output_tokens: 20, total_tokens: 216 });
    expect(await totals(name)).toEqual(TOTALS);
    await foldTokenCounts(api.runtime());
    expect(await totals(name)).toEqual(TOTALS);
    await api.runtime().database.pool.query("DELETE FROM sessions WHERE session_id = $1", [id]);
    expect(await totals(name)).toEqual([0, [], []]);
  });

  test("of sessions that were stored before they were counted are right, whatever their snapshots lack", async () => {
    const { name, id } = await failingTwice();
    const plain = await api.start();
    await api.pass(plain, "a");
    const { database, heads } = api.runtime();
    for (const one of [id, plain]) {
      const { state, hash } = await heads.latest(one);
      const old = JSON.stringify({ ...state, usage: undefined, used: undefined });
      await database.pool.query("INSERT INTO snapshots VALUES ($1, $2, $3, decode($4, 'hex'))", [
        one,
        state.seq,
        old,
        hash,
      ]);
      heads.forget(one);
    }
    const migration = readFileSync("prisma/migrations/0026_tokens/migration.sql", "utf8");
    await database.pool.query(
      `DELETE FROM token_spends; ${migration.slice(migration.indexOf("INSERT INTO unread_usage"))}`,
    );
    while (await readStoredUsage(api.runtime()));
    expect([await totals(name), (await api.session(id)).usage.total_tokens]).toEqual([TOTALS, 216]);
    expect((await api.read(`/verification?session_id=${plain}`)).items).toMatchObject([{ faults: [] }]);
  });

  test("that are absurd are left out, and their steps are kept", async () => {
    const name = await api.pipeline({});
    const id = await api.start({ pipeline: name });
    for (const count of ["-5", '"many"', "1e400", "9007199254740993", "null", "[1]", "3"]) {
      const step = `{"agent": "a", "status": "passed", "usage": {"input_tokens": ${count}}}`;
      await api.must(201, api.post(`/sessions/${id}/steps`, step));
    }
    expect([(await api.session(id)).usage.total_tokens, await totals(name)]).toEqual([3, [3, ["a 3"], []]]);
  });

  test("stay out of the payload when a session is handed on, where an agent's own `budget` goes in", async () => {
    const id = await api.start();
    await api.pass(id, "a", {}, spending(5));
    const session = await api.session(id);
    const step_log = [...session.step_log, { agent: "b", status: "passed" }];
    await api.post("/handoffs", { ...session, step_log, budget: 300 });
    expect((await api.session(id)).payload).toEqual({ budget: 300 });
  });

  test("a budget that limits nothing, or allows nothing, is refused", async () => {
    for (const budget of [{}, { steps: 0 }, { tokens: "many" }, { cost: 1 }])
      expectProblem(await api.post("/sessions", { user_context: CONTEXT, budget }), 422, "invalid_request");
  });

  test("a budget's review says all that a yes grants, and what was spent before the last one", async () => {
    const name = await api.pipeline({ budget: { steps: 9, tokens: 100 } });
    const id = await api.start({ pipeline: name, budget: { steps: 5 } });
    const asks = async () => api.read(`/reviews/${(await api.pass(id, "a", {}, spending(120))).review_id}`);
    const first = await asks();
    expect([first.summary, first.outcomes.approve]).toEqual([
      "The run has used up its budget: 120 tokens spent of 100 allowed.",
      "It may spend another 5 steps or 100 tokens, and then asks again; the run goes on",
    ]);
    await api.decided(first.review_id, "approve");
    expect((await asks()).summary).toBe(`${first.summary} It was let go on before, and has spent 240 tokens in all.`);
  });

  test("a branch that is at work when the budget runs out finishes once, and no other begins", async () => {
    const stages = [{ name: "all", parallel: ["quick", "slow", "late"].map((name) => ({ name })) }];
    const name = await api.pipeline({ stages, budget: { tokens: 10 } });
    const id = await api.start({ pipeline: name });
    const terms = { pipeline: name, versions: ["*"], worker: "w" };
    const take = async (stage) => (await api.must(200, api.post("/leases", { ...terms, stages: [stage] }))).items[0];
    const [quick, slow] = [await take("quick"), await take("slow")];
    const { seq } = await api.pass(id, "quick", {}, { lease_id: quick.lease_id, ...spending(10) });
    expect(await take("late")).toBeUndefined();
    expectProblem(await api.step(id, "late"), 409, "session_waiting");
    expectProblem(await api.step(id, "late", { lease_id: `lease_${seq}` }), 409, "lease_lost");
    await api.must(200, api.post(`/leases/${slow.lease_id}/heartbeat`, {}));
    const { review_id } = await api.pass(id, "slow", { found: 1 }, { lease_id: slow.lease_id, ...spending(5) });
    expect(await api.decided(review_id, "approve")).toMatchObject({ next: ["late"], usage: { total_tokens: 15 } });
    await api.pass(id, "late", {}, { lease_id: (await take("late")).lease_id });
    expect(await api.session(id)).toMatchObject({ status: "completed", payload: { found: 1 } });
  });

  test("a worker counts every attempt, and stops at its pipeline's budget", async () => {
    const ran = [];
    const looping = pipeline("looping", { url: api.url(), budget: { tokens: 250 } }).stage("think", {
      retries: 9,
      backoff: 0,
      async run(_, step) {
        step.addUsage({ inputTokens: 60, outputTokens: 40 });
        ran.push(step.attempt);
        await step.ask("May I?");
        if (ran.length < 4) throw new Error("Not yet");
      },
    });
    const { session_id: id } = await looping.start({}, { user_context: CONTEXT });
    const worker = await looping.work();
    const approve = async () => {
      await expect.poll(async () => (await api.session(id)).status).toBe("waiting");
      await expect.poll(async () => (await api.session(id)).usage?.total_tokens).toBe(100 * ran.length);
      const review = await api.read(`/reviews/${(await api.session(id)).review_id}`);
      const seen = [review.title, ran.length];
      await api.decided(review.review_id, "approve");
      return seen;
    };
    try {
      expect(await approve()).toEqual(["May I?", 1]);
      expect(await approve()).toEqual([expect.stringContaining("300 tokens spent of 250"), 3]);
      await expect.poll(() => api.session(id)).toMatchObject({ status: "completed", usage: { total_tokens: 400 } });
    } finally {
      await worker.stop();
    }
  });
});
