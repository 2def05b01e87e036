import type { ServerResponse } from "node:http";
import { Refusal } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { type Ticket, ticketOf } from "./admission.ts";
import type { Line } from "./operation.ts";
import { endWhenRevoked } from "./revocation.ts";

export function refuseIfStopping({ stopping }: Runtime): void {
  if (!stopping.aborted) return;
  throw new Refusal("unavailable", "The server is stopping. Send this again shortly, with the same Idempotency-Key.");
}

/** `ended` is for a call that may end before its response does. */
export function lineOf(
  runtime: Runtime,
  caller: Caller,
  response: ServerResponse,
  ticket: Ticket | undefined = ticketOf(response.req),
  ended?: AbortSignal,
): Line {
  function signal(): AbortSignal {
    ticket?.countAsWaiting();
    const revocation = runtime.keys.revocationOf(caller);
    // A key's revocation is known in memory. A person in a browser has to be asked about.
    if (!revocation && caller.masked) endWhenRevoked(runtime, response);
    const own = new AbortController();
    const abort = (): void => {
      response.off("close", abort);
      own.abort();
    };
    response.once("close", abort);
    // AbortSignal.any would leave each request's signal attached to the server's own for ever.
    for (const source of [runtime.stopping, revocation, ended]) {
      if (source?.aborted || response.closed) abort();
      else source?.addEventListener("abort", abort, { signal: own.signal });
    }
    return own.signal;
  }
  return { signal, countAs: (requests) => ticket?.countAs(requests) };
}
