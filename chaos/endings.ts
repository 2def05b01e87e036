import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";

const POLL_MS = 100;
/** With no session ending for this long, those that are left count as stuck. */
const PATIENCE_MS = 120_000;
const UNFINISHED = "SELECT session_id FROM sessions WHERE session_id = ANY ($1) AND status IN ('running', 'waiting')";

/** Tells when sessions end, with one query for all of them. */
export class Endings {
  readonly #waiting = new Map<string, () => void>();
  readonly #over: AbortController;
  readonly watching: Promise<void>;

  /** It watches until `over` is aborted, and aborts it when the run has come to a standstill. */
  constructor(databaseUrl: string, over: AbortController) {
    this.#over = over;
    this.watching = this.#watch(databaseUrl);
  }

  async of(sessionId: string): Promise<void> {
    if (!this.#over.signal.aborted) await new Promise<void>((resolve) => this.#waiting.set(sessionId, resolve));
  }

  async #watch(connectionString: string): Promise<void> {
    const pool = new pg.Pool({ connectionString, max: 1 }).on("error", () => {});
    for (let lastEnding = Date.now(); !this.#over.signal.aborted; await sleep(POLL_MS)) {
      if (Date.now() - lastEnding > PATIENCE_MS) this.#over.abort(new Error("The run came to a standstill"));
      const ids = [...this.#waiting.keys()];
      const found = await pool.query<{ session_id: string }>(UNFINISHED, [ids]).catch(() => undefined);
      for (const id of ids) {
        if (!found || found.rows.some(({ session_id }) => session_id === id)) continue;
        this.#waiting.get(id)?.();
        this.#waiting.delete(id);
        lastEnding = Date.now();
      }
    }
    for (const resolve of this.#waiting.values()) resolve();
    await pool.end();
  }
}
