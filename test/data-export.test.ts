import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, test, vi } from "vitest";
import { EXPORT_FORMAT } from "../core/protocol/admin/data.ts";
import { exportEverything } from "../server/archive/export.ts";
import { CONTEXT, expectProblem, useServer } from "./support/api.ts";
import { describeWithPostgres, emptyFolder, freshEmbeddedDatabase, freshServerDatabase } from "./support/databases.ts";
import { runCli } from "./support/process.ts";
import { drawSpotCheck } from "./support/rules.ts";

const ODD = '{"z":12345678901234567890.10,"a":"\\u0000 \\ud800 😀"}';
const KEY = { "idempotency-key": "once" };

const rows = async (api, sql) => (await api.runtime().database.pool.query(sql)).rows;
const lease = async (api, pipeline) =>
  (await api.must(200, api.post("/leases", { pipeline, versions: ["1"], worker: "worker-1" }))).items[0];
const recordsOf = (text) => text.trimEnd().split("\n").map(JSON.parse);

/** Leaves an entry and a review of every kind. */
async function fill(api) {
  const plain = await api.start({ session_id: "plain", payload: { order: 1 } });
  await api.must(201, api.post("/sessions/plain/steps", `{"agent":"a","status":"passed","output":${ODD}}`, KEY));
  await api.must(200, api.post("/handoffs?to=b", { session_id: plain, payload: { order: 1 } }));
  await api.must(200, api.change(plain, { patch: [{ op: "add", path: "/b", value: 2 }], note: "by hand" }));
  await api.must(200, api.change(plain, { revert_to: 1 }));
  await api.post("/sessions/plain/effects", { agent: "a", name: "mail", ref: "m-1" });
  await api.put("/sessions/plain/external-ids/crm", { external_id: "c-1" });
  const task = { paths: ["/order"], agent: "writer", into: "reply", target: "Mail", intent: "Write the reply" };
  await api.must(201, api.post("/sessions/plain/delegations", task));
  await api.must(201, api.post("/sessions/plain/comments", { text: "Looks right" }));
  await api.must(201, api.post("/sessions/plain/marks", { seq: 1, label: "too slow", note: "Twice\0" }));
  await drawSpotCheck(api, { user_context: CONTEXT });
  const { check_id } = await drawSpotCheck(api, { user_context: CONTEXT });
  await api.must(200, api.post(`/spot-checks/${check_id}/finish`, { status: "right" }));
  for (const kind of ["question", "flagged"]) await api.open(await api.start(), { kind, title: kind });
  await api.start({ pipeline: await api.pipeline({ stages: [{ name: "a", hold: "before" }] }) });
  const guarded = await api.pipeline({ stages: [{ name: "a" }], sensitive: ["/payload/iban"] });
  await api.fail(await api.start({ pipeline: guarded, payload: { iban: "XX00123456789" } }), "a", "bad XX00123456789");
  const cancelled = await api.start();
  await api.fail(cancelled, "a");
  await api.must(200, api.post(`/sessions/${cancelled}/cancel`, {}));

  const call = { pipeline: "unstaged", key: "k", call: { name: "pay", arguments: { sum: 1 } } };
  await api.must(200, api.post("/calls", call));
  const { session_id, call_id } = await api.must(200, api.post("/calls", { ...call, key: "made", when: false }));
  await api.must(200, api.post(`/sessions/${session_id}/calls/${call_id}/result`, `{"result":${ODD}}`));

  for (const fate of ["attach", "reject", "stay"]) {
    const { review_id } = await api.must(422, api.post("/handoffs", `{ "fate" : "${fate}" }`));
    await api.must(201, api.post(`/reviews/${review_id}/comments`, { text: fate }));
    if (fate === "reject") await api.decided(review_id, "reject");
    const start = { user_context: CONTEXT, agent: "a" };
    if (fate === "attach") await api.must(200, api.post(`/reviews/${review_id}/attach`, start));
  }

  const branches = await api.pipeline({ stages: [{ name: "both", parallel: [{ name: "x" }, { name: "y" }] }] });
  const merged = await api.start({ pipeline: branches });
  for (const branch of ["x", "y"]) await api.pass(merged, branch, { size: branch });
  const slow = await api.start({ pipeline: await api.pipeline({ stages: [{ name: "a", timeout_ms: 100 }] }) });
  await vi.waitUntil(async () => (await api.session(slow)).status === "waiting", 20_000);

  const pipeline = await api.pipeline({ stages: [{ name: "pay" }] });
  const waiting = await api.start({ pipeline });
  await api.call("DELETE", `/leases/${(await lease(api, pipeline)).lease_id}`);
  const { effect_key, lease_id } = await lease(api, pipeline);
  const failure = { status: "failed", error: { message: "declined" }, lease_id };
  const { review_id } = await api.must(201, api.step(waiting, "pay", failure));
  const triage = (more) => api.must(200, api.post("/triage", { review_ids: [review_id], ...more }));
  await triage({ team: "finance", reserved: true, escalate_to: "leads", due_at: "2020-01-01T00:00:00Z" });
  await vi.waitUntil(async () => (await api.read(`/reviews/${review_id}`)).escalation, 20_000);
  await triage({ priority: "urgent", assigned_to: "operator-1", escalate_to: "board", clear: ["due_at"] });
  const { cause } = await api.read(`/reviews/${review_id}`);
  await api.must(201, api.post("/saved-fixes", { name: "Again", cause, action: "retry" }));

  const versioned = await api.pipeline({ stages: [{ name: "a" }] });
  const migrate = { from: "1", patch: [{ op: "move", from: "/firm", path: "/company" }] };
  const old = [
    await api.start({ pipeline: versioned, payload: { firm: 1 } }),
    await api.start({ pipeline: versioned }),
  ];
  await api.must(201, api.put(`/pipelines/${versioned}/versions/0`, { stages: [{ name: "a" }], migrate }));
  for (const id of old) await api.post(`/sessions/${id}/migrate`, { to: "0", expected_seq: 0 });

  await api.start({ session_id: "large" });
  await api.pass("large", "a", { text: "😀".repeat(300_000) });
  await api.pass("large", "b", { more: "é".repeat(800_000), text: "" });
  await api.pass("large", "c", { more: "😀".repeat(500_000) });
  await api.pass("large", "d", { more: "é".repeat(1_100_000), text: "😀" });
  return { pipeline, versioned, review_id, effect_key };
}

describeWithPostgres("export and import", () => {
  const from = useServer(freshEmbeddedDatabase);
  const to = useServer(() => freshServerDatabase(), { HOLDSHORT_MAX_REQUEST_MB: "1" });
  const spare = useServer(() => freshServerDatabase());
  let made: Awaited<ReturnType<typeof fill>>;
  let exported: string;
  const importInto = (api, input) => runCli(["import", "-", "--url", api.url()], { input });
  const restore = (records, format = EXPORT_FORMAT) =>
    spare.post("/restores/one", { format, text: records.map((record) => JSON.stringify(record)).join("\n") });
  function sessionOf(id, text = exported) {
    const all = recordsOf(text);
    const rest = all.slice(all.findIndex((record) => record.type === "session" && record.session_id === id));
    return rest.slice(0, rest.findIndex(({ type }) => type === "session_end") + 1);
  }

  beforeAll(async () => {
    made = await fill(from);
    const result = await runCli(["export", "--url", from.url()]);
    expect(result.code, result.stderr).toBe(0);
    exported = result.stdout;
  });

  test("everything goes from the embedded database to a server, which reads the same", async () => {
    expect(await rows(from, "SELECT DISTINCT kind FROM entries ORDER BY 1")).toHaveLength(12);
    expect(await rows(from, "SELECT DISTINCT kind FROM reviews ORDER BY 1")).toHaveLength(8);
    await rows(
      to,
      `INSERT INTO destinations VALUES ('d', 'slack', 'd', 'http://127.0.0.1:1/', NULL,
        '{review.opened,review.decided,session.ended}', '{}', 0, true, NULL, now())`,
    );
    const file = join(emptyFolder(), "export.jsonl.gz");
    writeFileSync(file, gzipSync(`\uFEFF${exported.replaceAll("\n", "\r\n")}`));
    const result = await runCli(["import", file, "--url", to.url()]);
    expect(result.code, result.stderr).toBe(0);
    expect(await rows(to, "SELECT * FROM outbox")).toEqual([]);
    await rows(to, "DELETE FROM destinations");

    const paths = [
      "/sessions",
      "/reviews",
      "/marks",
      "/spot-checks",
      "/saved-fixes",
      `/pipelines/${made.versioned}/versions`,
    ];
    for (const { session_id } of await from.all("/sessions?limit=200"))
      for (const part of ["", "/entries", "/comments", "/delegations", "/external-ids"])
        paths.push(`/sessions/${session_id}${part}`);
    for (const { review_id } of await rows(from, "SELECT review_id FROM reviews"))
      paths.push(`/reviews/${review_id}`, `/reviews/${review_id}/comments`);
    for (const path of paths) expect(await to.read(path), path).toEqual(await from.read(path));
    for (const table of ["entries", "reviews", "sessions"]) {
      const sql = `SELECT (to_jsonb(t) - 'search_stale' - 'search_version' - 'about')::text AS row FROM ${table} t`;
      const [here, there] = [await rows(from, sql), await rows(to, sql)].map((all) => all.map(({ row }) => row).sort());
      expect(there, table).toEqual(here);
    }
    expect(await rows(to, "SELECT seq FROM snapshots")).not.toEqual([]);
    const audit = await to.all("/audit?limit=200");
    expect(audit.filter(({ action }) => action !== "data.imported")).toEqual(await from.all("/audit?limit=200"));
    expect(audit.map(({ action }) => action)).toEqual(expect.arrayContaining(["data.exported", "data.imported"]));
    expect((await runCli(["verify", "--url", to.url()])).stdout).toContain("all sound");
  });

  test("a waiting session resumes with its effect key, and a repeated request is still known", async () => {
    await to.decided(made.review_id, "retry");
    expect(made.effect_key).toBeTruthy();
    expect((await lease(to, made.pipeline)).effect_key).toBe(made.effect_key);
    const again = await to.post("/sessions/plain/steps", `{"agent":"a","status":"passed","output":${ODD}}`, KEY);
    expect(again.body.seq).toBe(1);
  });

  test("a second import adds nothing, and leaves a diverged session alone", async () => {
    await from.pass("plain", "here");
    await to.pass("plain", "there");
    const counts = "SELECT (SELECT count(*) FROM entries) AS entries, (SELECT count(*) FROM audit_events) AS audit";
    const before = await rows(to, counts);
    const newer = await (await fetch(`${from.url()}/api/v1/export`)).text();
    const second = await importInto(to, exported);
    expect([second.code, second.stdout]).toEqual([0, expect.stringContaining("Restored 0 sessions and 0 other")]);
    const text = sessionOf("plain", newer).map((record) => JSON.stringify(record));
    const diverged = await to.must(200, to.post("/restores/a", { format: EXPORT_FORMAT, text: text.join("\n") }));
    expect(diverged.problems).toEqual([expect.stringMatching(/^session plain was left out: its history here/)]);
    expect(await rows(to, counts)).toEqual(before);
  });

  test("a session that was changed or lacks a record leaves no trace", async () => {
    const whole = sessionOf("plain");
    const changed = whole.map((record) => ({ ...record, body: record.body?.replace("by hand", "by luck") }));
    for (const [records, cause] of [
      [changed, /does not match its hash/],
      [whole.filter(({ type }) => type !== "comment"), /records are missing/],
      [whole.slice(0, -1), /records are missing/],
      [whole.with(1, { type: "entry" }), /has a bad body/],
    ]) {
      expect(await spare.must(200, restore(records))).toMatchObject({
        sessions: 0,
        problems: [expect.stringMatching(cause)],
      });
    }
    expect(await rows(spare, "SELECT session_id FROM sessions")).toEqual([]);
    expectProblem(await restore(whole, EXPORT_FORMAT + 1), 422, "invalid_request", ["/format"]);
    expect((await spare.must(200, restore(whole))).sessions).toBe(1);
  });

  test("a session that is written to during the export is as it stood at one moment", async () => {
    const id = await to.start({ session_id: "zz-busy" });
    const { review_id } = await to.fail(id, "a");
    let text = "";
    for await (const line of await exportEverything(to.runtime(), { actor: "admin-1", id: "admin-1" })) {
      text += line;
      if (!line.startsWith('{"type":"session","session_id":"zz-busy"')) continue;
      await to.decided(review_id, "retry");
      await to.fail(id, "a");
    }
    expect((await to.session(id)).seq).toBe(3);
    expect(sessionOf(id, text).filter(({ type }) => type === "review")).toMatchObject([{ review_id, decision: null }]);
    expect(await spare.must(200, restore(sessionOf(id, text)))).toMatchObject({ sessions: 1, problems: [] });
    expect(await spare.session(id)).toEqual(await to.session(id, 1));
  });

  test("both commands notice a cut-off export, and import refuses a newer format", async () => {
    const cut = exported.slice(0, exported.indexOf('{"type":"session_end"'));
    const broken = createServer((_, response) => response.end(cut));
    await new Promise((resolve) => broken.listen(0, "127.0.0.1", resolve));
    const [printed, read, newer] = await Promise.all([
      runCli(["export", "--url", `http://127.0.0.1:${broken.address().port}`]),
      importInto(spare, cut),
      importInto(spare, exported.replace(`"format":${EXPORT_FORMAT}`, '"format":99')),
    ]).finally(() => broken.close());
    expect([printed.code, printed.stderr]).toEqual([1, expect.stringContaining("cut off")]);
    expect([read.code, read.stderr]).toEqual([1, expect.stringContaining("cut off")]);
    expect([newer.code, newer.stderr]).toEqual([1, expect.stringContaining("has format 99")]);
    expect((await spare.get("/sessions/large")).status).toBe(404);
    expect(await rows(spare, "SELECT part FROM import_parts")).toEqual([]);
  });
});
