import { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";

/** What `pg` keeps on a client and leaves out of its types. */
type Client = pg.Client & { readyForQuery?: boolean; processID?: number };

/** The backends that are at work. Unknown behind a pooler, whose ids are its own, and where the answer was an error. */
type Answer = { working?: number[] };

const WORKING = `SELECT pg_backend_pid() AS own,
  ARRAY(SELECT pid FROM pg_stat_activity WHERE state NOT LIKE 'idle%' OR state_change > now() - $1 * interval '1 ms') AS working`;
const RETRY_MS = 250;

/**
 * Ends the wait for a database that has gone silent. A timeout on statements would also end those that are merely slow,
 * such as a migration, so a silence only makes this ask the database, on a connection of its own, whether it is there.
 */
export class Watchdog {
  /** Makes connections that are watched. */
  readonly Client: new (
    config?: pg.ClientConfig,
  ) => pg.Client;
  readonly #config: pg.ClientConfig;
  readonly #patienceMs: number;
  readonly #sockets = new Set<Socket>();
  #asking: Promise<Answer | undefined> | undefined;
  #probe: Socket | undefined;
  #away = false;
  #closed = false;

  constructor(config: pg.ClientConfig, timeoutMs: number) {
    this.#config = config;
    // Half for the silence, and half for the question.
    this.#patienceMs = timeoutMs / 2;
    const newSocket = (): Socket => (this.#away ? refusingSocket() : new Socket());
    const watch = (client: Client, socket: Socket): void => this.#watch(client, socket);
    this.Client = class extends pg.Client {
      constructor(clientConfig?: pg.ClientConfig) {
        const socket = newSocket();
        // A pool hides the password from a spread.
        super({ ...clientConfig, password: clientConfig?.password, stream: () => socket });
        watch(this, socket);
      }
    };
  }

  close(): void {
    this.#closed = true;
    this.#probe?.destroy();
  }

  #watch(client: Client, socket: Socket): void {
    this.#sockets.add(socket);
    socket.once("close", () => this.#sockets.delete(socket));
    socket.setTimeout(this.#patienceMs).on("timeout", () => void this.#onSilence(client, socket));
  }

  async #onSilence(client: Client, socket: Socket): Promise<void> {
    if (client.readyForQuery && !client.connection.stream.writableEnded) return;
    const heard = socket.bytesRead;
    const answer = await this.#ask();
    if (socket.destroyed || socket.bytesRead !== heard) return;
    if (!answer) return void this.#turnAwayUntilBack();
    // After a failover the database answers, but knows nothing of the statement that this connection waits for.
    if (answer.working?.includes(client.processID ?? 0) === false) socket.destroy(silence());
    else socket.setTimeout(this.#patienceMs);
  }

  async #turnAwayUntilBack(): Promise<void> {
    if (this.#away) return;
    this.#away = true;
    for (const socket of this.#sockets) socket.destroy(silence());
    while (!this.#closed && !(await this.#ask())) await sleep(RETRY_MS, undefined, { ref: false });
    this.#away = false;
  }

  #ask(): Promise<Answer | undefined> {
    this.#asking ??= this.#askOnce().finally(() => {
      this.#asking = undefined;
    });
    return this.#asking;
  }

  async #askOnce(): Promise<Answer | undefined> {
    const socket = new Socket();
    this.#probe = socket;
    const timer = setTimeout(() => socket.destroy(silence()), this.#patienceMs);
    try {
      const client: Client = new pg.Client({ ...this.#config, stream: () => socket });
      // The calls below reject with the same error.
      client.on("error", () => {});
      await client.connect();
      const { rows } = await client.query<{ own: number; working: number[] }>(WORKING, [this.#patienceMs]);
      void client.end();
      return rows[0]?.own === client.processID ? { working: rows[0]?.working } : {};
    } catch (error) {
      // "Too many connections" is an answer too.
      return error instanceof pg.DatabaseError ? {} : undefined;
    } finally {
      clearTimeout(timer);
      socket.destroy();
    }
  }
}

function silence(): Error {
  return Object.assign(new Error("Connection timeout: the database does not answer"), { code: "ETIMEDOUT" });
}

function refusingSocket(): Socket {
  const socket = new Socket();
  return Object.assign(socket, { connect: () => socket.destroy(silence()) });
}
