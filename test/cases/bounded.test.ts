import pg from "pg";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { MOST_COUNTED } from "../../core/protocol/pipeline-overview.ts";
import { wireTransformer } from "../../core/protocol/transformer.ts";
import { encodeCursor } from "../../server/db/paging.ts";
import { type RunningServer, startServer } from "../../server/start.ts";
import { apiAt } from "../support/api.ts";
import { anyDatabase, describeWithPostgres } from "../support/databases.ts";

const SESSIONS = Number(process.env.HOLDSHORT_TEST_SESSIONS ?? 20_000);
const NEWEST = Date.parse("2026-01-01T00:00:00Z");

describeWithPostgres("cost against size (server)", () => {
  let server: RunningServer;
  const api = apiAt(() => server.url);
  const pool = () => server.runtime.database.pool;
  let pipeline: string;

  function rowsIn(node, table) {
    const own = node["Relation Name"] === table ? node["Actual Rows"] + (node["Rows Removed by Filter"] ?? 0) : 0;
    return (node.Plans ?? []).reduce((sum, child) => sum + rowsIn(child, table), own * node["Actual Loops"]);
  }

  /** Asks as the dashboard does, then has Postgres run the same statements again and count the rows that they read. */
  async function ask(procedure, input, table) {
    const spy = vi.spyOn(pg.Client.prototype, "query");
    const address = `${api.url()}/api/trpc/${procedure}?input=${encodeURIComponent(JSON.stringify(wireTransformer.serialize(input)))}`;
    const response = await fetch(address);
    const { result } = await response.json();
    const statements = (spy.mock.calls as unknown as [string | { text: string; values }, unknown[]][])
      .map(([sql, values]) => (typeof sql === "string" ? { text: sql, values } : { values, ...sql }))
      .filter(({ text }) => !/^(BEGIN|COMMIT|SET|SELECT pg_notify)\b/.test(text));
    spy.mockRestore();
    expect(response.status).toBe(200);
    expect(statements, `the statements of ${procedure}`).not.toEqual([]);
    let rows = 0;
    for (const { text, values } of statements) {
      const explained = await pool().query(`EXPLAIN (ANALYZE, FORMAT JSON) ${text}`, values);
      rows += rowsIn(explained.rows[0]["QUERY PLAN"][0].Plan, table);
    }
    return { rows, answer: wireTransformer.deserialize(result.data) as ReturnType<typeof JSON.parse> };
  }

  afterAll(() => server.close());
  beforeAll(async () => {
    // With no background jobs, every statement is the request's own.
    server = await startServer({ location: await anyDatabase(), port: 0, forCommand: true });
    pipeline = await api.pipeline({ stages: [{ name: "a" }] });
    await pool().query(
      `INSERT INTO sessions (session_id, pipeline, pipeline_version, user_id, user_context, status, seq, head_hash, epoch,
         step_count, next, runnable, search_stale, created_at, updated_at)
       SELECT 'seed-' || n, CASE WHEN n % 50 = 0 THEN NULL ELSE $1 END, CASE WHEN n > $2 - 150 THEN 'old' ELSE '1' END,
         'u-' || n % 97, '{}', CASE WHEN n % 40 = 1 THEN 'running' ELSE 'completed' END, 0, '', 0, 0, '{}', false, false,
         $3::timestamptz - n * interval '1 second', now()
       FROM generate_series(1, $2::integer) AS n`,
      [pipeline, SESSIONS, new Date(NEWEST)],
    );
    await pool().query("ANALYZE sessions");
  });

  test("guarantee 11, bounded: the first page of many sessions, and a deep one, read about a page of rows", async () => {
    const depth = SESSIONS * 0.7;
    const deep = encodeCursor([new Date(NEWEST - depth * 1000), `seed-${depth}`]);
    for (const filter of [{}, { pipeline }, { pipeline, status: "running" }, { pipeline, pipeline_version: "old" }]) {
      for (const cursor of [undefined, deep]) {
        const { rows, answer } = await ask("sessions.list", { ...filter, cursor, limit: 100 }, "sessions");
        expect(answer.items).toHaveLength(100);
        // Each row is read once for the list and once for its masking.
        expect(rows, JSON.stringify({ filter, cursor })).toBeGreaterThanOrEqual(200);
        expect(rows, JSON.stringify({ filter, cursor })).toBeLessThan(300);
      }
    }
  });

  test("guarantee 11: what else an open tab asks again reads no finished sessions", async () => {
    const unfinished = Math.min(SESSIONS / 40, MOST_COUNTED);
    for (const [procedure, input, least, most] of [
      ["demo.status", {}, 1, 1],
      ["reviews.counts", {}, 0, 0],
      ["pipelines.list", {}, 1, unfinished],
      ["pipelines.versions", { name: pipeline }, 1, unfinished],
    ] as const) {
      const { rows } = await ask(procedure, input, "sessions");
      expect(rows, procedure).toBeGreaterThanOrEqual(least);
      expect(rows, procedure).toBeLessThanOrEqual(most);
    }
  });

  test("guarantee 11: 400 steps of 2 KB with pauses store twice what 200 do, and reads stay the size of their page", async () => {
    const session_id = await api.start({ payload: { messages: [] } });
    const sql = `SELECT ((SELECT sum(octet_length(body)) FROM entries WHERE session_id = $1)
      + (SELECT coalesce(sum(octet_length(state)), 0) FROM snapshots WHERE session_id = $1)
      + (SELECT sum(octet_length(r::text)) FROM reviews r WHERE session_id = $1))::integer AS bytes`;
    const stored = {};
    for (let n = 1; n <= 400; n += 1) {
      const patch = [{ op: "add", path: "/messages/-", value: `${n}`.padEnd(2048, "x") }];
      const { review_id, seq } = await api.pass(session_id, "say", undefined, { patch, hold: n % 20 === 0 });
      if (review_id)
        await api.must(200, api.post(`/reviews/${review_id}/decision`, { action: "approve", expected_seq: seq }));
      if (n % 200 === 0) stored[n] = (await pool().query(sql, [session_id])).rows[0].bytes;
    }
    expect(stored[400] / stored[200]).toBeCloseTo(2, 1);
    expect(stored[400] / (400 * 2048)).toBeLessThan(1.3);

    // Masking reads only what is new, and at most the hash of the entry before that.
    await ask("sessions.head", { session_id }, "entries");
    await api.pass(session_id, "say", { last: true });
    expect((await ask("sessions.head", { session_id }, "entries")).rows).toBeOneOf([1, 2]);
    expect((await ask("sessions.timeline", { session_id, from: 300, limit: 10 }, "entries")).rows).toBe(10);
  });
});
