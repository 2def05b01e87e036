import pg from "pg";
import { StartupError } from "../../startup-error.ts";
import { type Connection, createPool } from "../pool.ts";
import { homeSchema } from "../schema.ts";
import { HintListener } from "./hint-listener.ts";
import { urlForSchema } from "./own-schema.ts";
import { parametersOf, waysToConnect, withParameters } from "./url.ts";
import { Watchdog } from "./watchdog.ts";

export interface ServerFacts {
  /** As `server_version_num`: 150004 is 15.4. */
  version: number;
  encoding: string;
}

const OLDEST_MAJOR_VERSION = 15;
const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;
const SILENCE_TIMEOUT_MS = 10_000;
const CHECK_URL = "Check DATABASE_URL, or unset it to use the embedded database.";
const CONNECTION = { keepAlive: true, keepAliveInitialDelayMillis: 10_000, fallback_application_name: "holdshort" };

export async function openServer(
  url: string,
  onError: (error: Error) => void,
  timeoutMs = SILENCE_TIMEOUT_MS,
): Promise<Connection> {
  const config = { ...CONNECTION, connectionString: await workingUrl(url) };
  const impatient = { ...config, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };

  const watchdog = new Watchdog(config, timeoutMs);
  const { Client } = watchdog;
  // The pool's timeout also covers waiting for a free connection, so it is the longer one.
  const pool = createPool(
    { ...config, Client, max: POOL_SIZE, connectionTimeoutMillis: 3 * CONNECT_TIMEOUT_MS },
    onError,
  );
  const hints = new HintListener(() => new Client(impatient), onError);
  return {
    pool,
    listen: (channel, onHint) => hints.listen(channel, onHint),
    async close(): Promise<void> {
      await Promise.all([hints.close(), pool.end()]).finally(() => watchdog.close());
    },
  };
}

export function refuseUnsupported({ version, encoding }: ServerFacts): void {
  const major = Math.floor(version / 10_000);
  if (major < OLDEST_MAJOR_VERSION) {
    throw new StartupError(`Holdshort needs Postgres ${OLDEST_MAJOR_VERSION} or later, and this server is ${major}.`);
  }
  if (encoding !== "UTF8") {
    throw new StartupError(
      `Holdshort needs a database encoded in UTF8, and this one is in ${encoding}. ` +
        "Create one with: CREATE DATABASE holdshort ENCODING 'UTF8' TEMPLATE template0",
    );
  }
}

function clientFor(connectionString: string): pg.Client {
  // The URL itself stays out of every message, because it may hold a password.
  const malformed =
    "DATABASE_URL is not a Postgres URL. Write it as postgres://user:password@host:5432/database, " +
    "with special characters in the password percent-encoded.";
  if (!/^postgres(ql)?:\/\//.test(connectionString)) throw new StartupError(malformed);
  try {
    return new pg.Client({ ...CONNECTION, connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw new StartupError(syscall ? `Cannot read a file that DATABASE_URL names: ${message}` : malformed);
  }
}

/** Settles, for as long as the process runs, whether connections use TLS and which schema they search. */
async function workingUrl(given: string): Promise<string> {
  // As in libpq, a Unix socket never has TLS.
  const isLocal = clientFor(withParameters(given, { sslmode: "disable", sslrootcert: "" })).host.startsWith("/");
  const ways = waysToConnect(isLocal ? withParameters(given, { sslmode: "disable" }) : given, process.env);
  const url = await onFirstThatConnects(ways, CHECK_URL, async (client, way) => {
    const { rows } = await client.query<ServerFacts>(
      "SELECT current_setting('server_version_num')::int AS version, current_setting('server_encoding') AS encoding",
    );
    refuseUnsupported(rows[0] as ServerFacts);
    return urlForSchema(client, way);
  });
  const { schema } = parametersOf(url);
  if (!schema) return url;
  const advice = `The role needs USAGE on the schema ${schema}. Behind a pooler it also needs: ALTER ROLE … SET search_path = ${pg.escapeIdentifier(schema)}`;
  if ((await onFirstThatConnects([url], advice, homeSchema)) === schema) return url;
  throw new StartupError(`Connections do not reach the schema that DATABASE_URL names. ${advice}`);
}

async function onFirstThatConnects<Result>(
  urls: string[],
  advice: string,
  ask: (client: pg.Client, url: string) => Promise<Result>,
  earlier: string[] = [],
): Promise<Result> {
  const [url = "", ...others] = urls;
  const client = clientFor(url);
  // The calls below reject with the same error.
  client.on("error", () => {});
  try {
    await client.connect();
    return await ask(client, url);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    // A host with several addresses fails with an AggregateError, which has a code but no message.
    const { message, code } = error as NodeJS.ErrnoException;
    const causes = [...new Set([...earlier, message || code || ""])];
    if (others.length > 0 && isAboutTls(error as Error)) return await onFirstThatConnects(others, advice, ask, causes);
    throw new StartupError(
      `Cannot connect to Postgres at ${client.host}:${client.port}: ${causes.join("; then ")}. ${advice}`,
    );
  } finally {
    await client.end();
  }
}

/** A passing fault, such as too many connections, must not leave the process without TLS. */
function isAboutTls(error: NodeJS.ErrnoException): boolean {
  // pg_hba.conf refuses with the first of these codes, and PgBouncer with the second.
  if (error instanceof pg.DatabaseError) return error.code === "28000" || error.code === "08P01";
  return /SSL|TLS|certificate/i.test(error.message) && error.code !== "ECONNRESET";
}
