import type { CallAnswer, FinishCallRequest } from "../../core/protocol/reviews/run-call.ts";
import type { Patience } from "../client/types.ts";
import type { Client } from "../client.ts";
import { hasCode, messageOf, wentUnanswered } from "../errors.ts";
import { sleep } from "../platform/time.ts";
import { fromStored, markUnstored } from "../values/stored.ts";

/** How long a caller waits for its outcome to be recorded. */
const LONGEST_WAIT_MS = 5000;
const LONGEST_PAUSE_MS = 5000;

/** What a call gives that is not to run. */
export function inPlaceOfRun(name: string, { status, reason = "", result, masked }: CallAnswer): unknown {
  if (status === "denied") return reason;
  if (result === undefined) return undefined;
  if (masked) throw new TypeError(`${name} is done, but its result is masked for this API key: use an agent's key`);
  return fromStored(result, (what, path) => {
    throw new TypeError(
      `${name} has run under this key, but its result was not kept. ${what}${path && ` at ${path}`} cannot be stored`,
    );
  });
}

/**
 * It never throws, since the caller must learn what has happened. In an outage it goes on in the background, and keeps
 * the process alive only for the client's `retryForMs`. A call that stays without a result gets a review.
 */
export async function record(
  { calls }: Client<"exact">,
  name: string,
  call: CallAnswer,
  outcome: FinishCallRequest,
): Promise<void> {
  const key = crypto.randomUUID();
  const send = (patience?: Patience): Promise<unknown> =>
    calls.finish(call, outcome, { ...patience, idempotencyKey: key }).catch((error: unknown) => {
      if (outcome.error || !hasCode(error, "request_too_large", "too_deep")) throw error;
      const result = markUnstored("A result so large or so deep", "");
      return calls.finish(call, { result }, { ...patience, idempotencyKey: `${key}-marked` });
    });
  const warn = (error: unknown, sequel = ""): void =>
    console.warn(`Holdshort could not record what became of ${name}${sequel}: ${messageOf(error)}`);

  async function persist(failure: unknown): Promise<void> {
    if (mayPass(failure)) warn(failure, ", and will go on trying");
    for (let pause = 100; mayPass(failure); pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      await new Promise((resolve) => setTimeout(resolve, pause).unref?.());
      try {
        return void (await send({ retryForMs: 0 }));
      } catch (error) {
        failure = error;
      }
    }
    warn(failure);
  }

  const waited = new AbortController();
  const sent = send().catch((error: unknown) => void persist(error));
  await Promise.race([sent, sleep(LONGEST_WAIT_MS, waited.signal)]);
  waited.abort();
}

/** Holdshort answered at this URL when the call started, so whatever else answers there now is a proxy. */
function mayPass(error: unknown): boolean {
  return wentUnanswered(error) || hasCode(error, "unexpected_response");
}
