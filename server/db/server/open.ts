import pg from "pg";
import { StartupError } from "../../startup-error.ts";
import { type Connection, createPool } from "../pool.ts";
import { HintListener } from "./hint-listener.ts";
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

export async function openServer(
  url: string,
  onError: (error: Error) => void,
  timeoutMs = SILENCE_TIMEOUT_MS,
): Promise<Connection> {
  const config: pg.ClientConfig = {
    connectionString: url,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    fallback_application_name: "holdshort",
  };
  const impatient = { ...config, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
  refuseUnsupported(await readFacts(clientFor(impatient)));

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

function clientFor(config: pg.ClientConfig): pg.Client {
  // The URL itself stays out of every message, because it may hold a password.
  const malformed =
    "DATABASE_URL is not a Postgres URL. Write it as postgres://user:password@host:5432/database, " +
    "with special characters in the password percent-encoded.";
  if (!/^postgres(ql)?:\/\//.test(config.connectionString ?? "")) throw new StartupError(malformed);
  try {
    return new pg.Client(config);
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw new StartupError(syscall ? `Cannot read a file that DATABASE_URL names: ${message}` : malformed);
  }
}

async function readFacts(client: pg.Client): Promise<ServerFacts> {
  // The calls below reject with the same error.
  client.on("error", () => {});
  try {
    await client.connect();
    const { rows } = await client.query<ServerFacts>(
      "SELECT current_setting('server_version_num')::int AS version, current_setting('server_encoding') AS encoding",
    );
    return rows[0] as ServerFacts;
  } catch (error) {
    // A host with several addresses fails with an AggregateError, which has a code but no message.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartupError(
      `Cannot connect to Postgres at ${client.host}:${client.port}: ${message || code}. ` +
        "Check DATABASE_URL, or unset it to use the embedded database.",
    );
  } finally {
    await client.end();
  }
}
