import { afterAll, beforeAll, expect, test } from "vitest";
import { atOnce } from "../../../core/masking/pieces.ts";
import { Place } from "../../../core/masking/places.ts";
import { payload } from "../../../core/protocol/common.ts";
import { masked, Vault } from "../../../server/masking/vault.ts";
import { storeVaults } from "../../../server/masking/vault-sql.ts";
import { indexSessions } from "../../../server/search/indexing.ts";
import { type RunningServer, startServer } from "../../../server/start.ts";
import { apiAt } from "../../support/api.ts";
import { costOf } from "../../support/cost.ts";
import { anyDatabase } from "../../support/databases.ts";

let server: RunningServer;
let asOperator: { authorization: string };
const api = apiAt(() => server.url);
const query = async (sql, values?) => (await server.runtime.database.pool.query(sql, values)).rows;
const shown = async (path) => JSON.stringify(await api.must(200, api.call("GET", path, undefined, asOperator)));
const forget = (...ids) => ids.map((id) => server.runtime.vaults.forget(id));
const about = (table, { statements }) => statements.filter((sql) => new RegExp(`(FROM|INTO) ${table}\\b`).test(sql));
/** Without the look-up of a key and the hints to replicas, which go by the clock. */
const asked = ({ statements }) => statements.filter((sql) => !/api_keys/.test(sql));
async function index() {
  while (await indexSessions(server.runtime, 0));
}

/** Its secret is left only in its history, and a later step quotes it. */
async function quoting(secret, { bytes = 0, key = "password", ...more } = {}) {
  const id = await api.start({ payload: { [key]: secret, text: "word ".repeat(bytes / 5) }, ...more });
  await api.pass(id, "a", { [key]: null, text: `It was ${secret} once` });
  return id;
}

afterAll(() => server.close());
beforeAll(async () => {
  // With no background jobs, every statement is the request's own.
  server = await startServer({ location: await anyDatabase(), port: 0, forCommand: true });
  asOperator = { authorization: `Bearer ${(await api.must(201, api.post("/keys", { role: "operator" }))).key}` };
});

test("a process that has not seen a page of sessions reads what was stored of them, and their newer entries", async () => {
  const ids = await Promise.all([1, 2, 3, 4, 5, 6].map((n) => quoting(`Zq${n}-old-value`, { bytes: 50_000 })));
  const indexing = await costOf(() => server.runtime.vaults.of(ids));
  expect([about("entries", indexing).length, about("vaults", indexing).length]).toEqual([1, 1]);
  await index();
  for (const id of ids) await api.pass(id, "a", { token: "Zq7-newer-0value", note: "Sent Zq7-newer-0value" });
  await api.pass(ids[0], "a", { token: null });
  forget(...ids);
  const cold = await costOf(() => server.runtime.vaults.of(ids));
  expect(asked(cold)).toHaveLength(3);
  expect(cold.bytes).toBeLessThan(10_000);
  expect(await shown(`/sessions/${ids[0]}`)).not.toMatch(/Zq\d/);
  expect(asked(await costOf(() => server.runtime.vaults.of(ids)))).toHaveLength(1);
});

test("a stored vault knows which list awaits a secret, which is then masked as a quote and as a key", async () => {
  const secret = "Zq1vK83mwPx7Lr";
  const id = await api.start({ payload: { args: ["mysql"], seen: {} } });
  const step = (...patch) => api.must(201, api.post(`/sessions/${id}/steps`, { agent: "a", status: "passed", patch }));
  await step({ op: "add", path: "/args/-", value: "--password" });
  await index();
  forget(id);
  await step({ op: "add", path: "/args/-", value: secret });
  await step({ op: "remove", path: "/args" }, { op: "add", path: `/seen/${secret}`, value: 1 });
  const { review_id } = await api.fail(id, "a", `Refused ${secret}`);
  for (const path of ["", "?at=3", "/entries", "/diff?from=0&to=3", "/export", "/blame?path=/payload/seen"])
    expect(await shown(`/sessions/${id}${path}`), path).not.toMatch(/Zq\d/);

  const [mask] = Object.keys(JSON.parse(await shown(`/sessions/${id}`)).payload.seen);
  const patch = [
    { op: "replace", path: "/seen", value: { [mask]: 2, other: 1 } },
    { op: "replace", path: `/seen/${mask}`, value: 3 },
  ];
  const decision = { action: "retry", expected_seq: 4, patch };
  await api.must(200, api.call("POST", `/reviews/${review_id}/decision`, decision, asOperator));
  expect((await api.read(`/sessions/${id}`)).payload.seen).toEqual({ [secret]: 3, other: 1 });
});

test("callers share one read of a long history, and store it for the next process", async () => {
  const id = await quoting("Zq1-old-value", { bytes: 300_000 });
  const read = () => costOf(() => Promise.all(Array.from({ length: 20 }, () => server.runtime.vaults.ofOne(id))));
  expect((await read()).bytes).toBeLessThan(400_000);
  forget(id);
  expect((await read()).bytes).toBeLessThan(10_000);
  expect(await shown(`/sessions/${id}`)).not.toMatch(/Zq\d/);
});

test("masking adds one statement to the read of a review or of the queue", async () => {
  const { review_id } = await api.fail(await quoting("Zq1-old-value"), "a", "Refused Zq1-old-value");
  for (const path of [`/reviews/${review_id}`, "/reviews"]) {
    expect(await shown(path)).not.toMatch(/Zq\d/);
    const [plain, withMasks] = [await costOf(() => api.read(path)), await costOf(() => shown(path))];
    expect(about("masking_changes", withMasks).length).toBe(1);
    expect(asked(withMasks), path).toHaveLength(asked(plain).length + 1);
  }
});

test("what was stored under other rules or detectors is learned again, and no other session is", async () => {
  const pipeline = await api.pipeline({ stages: [{ name: "a" }] });
  const [id, other] = [
    await quoting("Zq1-card", { key: "card", pipeline }),
    await quoting("Zq2-old", { bytes: 50_000 }),
  ];
  await index();
  const rows = () =>
    query("SELECT * FROM vaults WHERE session_id = ANY ($1) ORDER BY session_id = $2", [[id, other], id]);
  const before = await rows();
  await api.must(
    201,
    api.put(`/pipelines/${pipeline}/versions/2`, { sensitive: ["/payload/card"], stages: [{ name: "a" }] }),
  );
  forget(id, other);
  expect(asked(await costOf(() => server.runtime.vaults.of([id, other])))).toHaveLength(2);
  expect(await shown(`/sessions/${id}`)).not.toMatch(/Zq\d/);
  expect((await rows())[0]).toEqual(before[0]);

  await query("UPDATE vaults SET rules = 'older', secrets = NULL WHERE session_id = $1", [other]);
  forget(other);
  expect(await shown(`/sessions/${other}`)).not.toMatch(/Zq\d/);
  expect((await rows())[0]).toEqual(before[0]);
});

test("a fork is masked by what its source held until then, and stores none of it", async () => {
  const source = await api.start({ payload: { password: "Zq1-old-value" } });
  await api.pass(source, "a", { password: null });
  const fork = (await api.must(201, api.post(`/sessions/${source}/fork`, { at: 1 }))).session_id;
  await api.pass(source, "a", { password: "later-value-7" });
  await api.pass(fork, "a", { text: "Zq1-old-value and later-value-7" });
  await index();
  forget(source, fork);
  expect(await shown(`/sessions/${fork}`)).toMatch(/"\[masked:\w+\] and later-value-7"/);
  expect(await query("SELECT secrets FROM vaults WHERE session_id = $1", [fork])).toEqual([{ secrets: null }]);
});

test("a session that takes a removed one's id gets none of its secrets, and loses none of its own", async () => {
  for (const steps of [0, 1, 3]) {
    const session_id = await quoting("Zq1-removed", { session_id: `taken-${steps}` });
    await api.pass(session_id, "a");
    const old = await server.runtime.vaults.ofOne(session_id);
    await query("DELETE FROM sessions WHERE session_id = $1", [session_id]);
    await quoting("Zq2-new-value", { session_id });
    for (let step = 0; step < steps; step += 1) await api.pass(session_id, "a");
    await storeVaults(server.runtime.database.pool, [[session_id, old]]);
    expect(await query("SELECT FROM vaults WHERE session_id = $1", [session_id])).toEqual([]);
    expect(await shown(`/sessions/${session_id}`)).not.toMatch(/Zq\d/);
  }
});

test("text that quotes a late secret is masked again, though another process learned the secret", async () => {
  const id = await api.start();
  const { review_id } = await api.open(id, { kind: "question", title: "Use Zq1-late-value?" });
  await api.decided(review_id, "approve");
  await api.pass(id, "a", { password: "Zq1-late-value", text: "word ".repeat(50_000) });
  await shown(`/sessions/${id}`);
  forget(id);
  await index();
  expect(await query("SELECT title FROM reviews WHERE review_id = $1", [review_id])).toEqual([
    { title: "Use [masked]?" },
  ]);
  expect(await query("SELECT late FROM vaults WHERE session_id = $1", [id])).toEqual([{ late: 0 }]);
});

test("a large answer is masked in pieces, and what has not changed is not gone over again", () => {
  const vault = new Vault(Place.envelope({ paths: [], keys: [] }));
  const messages = Array.from({ length: 1000 }, (_, n) => ({ content: `${n} ${"word ".repeat(200)}` }));
  const pieces = (value) => [...masked(payload, value, () => vault)].length;
  expect(pieces({ text: JSON.stringify(messages).replaceAll("word", "\\n") })).toBeGreaterThan(10);
  expect(pieces({ messages })).toBeGreaterThan(15);
  expect(pieces({ messages: [...messages, { content: "One more" }] })).toBeLessThan(3);
});

test("a secret that only one answer holds is masked in it, while another answer is half way through the same data", () => {
  const vault = new Vault(Place.envelope({ paths: [], keys: [] }));
  const words = "word ".repeat(20_000);
  const answer = { held: { password: "Zq1-passing", words }, quote: "It is Zq1-passing", words: [words] };
  const first = masked(payload, answer, () => vault);
  expect([first.next().done, first.next().done]).toEqual([false, false]);
  expect(JSON.stringify(atOnce(masked(payload, answer, () => vault)))).not.toMatch(/Zq\d/);
});
