import { stringifyJson } from "@/core/json/text.ts";

/** These only look, or repeat by themselves: they need no key, and say nothing of the request before. */
const PASSING = /^(reviews\.check|sessions\.checkChange|teamwork\.(view|claim|release))$/;

// `randomUUID` is missing on a page that is served over plain HTTP.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Gives a mutation its idempotency key: the same one for a repeat, until the request has had a definite answer. */
export class IdempotencyKeys {
  // One for each router, so that "stop, resume, stop" is three requests even if the first answer was lost.
  readonly #unanswered = new Map<string, { request: string; key: string }>();

  keyFor(path: string, input: unknown): string | undefined {
    if (PASSING.test(path) || (input as { dry_run?: boolean } | undefined)?.dry_run) return undefined;
    const [router = ""] = path.split(".");
    const request = stringifyJson([path, input ?? null]);
    const last = this.#unanswered.get(router);
    const key = last?.request === request ? last.key : newKey();
    this.#unanswered.set(router, { request, key });
    return key;
  }

  answered(key: string | undefined): void {
    for (const [router, last] of this.#unanswered) if (last.key === key) this.#unanswered.delete(router);
  }
}
