import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { weigh } from "../../core/json/large/weigh.ts";
import { MEGABYTE } from "../../core/limits.ts";
import { encodePaced } from "../pacing.ts";
import { Turns } from "../store/turns.ts";
import { ticketOf } from "./admission.ts";

/** Heavier answers have a line of their own, so that the others do not wait behind them. */
const HEAVY_ANSWER = 4 * MEGABYTE;
const WAIT_FOR_ROOM_MS = 1000;
const LOOK_EVERY_MS = 10;

/** An answer's bytes, and the responses that are sending them. The first of those holds the room for all. */
interface Encoded {
  pieces: Buffer[];
  bytes: number;
  senders: Set<ServerResponse>;
}

// A session is one object until its head moves, and all who wait on it or poll it are sent that object.
const inUse = new WeakMap<object, WeakRef<Encoded>>();
const recent = new LRUCache<Encoded, Encoded>({
  max: 32,
  maxSize: 16 * MEGABYTE,
  sizeCalculation: ({ bytes }) => bytes,
  ttl: 10_000,
  ttlAutopurge: true,
});
/** One answer of a line is encoded at a time, so only that one is in memory without room. */
const lines = new Turns();
let hasWaitedInVain = false;

/** A large answer's bytes, with room held for them until they are sent. Only `mayRefuse` waits for that, or throws. */
export async function encoded(response: ServerResponse, answer: object, mayRefuse: boolean): Promise<Encoded> {
  const known = inUse.get(answer)?.deref();
  if (known) return join(known, response, mayRefuse);
  return lines.take(weigh(answer, HEAVY_ANSWER) > HEAVY_ANSWER ? "heavy" : "light", async () => {
    const result = inUse.get(answer)?.deref() ?? { ...(await encodePaced(answer)), senders: new Set<ServerResponse>() };
    inUse.set(answer, new WeakRef(result));
    return join(result, response, mayRefuse);
  });
}

async function join(answer: Encoded, response: ServerResponse, mayRefuse: boolean): Promise<Encoded> {
  const { senders, bytes } = answer;
  recent.set(answer, answer);
  for (const until = performance.now() + WAIT_FOR_ROOM_MS; senders.size === 0; await sleep(LOOK_EVERY_MS)) {
    try {
      ticketOf(response.req)?.holdBytes(bytes, !mayRefuse);
      hasWaitedInVain = false;
      break;
    } catch (refusal) {
      // Where the room is held by callers who do not read, those in line behind this one need not each find that out.
      hasWaitedInVain ||= performance.now() > until;
      if (hasWaitedInVain) throw refusal;
    }
  }
  if (response.closed) return answer;
  senders.add(response);
  response.once("close", () => {
    senders.delete(response);
    const [next] = senders;
    if (next) ticketOf(next.req)?.holdBytes(bytes, true);
  });
  return answer;
}
