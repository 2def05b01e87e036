import { randomBytes } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { changingPeople } from "../server/access/people.ts";
import { openDatabase } from "../server/db/database.ts";
import { hintChannel, sendHint } from "../server/db/hints.ts";
import { readSettings } from "../server/settings.ts";
import { startServer } from "../server/start.ts";
import { apiAt } from "./support/api.ts";
import { describeWithPostgres, freshServerDatabase } from "./support/databases.ts";
import { queryOnce } from "./support/postgres-cluster.ts";

/** A database with nothing in it, and roles that last as long as the test. */
async function emptyDatabase() {
  const { url } = await freshServerDatabase("TEMPLATE template0");
  const sql = (query) => queryOnce(url, query);
  async function role(grants) {
    const name = `holdshort_${randomBytes(6).toString("hex")}`;
    const database = new URL(url).pathname.slice(1);
    await sql(
      `CREATE ROLE ${name} LOGIN PASSWORD '${name}'; ${grants.replaceAll("$role", name).replaceAll("$database", database)}`,
    );
    onTestFinished(async () => void (await sql(`DROP OWNED BY ${name} CASCADE; DROP ROLE ${name}`)));
    return { name, url: Object.assign(new URL(url), { username: name, password: name }).href };
  }
  const homes = async () =>
    (await sql("SELECT schemaname FROM pg_tables WHERE tablename = 'sessions' ORDER BY 1")).map(
      (row) => row.schemaname,
    );
  return { url, sql, role, homes };
}

const inSchema = (url, schema) => `${url}${url.includes("?") ? "&" : "?"}schema=${encodeURIComponent(schema)}`;

/** Goes through plain SQL, Prisma, the database's functions and search. `only` must be all that it then holds. */
async function serveOneRun(url, only) {
  const server = await startServer({
    location: { url },
    port: 0,
    settings: readSettings({ HOLDSHORT_LOG_LEVEL: "error" }),
  });
  onTestFinished(server.close);
  const api = apiAt(() => server.url);
  await api.start({ session_id: only, pipeline: await api.pipeline({ stages: [{ name: "send" }] }) });
  await api.fail(only, "send", "the printer is on fire");
  const found = await api.all("/reviews?q=printer");
  expect(found.map(({ session_id }) => session_id)).toEqual([only]);
  await api.must(200, api.post("/triage", { review_ids: [found[0].review_id], priority: "high" }));
  await api.decided(found[0].review_id, "retry");
  expect(await api.all("/sessions?")).toMatchObject([{ session_id: only, status: "running" }]);
  expect(await api.all("/audit?action=review.decided")).toHaveLength(1);
  return server.runtime;
}

describeWithPostgres("schemas", () => {
  test("roles with schemas of their own share a database", async () => {
    const { url, role, homes } = await emptyDatabase();
    const first = await role("CREATE SCHEMA AUTHORIZATION $role; GRANT CREATE ON DATABASE $database TO $role");
    await serveOneRun(first.url, "first");
    await serveOneRun(url, "public");
    const second = await role(
      "CREATE SCHEMA AUTHORIZATION $role; GRANT SELECT ON ALL TABLES IN SCHEMA public TO $role",
    );
    await serveOneRun(second.url, "second");
    expect(await homes()).toEqual([first.name, second.name, "public"].sort());
  });

  test("two named in URLs have their own data, hints and locks, with pg_trgm off the search path", async () => {
    const { url, sql, homes } = await emptyDatabase();
    await sql('CREATE SCHEMA "Add-ons"; CREATE EXTENSION pg_trgm SCHEMA "Add-ons"');
    const [one, replica] = await Promise.all([
      serveOneRun(inSchema(url, "hs"), "one"),
      openDatabase({ url: inSchema(url, "hs") }),
    ]);
    onTestFinished(replica.close);
    const other = await serveOneRun(`${inSchema(url, "Team B")}&options=-c%20lock_timeout%3D5s`, "other");
    expect((await homes()).sort()).toEqual(["Team B", "hs"]);
    expect((await other.database.pool.query("SHOW lock_timeout")).rows).toEqual([{ lock_timeout: "5s" }]);

    const heard = [];
    replica.listen(hintChannel(replica.schema), (hint) => heard.push(hint));
    await expect.poll(() => heard).toContain("");
    await sendHint(other.database, "from the other");
    await sendHint(one.database, "from its own");
    await expect.poll(() => heard).toContain("from its own");
    expect(heard).not.toContain("from the other");
    expect(await changingPeople(one, () => changingPeople(other, async () => "both held"))).toBe("both held");
  });

  test("what is stored in public is not left behind", async () => {
    const { url, sql, homes } = await emptyDatabase();
    await (await openDatabase({ url })).close();
    await sql("CREATE SCHEMA AUTHORIZATION CURRENT_USER");
    await serveOneRun(url, "stays");
    await sql("DELETE FROM holdshort_migrations WHERE name >= '0019'");
    await expect(openDatabase({ url: inSchema(url, "hs") })).rejects.toThrow("keeps its data in the schema public");
    expect(await homes()).toEqual(["public"]);
  });

  test("a missing right is named", async () => {
    const { sql, role } = await emptyDatabase();
    const { url } = await role("CREATE SCHEMA AUTHORIZATION $role; CREATE SCHEMA closed");
    await expect(openDatabase({ url: inSchema(url, "hs") })).rejects.toThrow(
      /schema hs does not exist.*permission denied/,
    );
    await expect(openDatabase({ url: inSchema(url, "closed") })).rejects.toThrow("needs USAGE on the schema closed");
    await expect(openDatabase({ url })).rejects.toThrow(/Installing pg_trgm failed: permission denied/);
    await sql("CREATE EXTENSION pg_trgm SCHEMA closed");
    await expect(openDatabase({ url })).rejects.toThrow("pg_trgm is in the schema closed. Grant this role USAGE");
  });
});
