import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { bothDatabases, describeWithPostgres, freshServerDatabase } from "../../test/support/databases.ts";
import { packageRoot } from "../package-root.ts";
import { StartupError } from "../startup-error.ts";
import { type DatabaseLocation, openDatabase } from "./database.ts";
import { migrate, readMigrations } from "./migrate.ts";

async function open(location: DatabaseLocation) {
  const database = await openDatabase(location);
  onTestFinished(() => database.close());
  return database;
}

const SQL_TYPES: Record<string, string> = {
  String: "text",
  Int: "integer",
  BigInt: "bigint",
  Decimal: "numeric",
  Float: "double precision",
  Boolean: "boolean",
  Bytes: "bytea",
  Json: "jsonb",
  DateTime: "timestamp(3) without time zone",
};

/** Each column of schema.prisma, as "table.column type [not null]". */
function declaredColumns(): string[] {
  const schema = readFileSync(join(packageRoot(), "prisma/schema.prisma"), "utf8");
  const models = [...schema.matchAll(/^model (\w+) \{(.*?)^\}/gms)];
  return models.flatMap(([, model, body]) => {
    const table = /@@map\("(\w+)"\)/.exec(body)?.[1] ?? model;
    return [...body.matchAll(/^ +(\w+) +(\w+)(\[\]|\?)?(.*)$/gm)]
      .filter(([, , type]) => !models.some(([, name]) => name === type))
      .map(([, field, type, modifier, attributes]) => {
        const column = /@map\("(\w+)"\)/.exec(attributes)?.[1] ?? field;
        const precision = /@db\.Timestamptz\((\d)\)/.exec(attributes)?.[1];
        const plainType = /@db\.(SmallInt|Date)\b/.exec(attributes)?.[1].toLowerCase() ?? SQL_TYPES[type];
        const sqlType = precision ? `timestamp(${precision}) with time zone` : plainType;
        return `${table}.${column} ${sqlType}${modifier === "[]" ? "[]" : ""}${modifier === "?" ? "" : " not null"}`;
      });
  });
}

const COLUMNS = `
  SELECT format('%s.%s %s%s', relname, attname, format_type(atttypid, atttypmod),
                CASE WHEN attnotnull THEN ' not null' END) AS description
  FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
  WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relname <> 'holdshort_migrations'
    AND attnum > 0 AND NOT attisdropped`;

bothDatabases("migrations", (fresh) => {
  it("give the tables, columns, types and nullability of schema.prisma", async () => {
    const { pool } = await open(await fresh());
    const migrated = (await pool.query(COLUMNS)).rows.map((row) => row.description);
    expect(migrated).toContain("sessions.session_id text not null");
    expect(migrated.sort()).toEqual(declaredColumns().sort());
  });

  it("are applied once each, and all or none", async () => {
    const { pool } = await open(await fresh());
    const good = { name: "9001_good", sql: "CREATE TABLE added (id int)" };
    const bad = { name: "9002_bad", sql: "ALTER TABLE absent ADD id int" };

    await expect(migrate(pool, [...readMigrations(), good, bad])).rejects.toThrow(/9002_bad failed.*"absent"/);
    expect((await pool.query("SELECT to_regclass('added') AS found")).rows).toEqual([{ found: null }]);
    expect(await migrate(pool, [...readMigrations(), good])).toEqual(["9001_good"]);
    expect(await migrate(pool, [...readMigrations(), good])).toEqual([]);
  });

  it("leave a newer version's database untouched", async () => {
    const location = await fresh();
    const { pool, close } = await open(location);
    await migrate(pool, [...readMigrations(), { name: "9002_future", sql: "SELECT 1" }]);

    const pending = { name: "9001_pending", sql: "CREATE TABLE added (id int)" };
    await expect(migrate(pool, [...readMigrations(), pending])).rejects.toThrow(StartupError);
    expect((await pool.query("SELECT to_regclass('added') AS found")).rows).toEqual([{ found: null }]);
    await close();

    // Twice, to show that a refusal lets go of the data folder.
    await expect(openDatabase(location)).rejects.toThrow(/newer version.*9002_future/);
    await expect(openDatabase(location)).rejects.toThrow(/newer version.*9002_future/);
  });
});

describeWithPostgres("replicas that start together", () => {
  it("migrate an empty database once", async () => {
    const location = await freshServerDatabase();
    const [{ pool }] = await Promise.all(Array.from({ length: 8 }, () => open(location)));
    const { rows } = await pool.query("SELECT name FROM holdshort_migrations ORDER BY name");
    expect(rows).toEqual(readMigrations().map(({ name }) => ({ name })));
  });
});
