import { setTimeout as sleep } from "node:timers/promises";
import { type Client, createClient } from "../sdk/client.ts";
import { hasCode } from "../sdk/errors.ts";
import type { Review, Session } from "../sdk/wire.ts";
import { readSettings } from "../server/settings.ts";
import { startServer } from "../server/start.ts";

export type ScriptedDecision = Parameters<Client["reviews"]["decide"]>[1];
type Decider = (review: Review) => ScriptedDecision | undefined | Promise<ScriptedDecision | undefined>;

export interface TestOptions {
  /**
   * Stands in for people. A list is used up in order, a decision for each review. A function is asked once about
   * each review, and leaves it open by returning nothing.
   */
  decide?: readonly ScriptedDecision[] | Decider;
}

export interface TestHoldshort {
  url: string;
  client: Client;
  /** The reviews that the script has been given, in order, as they were before its decisions. */
  reviews: readonly Review[];
  /** Resolves when a session has ended, or waits on a review that the script left open. Rejects if the script failed. */
  settled(session: string | { session_id: string }): Promise<Session>;
  close(): Promise<void>;
}

const POLL_MS = 20;

/** The real server on a database in memory and a free loopback port, whatever the environment says. */
export async function startHoldshort({ decide = [] }: TestOptions = {}): Promise<TestHoldshort> {
  const server = await startServer({
    location: { memory: true },
    port: 0,
    settings: readSettings({ HOLDSHORT_LOG_LEVEL: "error" }),
  });
  const client = createClient({ url: server.url, apiKey: "", actor: "script" });
  const reviews: Review[] = [];
  const leftOpen = new Set<string>();
  const decider: Decider = typeof decide === "function" ? decide : () => decide[reviews.length - 1];
  let closed = false;

  async function answer(reviewId: string): Promise<void> {
    const review = await client.reviews.get(reviewId);
    reviews.push(review);
    const decision = await decider(review);
    if (!decision) leftOpen.add(reviewId);
    // Other branches may move the session between the reading and the deciding.
    for (let seen = review; decision; seen = await client.reviews.get(reviewId)) {
      try {
        return void (await client.reviews.decide(seen, decision));
      } catch (error) {
        if (hasCode(error, "already_decided")) return;
        if (!hasCode(error, "stale_seq") || decision.expected_seq !== undefined) throw error;
      }
    }
  }

  let failure: { error: unknown } | undefined;
  const script = (async () => {
    for (; !closed; await sleep(POLL_MS)) {
      for await (const { review_id } of client.reviews.list({ status: "open" }))
        if (!leftOpen.has(review_id)) await answer(review_id);
    }
  })().catch((error) => {
    failure = { error };
  });

  return {
    url: server.url,
    client,
    reviews,
    async settled(session) {
      for (; ; await sleep(POLL_MS)) {
        if (failure) throw failure.error;
        const now = await client.sessions.get(typeof session === "string" ? session : session.session_id);
        if (now.status !== "running" && now.review_ids.every((id) => leftOpen.has(id))) return now;
      }
    },
    async close() {
      closed = true;
      await script;
      await server.close();
    },
  };
}
