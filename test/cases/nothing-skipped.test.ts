import { expect, test } from "vitest";
import { createClient } from "../../sdk/index.ts";
import { positionAuditEvents } from "../../server/store/audit-log.ts";
import { CONTEXT, useServer } from "../support/api.ts";
import { describeWithPostgres, freshServerDatabase } from "../support/databases.ts";

describeWithPostgres("lists under concurrent writes (server)", () => {
  const api = useServer(() => freshServerDatabase());
  const pool = () => api.runtime().database.pool;
  const edit = (id, note) => api.must(200, api.change(id, { note, patch: [{ op: "add", path: "/a", value: note }] }));

  /** Stops a request inside its commit, once its audit row is written, until the function that is returned is called. */
  async function holdCommit(note, request) {
    await pool().query(`CREATE OR REPLACE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS
        $$ BEGIN PERFORM pg_advisory_xact_lock(9); RETURN NULL; END $$;
      CREATE OR REPLACE TRIGGER held AFTER INSERT ON audit_events FOR EACH ROW WHEN (NEW.why = '${note}') EXECUTE FUNCTION hold()`);
    const holder = await pool().connect();
    await holder.query("SELECT pg_advisory_lock(9)");
    const answer = request();
    const waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'";
    await expect.poll(async () => (await pool().query(waiting)).rowCount).toBe(1);
    return async () => {
      await holder.query("SELECT pg_advisory_unlock(9)");
      holder.release();
      await answer;
    };
  }

  /** Reads a list two at a time, and calls `meanwhile` with each page that has another after it. */
  async function walk(path, meanwhile) {
    const items = [];
    for (let cursor = "", n = 0; ; n += 1) {
      const page = await api.read(`${path}&limit=2&cursor=${cursor}`);
      items.push(...page.items);
      cursor = page.next_cursor;
      if (!cursor) return items;
      await meanwhile(n, page.items);
    }
  }

  test("guarantee 9, nothing skipped: the audit feed gives a row that commits late, which a reader by time misses", async () => {
    const client = createClient({ url: api.url() });
    const [slow, quick] = [await api.start(), await api.start()];
    const commit = await holdCommit("slow", () => edit(slow, "slow"));
    await edit(quick, "quick");
    await expect.poll(async () => (await client.audit.feed()).items).toMatchObject([{ why: "quick", position: 1 }]);
    const [{ at }] = (await client.audit.list()).items;
    await commit();
    for (const note of ["third", "fourth"]) await edit(quick, note);
    await Promise.all([1, 2, 3].map(() => positionAuditEvents(pool())));

    expect((await client.audit.list({ since: at })).items.map(({ why }) => why)).toEqual(["fourth", "third", "quick"]);
    const rest = async () => (await api.all("/audit/feed?after=1&limit=2")).map(({ position, why }) => [position, why]);
    await expect.poll(rest).toEqual([
      [2, "slow"],
      [3, "third"],
      [4, "fourth"],
    ]);
  });

  test("guarantee 9: a session's entries and its event stream wait for a held commit, and pass over nothing", async () => {
    const id = await api.start();
    await api.pass(id, "a", { n: 1 });
    const events = async (headers, query = "") => {
      const { text } = await api.call("GET", `/sessions/${id}/ag-ui?timeout=0${query}`, undefined, headers);
      return [...text.matchAll(/^id: (.*)\ndata: (.*)$/gm)].map(([, id, data]) => ({ id, ...JSON.parse(data) }));
    };
    const commit = await holdCommit("held", () => edit(id, "held"));
    const later = api.pass(id, "b", { n: 2 }, { done: true });
    const before = await events({}, "&from=0");
    const page = await api.read(`/sessions/${id}/entries?limit=1`);
    expect((await api.entries(id)).map(({ seq }) => seq)).toEqual([0, 1]);
    await commit();
    await later;

    const rest = await api.read(`/sessions/${id}/entries?cursor=${page.next_cursor}`);
    expect(rest.items.map(({ kind }) => kind)).toEqual(["step", "edit", "step"]);
    const resumed = await events({ "last-event-id": before.at(-1).id });
    expect(resumed.filter(({ type }) => type === "STATE_DELTA")).toHaveLength(2);
    expect([...before, ...resumed]).toEqual(await events({}, "&from=0"));
  });

  test("guarantee 9: a review whose priority jumps behind the cursor is still listed", async () => {
    const pipeline = await api.pipeline({ stages: [{ name: "a" }] });
    const ids = [];
    for (let n = 0; n < 9; n += 1) ids.push((await api.fail(await api.start({ pipeline }), "a")).review_id);
    const raise = (review_ids, priority) => api.must(200, api.post("/triage", { review_ids, priority }));
    const listed = await walk(`/reviews?status=open&pipeline=${pipeline}`, async (n) => {
      // More of them than fit on a page; then the last that was still ahead.
      if (n === 0) await raise(ids.slice(5, 8), "urgent");
      if (n === 2) await raise([ids[8]], "high");
    });
    expect(listed.map(({ review_id }) => review_id).sort()).toEqual(ids.toSorted());
  });

  test("guarantee 9: no cause is passed over when earlier ones are mended and later ones grow", async () => {
    const names = ["a", "b", "c", "d", "e", "f"];
    const pipeline = await api.pipeline({ stages: [{ name: "s" }] });
    const fail = async (name) => api.fail(await api.start({ pipeline }), "s", `${name}${name} broke`);
    for (const name of names) await fail(name);
    const causes = await api.all(`/causes?pipeline=${pipeline}`);
    expect(causes).toHaveLength(6);
    const listed = await walk(`/causes?pipeline=${pipeline}`, async (n, page) => {
      for (const { cause } of page) await api.must(200, api.post("/fixes", { cause, action: "reject" }));
      if (n === 0) await fail(names.find((name) => causes[5].title.includes(`${name}${name} broke`)));
    });
    expect(listed.map(({ cause }) => cause)).toEqual(causes.map(({ cause }) => cause));
    expect(listed[5].count).toBe(2);
  });

  test("guarantee 9: a list by time gives each row that it began with once, though times tie and rows arrive", async () => {
    const user_context = { ...CONTEXT, user_id: "walker" };
    const talked = await api.start();
    const target = { kind: "webhook", name: "own", target: `${api.url()}/readyz`, events: ["review.decided"] };
    await api.must(200, api.put("/settings/allowed-targets", { allowed: ["127.0.0.1"] }));
    await api.must(201, api.post("/destinations", target));
    async function addOfEach() {
      const id = await api.start({ user_context, timestamp: "2026-01-01T00:00:00Z" });
      await api.decided((await api.fail(id, "a")).review_id, "retry");
      await api.must(201, api.post(`/sessions/${talked}/comments`, { text: id }));
    }
    for (let n = 0; n < 5; n += 1) await addOfEach();

    for (const [path, key] of [
      ["/sessions?user_id=walker", "session_id"],
      ["/reviews?q=walker", "review_id"],
      ["/reviews?q=walker&status=decided", "review_id"],
      ["/audit?action=review.decided", "audit_id"],
      [`/sessions/${talked}/comments?`, "comment_id"],
      ["/deliveries?", "delivery_id"],
    ]) {
      const began = (await api.all(`${path}&limit=200`)).map((row) => row[key]);
      const listed = (await walk(path, (n) => n < 2 && addOfEach())).map((row) => row[key]);
      expect(began.length, path).toBeGreaterThan(4);
      expect(
        listed.filter((id) => began.includes(id)),
        path,
      ).toEqual(began);
    }
  });
});
