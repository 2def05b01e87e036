import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { PAGE_BYTES } from "../../../core/limits.ts";
import { pipeline, z } from "../../../sdk/index.ts";
import { duringTest, gate, reaches, user_context } from "../../sdk-fixtures/helpers.ts";
import { eachServer, oneServer } from "../../support/api.ts";
import { costOf } from "../../support/cost.ts";

/** Notes the size of each answer that a worker gets for a step or for asking for work. */
function watchedFetch() {
  const answers = { steps: [], leases: [] };
  async function watching(url, init) {
    const response = await fetch(url, init);
    answers[String(url).split("/").at(-1)]?.push((await response.clone().text()).length);
    return response;
  }
  return { answers, fetch: watching };
}

oneServer("what a worker is sent", (api) => {
  const message = (index) => ({ text: String(index).padEnd(1024, ".") });
  const turn = (next, last) => ({
    input: z.object({ messages: z.array(z.object({ text: z.string() })) }),
    next: [next, "$end"],
    run: ({ messages }, step) => {
      step.next(messages.length === last ? "$end" : next);
      return { messages: [message(messages.length)] };
    },
  });
  const chat = (name, fetch, last) =>
    pipeline(name, { url: api.url(), fetch, reducers: { messages: "append" } })
      .stage("ask", turn("reply", last))
      .stage("reply", turn("ask", last));

  test("guarantee 11: in a loop, a stage is one request, whose answer is the size of the change", async () => {
    const { answers, fetch } = watchedFetch();
    const flow = chat("one-worker", fetch, 99);
    duringTest(flow.work());
    const { payload } = await reaches(flow.client, await flow.start({ messages: [] }, { user_context }), "completed");
    expect(payload.messages).toEqual(Array.from({ length: 100 }, (_, index) => message(index)));
    expect([answers.steps.length, answers.leases.length]).toEqual([100, 1]);
    expect(Math.max(...answers.steps)).toBeLessThan(2500);
  });

  test("guarantee 11: two workers that take turns are each sent only what changed", async () => {
    const { answers, fetch } = watchedFetch();
    const flow = chat("two-workers", fetch, 139);
    for (const stage of ["ask", "reply"]) duringTest(flow.work({ stages: [stage] }));
    const messages = Array.from({ length: 100 }, (_, index) => message(index));
    const { payload } = await reaches(flow.client, await flow.start({ messages }, { user_context }), "completed");
    expect(payload.messages).toEqual(Array.from({ length: 140 }, (_, index) => message(index)));
    expect(answers.leases.filter((bytes) => bytes > 4000)).toHaveLength(2);
    expect(answers.leases).toHaveLength(40);
  });

  test("a stage that changes what it was given changes nothing for the next", async () => {
    const spoil = ({ order }, step) => {
      const saw = [structuredClone(order), step.userContext.user_id];
      order.lines[0].amount = 900;
      step.userContext.user_id = "other";
      return { [step.stage]: saw };
    };
    const flow = pipeline("spoiling", { url: api.url() }).stage("a", { run: spoil }).stage("b", { run: spoil });
    duringTest(flow.work());
    const order = { lines: [{ amount: 9 }] };
    const { payload } = await reaches(flow.client, await flow.start({ order }, { user_context }), "completed");
    expect(payload).toEqual({ order, a: [order, "u-7"], b: [order, "u-7"] });
  });

  test("a worker that is stopped while its step is on the way gives back the lease that comes with the answer", async () => {
    const stored = gate();
    async function slowly(url, init) {
      const response = await fetch(url, init);
      if (!String(url).endsWith("/steps")) return response;
      stored.open();
      await sleep(300, undefined, { signal: init.signal });
      return response;
    }
    const flow = chat("stopping", slowly, 9);
    const worker = flow.work({ leaseMs: 3_600_000 });
    await flow.start({ messages: [] }, { user_context });
    await stored.opened;
    await worker.stop({ graceMs: 0 });
    const { items } = await api.must(200, api.post("/leases", { worker: "w", pipeline: "stopping", versions: ["*"] }));
    expect(items).toMatchObject([{ stage: "reply" }]);
  });

  test("a full worker does not keep an older session waiting behind an endless loop", async () => {
    const looping = gate();
    const flow = pipeline("endless", { url: api.url() }).stage("a", {
      next: ["a", "$end"],
      async run({ asks }, step) {
        if (asks) await step.ask("May it go on?");
        else looping.open();
        step.next(asks ? "$end" : "a");
      },
    });
    duringTest(flow.work({ concurrency: 1 }));
    const older = await reaches(flow.client, await flow.start({ asks: true }, { user_context }), "waiting");
    await flow.start({}, { user_context });
    await looping.opened;
    await api.decided(older.review_id, "approve");
    expect((await reaches(flow.client, older, "completed")).step_log).toHaveLength(1);
  });

  test("an answer of leases is bounded in bytes, and those that do not fit are free at once", async () => {
    const pipeline = await api.pipeline({ stages: [{ name: "a" }] });
    const ids = [];
    for (const share of [1.1, 0.4, 0.4, 0.4, 0]) {
      ids.push(await api.start({ pipeline, payload: { text: "x".repeat(share * PAGE_BYTES) } }));
    }
    const take = async () => {
      const { items } = await api.must(200, api.post("/leases", { worker: "w", pipeline, versions: ["1"], limit: 60 }));
      return items.map(({ session }) => [ids.indexOf(session.session_id), session.epoch]).join(" ");
    };
    expect([await take(), await take(), await take(), await take()]).toEqual(["0,0", "1,0 2,0", "3,0 4,0", ""]);
  });
});

eachServer("looking for work", (api) => {
  const looks = ({ statements }) => statements.filter((sql) => sql.includes("claim_leases")).length;

  test("idle workers cost a step nothing, and a stage that is due wakes one of them", async () => {
    const pipeline = await api.pipeline({ stages: [{ name: "a", next: ["a", "b"] }, { name: "b" }] });
    const id = await api.start({ pipeline });
    const over = new AbortController();
    const body = (index) =>
      JSON.stringify({ worker: `w${index}`, pipeline, versions: ["1"], stages: ["b"], wait_ms: 60_000 });
    const asking = [];
    const settling = await costOf(async (cost) => {
      for (let index = 0; index < 40; index++)
        asking.push(fetch(`${api.url()}/api/v1/leases`, { method: "POST", body: body(index), signal: over.signal }));
      await expect.poll(() => looks(cost)).toBe(40);
    });
    const stepping = await costOf(async () => {
      for (let step = 0; step < 10; step++) await api.pass(id, "a", {}, { next: "a" });
    });
    const waking = await costOf(async () => {
      await api.pass(id, "a", {}, { next: "b" });
      return (await Promise.race(asking)).json();
    });
    over.abort();
    await Promise.allSettled(asking);
    expect(waking.result.items).toMatchObject([{ stage: "b" }]);
    expect([looks(settling), looks(stepping)]).toEqual([40, 0]);
    // The regular look may see the stage before it is taken, and wake another.
    expect(looks(waking)).toBeLessThan(5);
  });

  test("guarantee 11: a look passes over no session that is due at another stage, version or time", async () => {
    const { pool } = api.runtime().database;
    const pipeline = await api.pipeline({ stages: [{ name: "a" }] });
    await pool.query(
      `INSERT INTO sessions (session_id, pipeline, pipeline_version, user_id, user_context, status, seq, head_hash, epoch,
         step_count, next, ready, runnable, search_stale, created_at, updated_at)
       SELECT 'due-' || n, $1, CASE n % 3 WHEN 0 THEN '0' ELSE '1' END, 'u', '{}', 'running', 0, '', 0, 0, '{}',
         (ARRAY['{"a":0}', '{"b":0}', '{"a":9000000000000}'])[n % 3 + 1]::jsonb, true, false, now() - interval '1 hour', now()
       FROM generate_series(1, 3000) AS n`,
      [pipeline],
    );
    const id = await api.start({ pipeline });
    const client = await pool.connect();
    const read = async () =>
      Number(
        (
          await client.query(`SELECT sum(pg_stat_get_xact_tuples_returned(oid)) AS rows FROM pg_class
            WHERE relname ~ '^(sessions|due_stages|leases)'`)
        ).rows[0].rows,
      );
    await client.query("BEGIN");
    const before = await read();
    await client.query("SELECT stages_with_work($1, $2)", [[pipeline], Date.now()]);
    const claim = "SELECT (lease).session_id FROM claim_leases($1, '{1}', '{}', '{a}', $2, 10, 'w', 1000, 'key', '')";
    const { rows } = await client.query(claim, [pipeline, Date.now()]);
    const during = (await read()) - before;
    await client.query("ROLLBACK").finally(() => client.release());
    expect(rows).toEqual([{ session_id: id }]);
    expect(during).toBeGreaterThan(0);
    expect(during).toBeLessThan(40);
  });
});
