import type { ServerResponse } from "node:http";
import { Refusal } from "../../core/refusal.ts";
import type { Identity } from "../caller.ts";
import type { Runtime } from "../runtime.ts";

const RECHECK_MS = 1000;

/** For a request that waited, and so may have outlasted its key. */
export function refuseIfRevoked({ keys }: Runtime, caller: Identity): void {
  if (keys.revocationOf(caller)?.aborted)
    throw new Refusal("unauthenticated", "This key has been revoked. An admin can make a new one.");
}

/** Cuts a stream, a download or a long wait off once its caller would no longer be let in. */
export function endWhenRevoked(runtime: Runtime, response: ServerResponse): void {
  const timer = setTimeout(async () => {
    try {
      await runtime.features.identify(response.req, "dashboard");
    } catch (error) {
      if (error instanceof Refusal && error.code === "unauthenticated") response.destroy();
    }
    if (!response.closed && !response.destroyed) timer.refresh();
  }, RECHECK_MS);
  response.once("close", () => clearTimeout(timer));
}
