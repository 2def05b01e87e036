import pg from "pg";
import { beforeAll, expect, test } from "vitest";
import { MIGRATION_LOCK, readMigrations } from "../../server/db/migrate.ts";
import { type Api, apiAt } from "../support/api.ts";
import { describeWithPostgres, freshServerDatabase } from "../support/databases.ts";
import { queryOnce } from "../support/postgres-cluster.ts";
import { spawnServer } from "../support/process.ts";

const HOUR = 3_600_000;
const WAITING_FOR_LOCK = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'";

/** The zones are hours apart, so a minute is close enough. */
function expectFromNow(time: string, milliseconds = 0) {
  expect(time).toMatch(/Z$/);
  expect(Math.abs(Date.parse(time) - Date.now() - milliseconds), time).toBeLessThan(60_000);
}

describeWithPostgres("two replicas in Denver, on an empty database in Kolkata", () => {
  let url: string;
  let one: Api;
  let other: Api;

  beforeAll(async () => {
    ({ url } = await freshServerDatabase());
    await queryOnce(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET timezone = 'Asia/Kolkata'`);
    // Held until both have come to it, so that they do migrate at once.
    const barrier = new pg.Client(url);
    await barrier.connect();
    await barrier.query(`SELECT pg_advisory_lock(${MIGRATION_LOCK})`);
    const starting = [1, 2].map(() =>
      spawnServer({ location: { url }, args: ["--no-dashboard"], env: { TZ: "America/Denver" } }),
    );
    try {
      while ((await Promise.race([queryOnce(url, WAITING_FOR_LOCK), Promise.all(starting)])).length < 2)
        await barrier.query("SELECT pg_sleep(0.1)");
    } finally {
      await barrier.end();
    }
    [one, other] = (await Promise.all(starting)).map((server) => apiAt(() => server.url));
  });

  test("migrate it once between them, and both serve", async () => {
    const applied = await queryOnce(url, "SELECT name FROM holdshort_migrations ORDER BY name");
    expect(applied).toEqual(readMigrations().map(({ name }) => ({ name })));
    const id = await one.start();
    expect(await other.pass(id, "a")).toMatchObject({ seq: 1 });
  });

  test("give times that match the clock, and filter by them", async () => {
    const id = await one.start();
    const { review_id } = await one.fail(id, "a");
    const { created_at } = (await other.read(`/reviews?session_id=${id}`)).items[0];
    await other.decided(review_id, "retry");
    const [listed] = (await one.read("/sessions?limit=1")).items;
    const [stored] = await queryOnce(url, "SELECT created_at FROM sessions WHERE session_id = $1", [id]);
    const entries = (await one.entries(id)).map(({ timestamp }) => timestamp);
    for (const time of [created_at, listed.created_at, listed.updated_at, stored.created_at.toISOString(), ...entries])
      expectFromNow(time);

    const since = async (offset) =>
      (await other.read(`/sessions?since=${new Date(Date.now() + offset).toISOString()}`)).items;
    expect(await since(-HOUR)).toContainEqual(listed);
    expect(await since(HOUR)).toEqual([]);
  });

  test("guarantee 8: end the leases and pass the deadlines that are due, and no others", async () => {
    async function begin(milliseconds) {
      const pipeline = await one.pipeline({ stages: [{ name: "a" }] });
      const leased = await one.start({ pipeline });
      const lease = async (api, lease_ms) =>
        (await api.must(200, api.post("/leases", { worker: "w", pipeline, versions: ["1"], lease_ms }))).items;
      const [{ expires_at }] = await lease(one, milliseconds);
      expectFromNow(expires_at, milliseconds);
      const hold = { at: "before", deadline_ms: milliseconds, default: "reject" };
      const gated = await one.start({ pipeline: await one.pipeline({ stages: [{ name: "a", hold }] }) });
      return async () => [(await other.session(leased)).seq > 0, (await other.session(gated)).status];
    }
    const [late, soon] = [await begin(HOUR), await begin(500)];
    await expect.poll(soon).toEqual([true, "rejected"]);
    expect(await late()).toEqual([false, "waiting"]);
  });
});
