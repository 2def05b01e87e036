import type { Tokens } from "../../core/messages/tokens.ts";
import { tokensIn } from "../../core/messages/tokens.ts";
import type { Client } from "../client.ts";
import type { Lease } from "../wire.ts";

const REPORT_MS = 2000;

/** One attempt's tokens. Its step takes them, and where it has no step they are reported by themselves. */
export class Spending {
  readonly #client: Client;
  readonly #lease: Lease;
  #unreported: Tokens | undefined;
  #isOver = false;

  constructor(client: Client, lease: Lease) {
    this.#client = client;
    this.#lease = lease;
  }

  add(usage: unknown): void {
    this.#unreported = tokensIn([this.#unreported, tokensIn(usage)]);
    // A stage that ignores its signal may spend more after its attempt has ended.
    if (this.#isOver) void this.end();
  }

  /** Gives them to a step. They are kept if that is refused, but not where it may have been recorded. */
  async sendWith<Answer>(
    send: (usage?: Tokens) => Promise<Answer>,
    wasRefused: (error: unknown) => boolean,
  ): Promise<Answer> {
    const usage = this.#unreported;
    this.#unreported = undefined;
    return send(usage).catch((error) => {
      if (wasRefused(error)) this.add(usage);
      throw error;
    });
  }

  /** It never fails: how the attempt ended matters more. */
  async end(): Promise<void> {
    const { session, stage: agent } = this.#lease;
    const usage = this.#unreported;
    [this.#unreported, this.#isOver] = [undefined, true];
    if (!usage) return;
    const patience = { retryForMs: REPORT_MS, timeoutMs: REPORT_MS };
    await this.#client.sessions.addUsage(session.session_id, { agent, usage }, patience).catch(() => undefined);
  }
}
