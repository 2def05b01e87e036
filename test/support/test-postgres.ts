import pg from "pg";
import { migrate } from "../../server/db/migrate.ts";
import { createDatabase, queryOnce, startCluster } from "./postgres-cluster.ts";
import { findPostgres } from "./programs.ts";

export interface TestPostgres {
  /** A server on which tests may create databases. */
  url: string;
  /** The name of a migrated database on it, to which nobody connects. */
  template: string;
}

// The time zone is an odd one, so that any code which assumes UTC fails.
const SETTINGS = { fsync: "off", full_page_writes: "off", max_connections: "300", timezone: "Asia/Kathmandu" };

const nameOf = ({ url }: { url: string }) => new URL(url).pathname.slice(1);

/** The server at TEST_DATABASE_URL, or else a throwaway one. Gives nothing where Postgres is not installed. */
export async function openTestPostgres(): Promise<{ postgres: TestPostgres; close(): Promise<void> } | undefined> {
  const given = process.env.TEST_DATABASE_URL;
  const cluster = !given && findPostgres() ? await startCluster(SETTINGS) : undefined;
  const url = given || cluster?.url;
  if (!url) return undefined;

  const template = await createDatabase(url);
  const pool = new pg.Pool({ connectionString: template.url });
  await migrate(pool).finally(() => pool.end());
  return {
    postgres: { url, template: nameOf(template) },
    close: () => (cluster ? cluster.stop() : dropDatabase(url, template)),
  };
}

export function copyTemplate({ url, template }: TestPostgres): Promise<{ url: string }> {
  return createDatabase(url, `TEMPLATE ${template} STRATEGY FILE_COPY`);
}

export async function dropDatabase(serverUrl: string, database: { url: string }): Promise<void> {
  await queryOnce(serverUrl, `DROP DATABASE ${nameOf(database)} WITH (FORCE)`);
}
