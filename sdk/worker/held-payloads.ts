import { type Json, setOwn } from "../../core/json/json.ts";
import { applyPatch, type Patch } from "../../core/json/patch.ts";
import type { SentLease as WireLease } from "../../core/protocol/lease.ts";
import type { Native } from "../client/types.ts";
import type { Lease } from "../wire.ts";

export type SentLease = Native<WireLease>;

/** What a worker keeps of a lease, so that the session's next one need carry only what has changed. */
export type Held = Pick<Lease["session"], "payload" | "user_context"> & { tag: string };

export class HeldPayloads {
  /** The least recently leased first. */
  readonly #bySession = new Map<string, Held>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  all(): Held[] {
    return [...this.#bySession.values()];
  }

  /** `offered` are those that the request named. The lease gets copies, since a stage may change what it is given. */
  open(sent: SentLease, offered: Held[]): { lease: Lease; held: Held } {
    const { payload, user_context } = sent.carries === "patch" ? patched(sent, offered) : sent.session;
    const held = { tag: sent.payload_tag, payload, user_context };
    this.forget(sent.session.session_id);
    this.#bySession.set(sent.session.session_id, held);
    if (this.#bySession.size > this.#most) this.forget(this.#bySession.keys().next().value as string);
    const session = { ...sent.session, payload: copyOf(payload), user_context: copyOf(user_context) };
    return { lease: { ...sent, carries: "payload", session }, held };
  }

  forget(sessionId: string): void {
    this.#bySession.delete(sessionId);
  }

  clear(): void {
    this.#bySession.clear();
  }
}

function patched({ base_tag, patch }: SentLease & { carries: "patch" }, offered: Held[]): Omit<Held, "tag"> {
  const base = offered.find(({ tag }) => tag === base_tag);
  if (!base) throw new Error("The server sent changes to a payload that this worker does not hold");
  return { ...base, payload: applyPatch(base.payload as Json, patch as Patch) as Held["payload"] };
}

/** structuredClone would also copy every string, which is most of a transcript. */
function copyOf<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) if (typeof copy[key] === "object") setOwn(copy, key, copyOf(copy[key]));
  return copy as Value;
}
