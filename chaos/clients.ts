import { type Client, type ClientOptions, createClient, HoldshortError } from "../sdk/index.ts";
import { newMark, orders } from "./pipeline.ts";
import type { Random } from "./random.ts";

const user_context = { user_id: "u-1", originating_task: "chaos" };
const RETRY_FOR_MS = 120_000;
const LOST_RACES = ["stale_seq", "already_decided"];

export function clientOptions(url: string, actor: string): ClientOptions {
  return { url, actor, retryForMs: RETRY_FOR_MS };
}

/** Waits for all. Losing a race is expected, and any other error is not. */
export async function race(writes: Promise<unknown>[]): Promise<void> {
  for (const result of await Promise.allSettled(writes)) {
    if (result.status === "fulfilled") continue;
    if (!(result.reason instanceof HoldshortError && LOST_RACES.includes(result.reason.code))) throw result.reason;
  }
}

/** Those who start sessions: for the workers, or to log the steps themselves. */
export class Agents {
  readonly client: Client;
  readonly #rival: Client;
  readonly #orders: ReturnType<typeof orders>;

  constructor(url: string) {
    this.client = createClient(clientOptions(url, "agent-1"));
    this.#rival = createClient(clientOptions(url, "agent-2"));
    this.#orders = orders(clientOptions(url, "agent-1"));
  }

  async startOrder(session_id: string, random: Random): Promise<void> {
    const failures = random.percent(30) ? 1 + random.below(2) : 0;
    const plan = { workMs: random.below(40), failures, asks: random.percent(25), gated: random.percent(25) };
    await this.#orders.start({ ...plan, trail: [], edits: [] }, { session_id, user_context });
  }

  async runWithoutPipeline(session_id: string, random: Random, signal: AbortSignal): Promise<void> {
    const { sessions } = this.client;
    const pass = (client: Client, facts: { expected_seq?: number; done?: true } = {}): Promise<unknown> => {
      const patch = [{ op: "add" as const, path: "/trail/-", value: { mark: newMark() } }];
      return client.sessions.step(session_id, { agent: "logger", status: "passed", patch, ...facts });
    };
    await sessions.start({ session_id, user_context, payload: { trail: [], edits: [] } });
    // Each client's steps share a request, and the two requests may meet on different replicas.
    await Promise.all([this.client, this.#rival].flatMap((client) => [pass(client), pass(client), pass(client)]));

    const { seq } = await sessions.get(session_id);
    await race([this.client, this.#rival].map((client) => pass(client, { expected_seq: seq })));

    if (random.percent(20)) {
      await sessions.step(session_id, { agent: "logger", status: "failed", error: { message: newMark() } });
      if ((await sessions.wait(session_id, { timeout: Infinity, signal })).status === "rejected") return;
    }
    await pass(this.client, { done: true });
  }
}
