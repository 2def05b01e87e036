import { request } from "node:http";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { createKey } from "../../../server/access/keys/keys.ts";
import { SYSTEM } from "../../../server/caller.ts";
import { Admission } from "../../../server/http/admission.ts";
import { readSettings } from "../../../server/settings.ts";
import { startServer } from "../../../server/start.ts";
import { CONTEXT } from "../../support/api.ts";
import { describeWithPostgres, freshServerDatabase } from "../../support/databases.ts";
import { withKey } from "../../support/keys.ts";

const ROOM = 50;
const SHARE = 40;
const times = (count, make) => Array.from({ length: count }, make);

test.each([
  ["requests", () => {}, [80, 16, 3]],
  ["batches", (ticket) => ticket.countAs(10), [8, 1, 1]],
  ["long polls", (ticket) => ticket.countAsWaiting(), [80, 16, 3]],
  ["bodies", (ticket) => ticket.holdBytes(100), [8, 1, 1]],
])("callers that take all the %s they can leave room for the next", (_room, use, shares) => {
  function fill(admission, holder) {
    for (let held = 0; ; held++) {
      let ticket: ReturnType<Admission["admit"]> | undefined;
      try {
        ticket = admission.admit({}, holder);
        use(ticket);
      } catch (error) {
        expect(error.code).toBe("overloaded");
        ticket?.end();
        return held;
      }
    }
  }
  const idle = () => new Admission({ requests: 100, waiting: 100, bodyBytes: 2000 });
  const shared = idle();
  expect(["a", "b", "c"].map((holder) => fill(shared, holder))).toEqual(shares);
  expect(fill(idle(), undefined)).toBe(shares[0] * 1.25);
});

describeWithPostgres("a server with keys", () => {
  let server: Awaited<ReturnType<typeof startServer>>;
  let [greedy, other] = [];
  beforeAll(async () => {
    const settings = readSettings({ HOLDSHORT_LOG_LEVEL: "warn", HOLDSHORT_MAX_REQUESTS: String(ROOM) });
    server = await startServer({ location: await freshServerDatabase(), port: 0, auth: true, settings });
    const holder = async (name) =>
      withKey(server.url, (await createKey(server.runtime, SYSTEM, { name, role: "admin" })).key);
    [greedy, other] = [await holder("greedy"), await holder("other")];
    await other.made("/sessions", { session_id: "s", user_context: CONTEXT, payload: {} });
    await greedy.read("/sessions/s");
  });
  afterAll(() => server.close());
  const step = () => other.made("/sessions/s/steps", { agent: "a", status: "passed" });
  const open = [];
  afterEach(() => {
    for (const sent of open.splice(0)) sent.destroy();
  });

  test("one key's slow reads do not hold up another's step, and are all answered", async () => {
    const lock = await server.runtime.database.pool.connect();
    await lock.query("BEGIN; LOCK comments");
    const reads = Promise.all(times(30, () => greedy.read("/sessions/s/comments")));
    try {
      const blocked = "SELECT FROM pg_locks WHERE relation = 'comments'::regclass AND NOT granted";
      await expect.poll(async () => (await lock.query(blocked)).rowCount).toBeGreaterThanOrEqual(6);
      await step();
    } finally {
      await lock.query("COMMIT");
      lock.release();
    }
    expect(await reads).toHaveLength(30);
  });

  test("a key's long polls do not hold up its other reads", async () => {
    const { seq } = await other.read("/sessions/s");
    const waits = Promise.all(times(12, () => greedy.read(`/sessions/s/wait?after_seq=${seq}`)));
    await greedy.read("/sessions/s");
    await step();
    expect((await waits).map((session) => session.seq)).toEqual(times(12, () => seq + 1));
  });

  test("one key that sends all the requests that there is room for, on every road, keeps out only itself", async () => {
    const roads = ["/api/v1/steps", "/api/trpc/sessions.change", "/mcp"];
    const statuses = [];
    for (let sent = 0; sent < ROOM; sent++) {
      const begun = request(server.url + roads[sent % 3], { method: "POST", headers: greedy.headers, agent: false });
      begun.on("error", () => {}).on("response", ({ statusCode }) => statuses.push(statusCode));
      begun.write("{");
      open.push(begun);
    }
    await expect.poll(() => statuses).toEqual(times(ROOM - SHARE, () => 503));
    expect((await greedy.get("/sessions/s")).body.detail).toContain("your share");
    await step();
    expect((await withKey(server.url).get("/sessions/s")).status).toBe(401);
  });
});
