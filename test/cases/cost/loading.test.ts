import { EventEmitter, once } from "node:events";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { MEGABYTE } from "../../../core/limits.ts";
import { Refusal } from "../../../core/refusal.ts";
import { startServer } from "../../../server/start.ts";
import { apiAt, CONTEXT } from "../../support/api.ts";
import { costOf } from "../../support/cost.ts";
import { anyDatabase, eachDatabase } from "../../support/databases.ts";
import { spawnServer } from "../../support/process.ts";

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const prose = (bytes) => `'"' || repeat('word ', ${Math.floor(bytes / 5)}) || '"'`;
const tinyValues = (count) => `'[' || repeat('{},', ${count}) || '0]'`;

/** Sessions that no server has seen, with two entries each. `value` is SQL for the JSON text of the payload's one field. */
async function seed(pool, name, count, value) {
  const at = "2026-01-01T00:00:00.000Z";
  const facts = { actor: "a", timestamp: at };
  const start = { seq: 0, kind: "start", ...facts, pipeline: null, pipeline_version: "1", user_context: CONTEXT };
  const step = { seq: 1, kind: "step", ...facts, status: "passed", step_index: 1 };
  await pool.query(
    `WITH made AS (
       INSERT INTO sessions (session_id, pipeline_version, user_id, user_context, status, seq, head_hash, epoch,
         step_count, next, runnable, search_stale, created_at, updated_at)
       SELECT $1 || n, '1', 'u', '{}', 'running', 1, '\\x01', 0, 1, '{}', false, false, now(), now()
       FROM generate_series(0, $2 - 1) n RETURNING session_id)
     INSERT INTO entries (session_id, seq, kind, hash, body)
     SELECT session_id, 0, 'start', '\\x00'::bytea, $3 || ',"session_id":"' || session_id || '","payload":{"v":' || ${value} || '}}' FROM made
     UNION ALL SELECT session_id, 1, 'step', '\\x01', $4 FROM made`,
    [name, count, JSON.stringify(start).slice(0, -1), JSON.stringify(step)],
  );
}

/** Counts an answer's megabytes without keeping it. */
async function download(api, path) {
  const response = await fetch(`${api.url()}/api/v1${path}`);
  let bytes = 0;
  for await (const chunk of response.body) bytes += chunk.length;
  return `${response.status}, ${Math.round(bytes / MEGABYTE)} MB`;
}

eachDatabase("loading sessions", (fresh) => {
  let server: Awaited<ReturnType<typeof startServer>>;
  const api = apiAt(() => server.url);
  const sql = async (text, values?) => (await server.runtime.database.pool.query(text, values)).rows;
  const lookups = async (result) =>
    Number(
      new RegExp(`cache_total{result="${result}"} (\\d+)`).exec(await (await fetch(`${server.url}/metrics`)).text())[1],
    );
  beforeAll(async () => {
    server = await startServer({ location: await fresh(), port: 0, forCommand: true });
  });
  afterAll(() => server.close());

  test("a step among 50 active sessions of 1 MB reads nothing back", async () => {
    await seed(server.runtime.database.pool, "active", 50, prose(MEGABYTE));
    const round = () => times(50, (index) => api.pass(`active${index}`, "a", { n: index }));
    await round();
    const hits = await lookups("hit");
    expect((await costOf(round)).bytes).toBeLessThan(10_000);
    expect([await lookups("miss"), (await lookups("hit")) - hits]).toEqual([50, 50]);
  });

  test("a history of any length is loaded whole by two statements, and so is each part of it", async () => {
    const session_id = await api.start({ payload: { list: [] } });
    const step = (value) => ({ agent: "a", status: "passed", patch: [{ op: "add", path: "/list/-", value }] });
    const list = Array.from({ length: 66 }, (_, index) => index);
    await api.must(200, api.post("/steps", { steps: list.map((value) => ({ session_id, step: step(value) })) }));
    const { heads } = server.runtime;
    const written = heads.cached(session_id);
    heads.forget(session_id);
    for (const seq of [33, 32, 1, 2, 65])
      expect((await heads.checkpoint(session_id, seq)).payload.list).toEqual(list.slice(0, seq));
    const { result, statements, rows } = await costOf(() => heads.latest(session_id));
    expect(result).toEqual({ ...written, weight: expect.any(Number) });
    expect([statements.length, rows]).toEqual([2, 5]);
  });

  test("a pass over sessions keeps none of them", async () => {
    await seed(server.runtime.database.pool, "passed", 1, "1");
    expect((await server.runtime.heads.glance("passed0")).state.payload).toEqual({ v: 1 });
    expect(server.runtime.heads.cached("passed0")).toBeUndefined();
  });

  test("reads, waits and steps that arrive at once share one replay, and so do reads of a checkpoint", async () => {
    await seed(server.runtime.database.pool, "cold", 1, prose(3 * MEGABYTE));
    const past = await costOf(() => times(10, () => download(api, "/sessions/cold0?at=0")));
    const latest = await costOf(() =>
      times(12, (index) =>
        index % 3 ? download(api, `/sessions/cold0${index % 2 ? "/wait" : ""}`) : api.pass("cold0", "a"),
      ),
    );
    expect(new Set([...past.result, ...latest.result.filter((_, index) => index % 3)])).toEqual(new Set(["200, 3 MB"]));
    expect([past, latest].map(({ bytes }) => Math.round(bytes / MEGABYTE))).toEqual([3, 3]);
  });

  test("a read that finds a replay under way still sees what was committed before it came", async () => {
    const { heads, database } = server.runtime;
    const id = await api.start();
    const stale = heads.cached(id);
    heads.forget(id);
    const query = database.pool.query.bind(database.pool);
    let release: () => void;
    const held = new Promise((reached) => {
      const spy = vi.spyOn(database.pool, "query").mockImplementation(async (text, values) => {
        if (/string_agg/.test(text)) {
          spy.mockRestore();
          await new Promise<void>((resolve) => {
            release = resolve;
            reached(undefined);
          });
        }
        return query(text, values);
      });
    });
    const early = heads.latest(id);
    await held;
    heads.remember(stale);
    await api.pass(id, "a");
    heads.forget(id);
    const late = heads.latest(id);
    release();
    expect([(await early).state.seq, (await late).state.seq]).toEqual([0, 1]);
  });

  test("a load that finds no room goes again if another was under way, and is refused if it was alone", async () => {
    const { heads, database } = server.runtime;
    await seed(database.pool, "crowded", 3, prose(200_000));
    const query = database.pool.query.bind(database.pool);
    const refused = new Set();
    const events = new EventEmitter();
    const [hasBegun, hasGoneAgain] = [once(events, "begun"), once(events, "again")];
    const spy = vi.spyOn(database.pool, "query").mockImplementation(async (text, values) => {
      const id = /string_agg/.test(text) && values[0];
      if (id === "crowded0") await Promise.all([events.emit("begun"), hasGoneAgain]);
      else if (refused.has(id)) events.emit("again");
      else if (id && refused.add(id)) throw new Refusal("overloaded", "No room");
      return query(text, values);
    });
    try {
      const slow = heads.latest("crowded0");
      await hasBegun;
      expect([(await heads.latest("crowded1")).state.seq, (await slow).state.seq]).toEqual([1, 1]);
      await expect(heads.latest("crowded2")).rejects.toMatchObject({ code: "overloaded" });
    } finally {
      spy.mockRestore();
    }
  });

  test("a large snapshot is stored apart from its step's commit, and reads back the same", async () => {
    const id = await api.start();
    for (const letter of ["é", "😀", "ж", "字"])
      await api.pass(id, "a", { text: letter.repeat(600_000 / letter.length), exact: 2n ** 70n });
    const before = (await api.get(`/sessions/${id}`)).text;
    server.runtime.heads.forget(id);
    expect(await sql("SELECT seq FROM snapshots WHERE session_id = $1", [id])).not.toEqual([]);
    expect((await api.get(`/sessions/${id}`)).text === before).toBe(true);
    expect((await api.read(`/verification?session_id=${id}`)).items).toMatchObject([{ faults: [] }]);
  });
});

describe("on a heap of 160 MB", () => {
  let server: Awaited<ReturnType<typeof spawnServer>>;
  const api = apiAt(() => server.url);
  beforeAll(async () => {
    const location = await anyDatabase();
    const seeding = await startServer({ location, port: 0, forCommand: true });
    const { pool } = seeding.runtime.database;
    await seed(pool, "prose", 20, prose(7 * MEGABYTE));
    await seed(pool, "tiny", 6, tinyValues(350_000));
    await seed(pool, "vast", 1, tinyValues(4_000_000));
    await seed(pool, "small", 1, "1");
    await seeding.close();
    // With room for every answer, it does not matter how soon they are read. test/limits/overload.test.ts has that room.
    const env = {
      NODE_OPTIONS: "--max-old-space-size=160",
      HOLDSHORT_MAX_BODIES_MB: "400",
      HOLDSHORT_LOG_LEVEL: "warn",
    };
    server = await spawnServer({ location, args: ["--no-dashboard"], env });
  });
  afterAll(() => server.kill());

  test("guarantee 11: more sessions than fit are read at once, and a small one does not wait behind them", async () => {
    let done = 0;
    const large = times(20, (index) => download(api, `/sessions/prose${index}?at=${index % 2}`).finally(() => done++));
    await vi.waitUntil(() => done > 0, { interval: 5, timeout: 30_000 });
    await api.session("small0");
    expect(done).toBeLessThan(15);
    const tiny = times(6, (index) => download(api, `/sessions/tiny${index}`));
    expect(new Set(await large)).toEqual(new Set(["200, 7 MB"]));
    expect(new Set(await tiny)).toEqual(new Set(["200, 1 MB"]));
  });

  test("a session that is larger than the heap is refused, and the server goes on", async () => {
    const { status, body } = await api.get("/sessions/vast0");
    expect([status, body.detail]).toEqual([503, expect.stringContaining("--max-old-space-size")]);
    await api.pass("small0", "a");
  });
});
