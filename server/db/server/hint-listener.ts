import pg from "pg";

type OnHint = (payload: string) => void;

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 5_000;

/** One LISTEN connection for all channels, opened on first use and again whenever it drops. */
export class HintListener {
  readonly #newClient: () => pg.Client;
  readonly #onError: (error: Error) => void;
  readonly #subscriptions: { channel: string; onHint: OnHint }[] = [];
  #client: pg.Client | undefined;
  /** The client's statements, one after another. */
  #queue: Promise<unknown> = Promise.resolve();
  #retry: NodeJS.Timeout | undefined;
  #retryMs = FIRST_RETRY_MS;
  #closed = false;

  constructor(newClient: () => pg.Client, onError: (error: Error) => void) {
    this.#newClient = newClient;
    this.#onError = onError;
  }

  listen(channel: string, onHint: OnHint): void {
    if (this.#closed) return;
    this.#subscriptions.push({ channel, onHint });
    if (this.#client) this.#subscribe(this.#client, channel, onHint);
    else if (!this.#retry) this.#connect();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    const client = this.#client;
    this.#client = undefined;
    await client?.end();
  }

  #connect(): void {
    const client = this.#newClient();
    this.#client = client;
    this.#retry = undefined;
    client.on("error", (error) => this.#reconnect(client, error));
    client.on("notification", (hint) => {
      for (const { channel, onHint } of this.#subscriptions) {
        if (channel === hint.channel) this.#deliver(onHint, hint.payload ?? "");
      }
    });
    this.#queue = client.connect();
    for (const { channel, onHint } of this.#subscriptions) this.#subscribe(client, channel, onHint);
  }

  #subscribe(client: pg.Client, channel: string, onHint: OnHint): void {
    this.#queue = this.#queue.then(async () => {
      await client.query(`LISTEN ${pg.escapeIdentifier(channel)}`);
      this.#retryMs = FIRST_RETRY_MS;
      this.#deliver(onHint, "");
    });
    this.#queue.catch((error: Error) => this.#reconnect(client, error));
  }

  #deliver(onHint: OnHint, payload: string): void {
    try {
      onHint(payload);
    } catch (error) {
      this.#onError(error as Error);
    }
  }

  #reconnect(failed: pg.Client, error: Error): void {
    if (this.#client !== failed) return;
    this.#client = undefined;
    this.#onError(error);
    void failed.end();
    this.#retry = setTimeout(() => this.#connect(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }
}
