import { setTimeout as sleep } from "node:timers/promises";
import { type Client, createClient, type Review } from "../sdk/index.ts";
import { clientOptions, race } from "./clients.ts";
import { newMark } from "./pipeline.ts";
import type { Random } from "./random.ts";

type Choice = Parameters<Client["reviews"]["decide"]>[1];

const POLL_MS = 100;

function edit(mark: string): Choice["patch"] {
  return [{ op: "add", path: "/edits/-", value: mark }];
}

/** Three scripted people, who get in each other's way and in the workers'. */
export class Operators {
  readonly #reader: Client;
  readonly #all: Client[];

  constructor(url: string) {
    this.#reader = createClient(clientOptions(url, "operator-1"));
    this.#all = [this.#reader, ...["operator-2", "operator-3"].map((name) => createClient(clientOptions(url, name)))];
  }

  /** Decides every open review, until `signal`. */
  async workTheQueue(random: Random, signal: AbortSignal, onError: (error: unknown) => void): Promise<void> {
    const inHand = new Map<string, Promise<unknown>>();
    while (!signal.aborted) {
      const page = await this.#reader.reviews.list({ status: "open" }).then(undefined, onError);
      for (const { review_id } of page?.items ?? []) {
        if (inHand.has(review_id)) continue;
        const deciding = this.#decide(review_id, random).catch(onError);
        inHand.set(
          review_id,
          deciding.finally(() => inHand.delete(review_id)),
        );
      }
      await sleep(POLL_MS);
    }
    await Promise.all(inHand.values());
  }

  /** Flags, edits or reverts a session that the workers are busy with. */
  async interfere(sessionId: string, random: Random): Promise<void> {
    await sleep(random.below(400));
    if (random.percent(25)) {
      await this.#reader.sessions.flag(sessionId, { title: newMark() });
      return;
    }
    const session = await this.#reader.sessions.get(sessionId);
    if (session.status !== "running") return;
    await race(
      this.#some(random).map(({ sessions }) => {
        const note = newMark();
        const revert_to = session.seq > 0 && random.percent(40) ? random.below(session.seq) : undefined;
        return sessions.change(session, { note, revert_to, patch: edit(note), effects: "same" });
      }),
    );
  }

  async #decide(reviewId: string, random: Random): Promise<void> {
    const review = await this.#reader.reviews.get(reviewId);
    if (review.status !== "open") return;
    await race(
      this.#some(random).map(({ reviews }) => reviews.decide(review, { ...choose(review, random), effects: "same" })),
    );
  }

  #some(random: Random): Client[] {
    return random.shuffled(this.#all).slice(random.below(this.#all.length));
  }
}

function choose(
  { kind, actions, seq, pipeline }: Pick<Review, "kind" | "actions" | "seq" | "pipeline">,
  random: Random,
): Choice {
  const note = newMark();
  const patch = random.percent(50) ? edit(note) : undefined;
  if (random.percent(4)) return { action: "reject", note };
  if (pipeline && seq && random.percent(12)) return { action: "retry", note, patch, revert_to: random.below(seq) };
  if (actions.includes("skip") && random.percent(15)) return { action: "skip", note, patch };
  if (kind === "question") return { action: "approve", note, patch, answer: note };
  const failed = (kind === "failed_step" || kind === "stalled") && actions.includes("skip");
  return { action: failed ? "retry" : "approve", note, patch };
}
