import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { openEmbedded } from "./embedded/open.ts";
import { PrismaClient } from "./generated/client.ts";
import { migrate } from "./migrate.ts";
import { homeSchema } from "./schema.ts";
import { openServer } from "./server/open.ts";

export type DatabaseLocation = { url: string } | { dataDir: string } | { memory: true };

export interface Database {
  kind: "server" | "embedded";
  /** The one that holds the tables. */
  schema: string;
  /** Has a single connection when embedded: while holding a client, never wait for another. */
  pool: pg.Pool;
  /** Runs on `pool`. */
  prisma: PrismaClient;
  /**
   * Receives other replicas' hints. `onHint("")` follows every connect and reconnect, since hints sent
   * in between are lost. Does nothing when embedded.
   */
  listen(channel: string, onHint: (payload: string) => void): void;
  close(): Promise<void>;
}

export interface DatabaseOptions {
  /** Told of failures that belong to no query, such as a dropped idle connection. */
  onError?: (error: Error) => void;
  /** How long a server may stay silent before it counts as away. */
  timeoutMs?: number;
}

// Prisma's defaults of 2 s and 5 s would fail transactions that merely queue behind a large write.
const TRANSACTION_OPTIONS = { maxWait: 30_000, timeout: 60_000 };

/** Connects and migrates. Throws a `StartupError` for whatever the user can put right. */
export async function openDatabase(location: DatabaseLocation, options: DatabaseOptions = {}): Promise<Database> {
  const onError = options.onError ?? ((): void => {});
  const connection =
    "url" in location
      ? await openServer(location.url, onError, options.timeoutMs)
      : await openEmbedded("dataDir" in location ? location.dataDir : undefined, onError);
  let schema: string;
  try {
    await migrate(connection.pool);
    schema = await homeSchema(connection.pool);
  } catch (error) {
    await connection.close();
    throw error;
  }

  // Prisma names the schema in every statement, whatever the search path.
  const prisma = new PrismaClient({
    adapter: new PrismaPg(connection.pool, { schema }),
    transactionOptions: TRANSACTION_OPTIONS,
  });
  let closing: Promise<void> | undefined;
  return {
    kind: "url" in location ? "server" : "embedded",
    schema,
    pool: connection.pool,
    prisma,
    listen: connection.listen,
    close(): Promise<void> {
      closing ??= prisma.$disconnect().finally(connection.close);
      return closing;
    },
  };
}
