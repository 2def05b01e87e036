import { afterAll, beforeAll, expect, test } from "vitest";
import { EXPORT_FORMAT } from "../../../core/protocol/admin/data.ts";
import { ReadAhead } from "../../../server/db/read-ahead.ts";
import { startServer } from "../../../server/start.ts";
import { apiAt, CONTEXT } from "../../support/api.ts";
import { costOf } from "../../support/cost.ts";
import { describeWithPostgres, freshServerDatabase } from "../../support/databases.ts";

const SESSIONS = 40;

describeWithPostgres("work on many sessions", () => {
  const servers = [];
  const [api, spare] = [0, 1].map((index) => apiAt(() => servers[index].url));
  const pool = () => servers[0].runtime.database.pool;
  let pipeline: string;

  beforeAll(async () => {
    for (const _ of [0, 1])
      servers.push(await startServer({ location: await freshServerDatabase(), port: 0, forCommand: true }));
    pipeline = await api.pipeline({ stages: [{ name: "a" }] });
    const fail = async () => api.fail(await api.start({ pipeline }), "a");
    const failures = await Promise.all(Array.from({ length: SESSIONS }, fail));
    await Promise.all(
      failures.map(({ review_id, seq }) =>
        api.post(`/reviews/${review_id}/decision`, { action: "retry", expected_seq: seq }),
      ),
    );
  });
  afterAll(() => Promise.all(servers.map((server) => server.close())));

  async function statementsOf(work) {
    const { statements, result } = await costOf(work);
    expect(statements.length).toBeGreaterThan(0);
    return { count: statements.length, result };
  }

  test("verifying and the checklist take no statement for each session", async () => {
    const verified = await statementsOf(() => api.read("/verification"));
    expect(verified.result.items.map(({ entries, faults }) => [entries, faults])).toEqual(
      Array(SESSIONS).fill([3, []]),
    );
    expect(verified.count).toBeLessThan(8);
    expect((await statementsOf(() => api.read(`/pipelines/${pipeline}/checklist`))).count).toBeLessThan(12);
  });

  test("an export takes none for each session, and its restore takes one", async () => {
    const exported = await statementsOf(async () => (await fetch(`${api.url()}/api/v1/export`)).text());
    expect(exported.count).toBeLessThan(25);
    const text = exported.result.trimEnd().split("\n").slice(1, -1).join("\n");
    const restored = await statementsOf(() => spare.post("/restores/all", { format: EXPORT_FORMAT, text }));
    expect(restored.result.body).toEqual({ sessions: SESSIONS, unchanged: 0, records: SESSIONS + 3, problems: [] });
    expect(restored.count).toBeLessThan(SESSIONS + 30);
    expect(await spare.read("/reviews?status=decided")).toEqual(await api.read("/reviews?status=decided"));
  });

  test("a session that the database refuses in a restore takes no other with it, even across parts", async () => {
    const link = (on, id) => on.must(200, on.put(`/sessions/${id}/external-ids/crm`, { external_id: "c-1" }));
    for (const session_id of ["x-1", "x-2", "x-3"]) await api.fail(await api.start({ session_id }), "a");
    await Promise.all([link(api, "x-2"), link(spare, await spare.start())]);
    const whole = await (await fetch(`${api.url()}/api/v1/export`)).text();
    const text = whole.slice(
      whole.indexOf('{"type":"session","session_id":"x-1"'),
      whole.indexOf('{"type":"audit_event"'),
    );
    const cut = text.indexOf("\n", text.indexOf('"type":"external_id"')) + 1;
    await spare.must(204, spare.post("/restores/x/parts", { part: 0, text: text.slice(0, cut) }));
    await spare.must(204, spare.post("/restores/x/parts", { part: 1, text: text.slice(cut) }));
    expect(
      await spare.must(200, spare.post("/restores/x", { format: EXPORT_FORMAT, parts: 2, text: "" })),
    ).toMatchObject({
      sessions: 2,
      problems: ["session x-2 was left out: its id in crm names another session here"],
    });
    expect((await spare.get("/sessions/x-2")).status).toBe(404);
    expect(await spare.session("x-3")).toEqual(await api.session("x-3"));
  });

  test("a request that opens many reviews is stored once, and each shows it", async () => {
    const ask = (key) => ({ key, title: "Send this?", data: key });
    const items = ["a", "b"].map((actor) => ({ actor, record: {}, questions: [ask(`${actor}1`), ask(`${actor}2`)] }));
    const sent = [
      JSON.stringify({ user_context: CONTEXT, items }),
      JSON.stringify({ items: [{ ...items[0], questions: [ask("c1"), ask("c2")] }] }),
    ];
    for (const body of sent) expect((await spare.post("/sessions/asks/records", body)).status).toBeLessThan(300);
    const { rows } = await servers[1].runtime.database.pool.query(
      "SELECT review_id, raw FROM reviews WHERE session_id = 'asks' ORDER BY 1",
    );
    expect(rows.flatMap(({ raw }) => raw ?? [])).toEqual(sent);
    const shown = await Promise.all(rows.map(async ({ review_id }) => (await spare.read(`/reviews/${review_id}`)).raw));
    expect(shown).toEqual([0, 0, 0, 0, 1, 1].map((index) => sent[index]));
  });

  test("a page of delegations reads the history once to tell which a person's edit has outdated", async () => {
    const id = await api.start({ payload: { order: 1, other: 1 } });
    const task = { agent: "writer", into: "mail", target: "Mail", intent: "Write it" };
    const delegate = (path) => api.must(201, api.post(`/sessions/${id}/delegations`, { ...task, paths: [path] }));
    for (let turn = 0; turn < 12; turn++) {
      await delegate(turn % 3 ? "/order" : "/other");
      await api.pass(id, "a", { turn });
    }
    await api.must(200, api.change(id, { patch: [{ op: "replace", path: "/order", value: 2 }] }));
    await delegate("/order");
    const { count, result } = await statementsOf(() => api.read(`/sessions/${id}/delegations`));
    expect(result.items.map(({ status }) => status)).toEqual([
      ...Array(4).fill(["open", "stale", "stale"]).flat(),
      "open",
    ]);
    expect(count).toBeLessThan(18);
  });

  test("reading ahead gives each id's rows whole, across pages that end by rows or by bytes", async () => {
    const lengths = { a: 1, b: 4500, gone: 0, c: 1999, left: 5000, d: 3 };
    await pool().query(
      `CREATE TABLE numbered AS SELECT key AS id, n FROM json_each_text('${JSON.stringify(lengths)}'), generate_series(0, value::integer - 1) AS n`,
    );
    const size = "CASE WHEN id = 'd' THEN 3000000 ELSE 1 END";
    const wanted = Object.keys(lengths).map((id) => ({ id, last: id === "b" ? 4200 : 2_000_000_000 }));
    const reader = new ReadAhead<{ n: number }>(
      pool(),
      { table: "numbered", columns: "n", key: "id", part: "n", size },
      wanted,
    );
    for (const [id, length] of Object.entries({ ...lengths, b: 4201, left: 1 })) {
      const found = [];
      for await (const { n } of reader.of(id)) if (found.push(n) && id === "left") break;
      expect(found, id).toEqual(Array.from({ length }, (_, index) => index));
    }
    expect(reader.pagesRead).toBe(8);
  });
});
