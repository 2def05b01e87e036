import { Refusal } from "../../../core/refusal.ts";
import type { Identity } from "../../caller.ts";
import type { Runtime } from "../../runtime.ts";

/** For a request that waited, and so may have outlasted its key. */
export function refuseIfRevoked({ keys }: Runtime, caller: Identity): void {
  if (keys.revocationOf(caller)?.aborted)
    throw new Refusal("unauthenticated", "This key has been revoked. An admin can make a new one.");
}

/** Aborts with `signal`, or when the caller's key is revoked. */
export function untilRevoked({ keys }: Runtime, caller: Identity, signal: AbortSignal): AbortSignal {
  const revocation = keys.revocationOf(caller);
  if (!revocation || signal.aborted) return signal;
  if (revocation.aborted) return revocation;
  const either = new AbortController();
  for (const source of [signal, revocation])
    source.addEventListener("abort", () => either.abort(), { signal: either.signal });
  return either.signal;
}
