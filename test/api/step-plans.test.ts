import { beforeAll, expect, test } from "vitest";
import { CONTEXT, useServer } from "../support/api.ts";
import { describeWithPostgres, freshServerDatabase } from "../support/databases.ts";
import { queryOnce } from "../support/postgres-cluster.ts";

const flatten = (node) => [node, ...(node.Plans ?? []).flatMap(flatten)];
const LARGE_TABLES = ["sessions", "entries", "reviews"];

describeWithPostgres("the hot queries on a large store (server)", () => {
  let url: string;
  const api = useServer(async () => {
    ({ url } = await freshServerDatabase());
    // Postgres then sends each statement's EXPLAIN ANALYZE as a notice, for those inside functions and triggers too.
    const settings = {
      log_min_duration: 0,
      log_analyze: "on",
      log_nested_statements: "on",
      log_format: "json",
      log_level: "notice",
    };
    const database = new URL(url).pathname.slice(1);
    await queryOnce(url, `ALTER DATABASE ${database} SET session_preload_libraries = auto_explain`);
    for (const [name, value] of Object.entries(settings))
      await queryOnce(url, `ALTER DATABASE ${database} SET auto_explain.${name} = ${value}`);
    return { url };
  });
  let plans = [];
  let pipeline: string;

  /** A start, steps with keys, a lease, a review and its decision, and reads with and without the cache. */
  async function everydayWork(id, round) {
    const key = (name) => ({ "idempotency-key": `${name} ${round}` });
    await api.start({ pipeline, user_context: CONTEXT });
    await api.must(200, api.post("/leases", { worker: "w", pipeline, versions: ["1"] }));
    for (const _repeat of [1, 2]) await api.must(201, api.step(id, "a", { next: "a" }, key("step")));
    await api.decided((await api.fail(id, "a")).review_id, "retry");
    api.runtime().heads.forget(id);
    await api.read(`/sessions/${id}/wait`);
    await api.read(`/sessions/${id}/entries?limit=10`);
    await api.read("/sessions?limit=10");
  }

  beforeAll(async () => {
    const heard = new WeakSet();
    api.runtime().database.pool.on("acquire", (client) => {
      if (!heard.has(client))
        client.on("notice", ({ message }) => plans.push(JSON.parse(message.slice(message.indexOf("{")))));
      heard.add(client);
    });
    pipeline = await api.pipeline({ stages: [{ name: "a", next: ["a", "$end"] }] });
  });

  test("guarantee 11: each reads a few rows through an index, also with plans kept from when the tables were empty", async () => {
    const id = await api.start({ pipeline });
    await queryOnce(url, "VACUUM ANALYZE");
    await everydayWork(id, 1);
    await queryOnce(
      url,
      `INSERT INTO sessions (session_id, pipeline_version, user_id, user_context, status, seq, head_hash, epoch, step_count, next,
           runnable, search_stale, created_at, updated_at)
         SELECT 'seed-' || n, '1', 'u', '{}', 'completed', 0, '', 0, 0, '{}', false, false, now() - interval '1 hour', now()
         FROM generate_series(1, 5000) AS n;
       INSERT INTO entries (session_id, seq, kind, body, hash, idempotency_key)
         SELECT 'seed-' || n % 5000 + 1, n, 'step', '{}', '', int4send(n) FROM generate_series(1, 10000) AS n;
       INSERT INTO entries (session_id, seq, kind, body, hash, idempotency_key)
         SELECT '${id}', -n, 'step', '{}', '', int4send(n) FROM generate_series(2, 2000) AS n;
       INSERT INTO reviews (review_id, session_id, kind, status, cause, title, evidence, search, created_at)
         SELECT 'seed-' || n, 'seed-' || n, 'flagged', 'open', 'c', '', '{}', '', now() FROM generate_series(1, 5000) AS n`,
    );

    for (const round of [2, 3]) {
      // Only the commit keeps its plans. The others are planned each time, from statistics that are by then up to date.
      if (round === 3) await queryOnce(url, "ANALYZE");
      plans = [];
      await everydayWork(id, round);
      const judged = plans.filter(
        (plan) => round === 3 || /json_to_recordset\(\w|, decided\)/.test(plan["Query Text"]),
      );
      const scans = judged.flatMap((plan) =>
        flatten(plan.Plan)
          .filter((node) => LARGE_TABLES.includes(node["Relation Name"]) && node["Node Type"].endsWith("Scan"))
          .map((node) => ({
            query: plan["Query Text"].slice(0, 200),
            through: node["Index Name"] ?? node["Node Type"],
            rows: (node["Actual Rows"] + (node["Rows Removed by Filter"] ?? 0)) * node["Actual Loops"],
          })),
      );
      expect(scans.map(({ through }) => through)).toEqual(
        expect.arrayContaining(["sessions_pkey", "entries_idempotency_key", "reviews_pkey"]),
      );
      expect(scans.filter(({ through, rows }) => rows > 50 || through === "Seq Scan")).toEqual([]);
    }
  });
});
