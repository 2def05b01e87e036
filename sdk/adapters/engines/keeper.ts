import { getOwn, type Json } from "../../../core/json/json.ts";
import { formatPointer } from "../../../core/json/pointer.ts";
import { stringifyJson } from "../../../core/json/text.ts";
import type { RecordItem } from "../../../core/protocol/record.ts";
import { type Client, type ClientOptions, createClient } from "../../client.ts";
import { HoldshortError, hasCode, messageOf } from "../../errors.ts";
import type { Decision, Session } from "../../wire.ts";
import type { Clearance, Note, Noted, Slot, Start, Wait } from "./ledger.ts";

export type KeeperOptions = Pick<ClientOptions, "url" | "apiKey" | "fetch">;

const REQUEST_TIMEOUT_MS = 10_000;
const FINAL_STATUSES = new Set([400, 404, 409, 410, 413, 422]);

/** Asking again cannot help. A wrong key or URL is not such a refusal: the run goes on once that is put right. */
export function isFinal(error: unknown): error is HoldshortError {
  return error instanceof HoldshortError && FINAL_STATUSES.has(error.status) && error.code !== "unexpected_response";
}

/** The worker's half of the ledger. Each call is tried once, and is safe to repeat under its idempotency key. */
export class Keeper {
  readonly #client: Client;

  constructor({ url, apiKey, fetch }: KeeperOptions) {
    this.#client = createClient({ url, apiKey, fetch, retryForMs: 0, timeoutMs: REQUEST_TIMEOUT_MS });
  }

  async start({ session_id, user_context, engine, run_id }: Start, idempotencyKey: string): Promise<string> {
    const item = { actor: engine, record: { run_id }, forward_only: true as const };
    const { sessions } = this.#client;
    try {
      await sessions.addRecords(session_id, { user_context: asJson(user_context), items: [item] }, { idempotencyKey });
    } catch (error) {
      if (!hasCode(error, "session_exists")) throw error;
      // A later run under the same id carries the session on.
      await this.#add(session_id, { ...item, status: "running" }, `${idempotencyKey}:again`);
    }
    return session_id;
  }

  async note({ session_id, item, write }: Note, idempotencyKey: string): Promise<Noted> {
    const add = (path?: string[], value?: unknown): Promise<Noted> => {
      const patch = path && [{ op: "add" as const, path: formatPointer(path), value: asJson<Json>(value) }];
      return this.#add(session_id, { ...item, record: {}, patch }, idempotencyKey);
    };
    if (!write) return add();
    if (write.only) {
      try {
        return await add([write.key, write.only], write.slot[write.only]);
      } catch (error) {
        // A person removed the slot. A mismatch means that an earlier try has put it back.
        if (!hasCode(error, "patch_failed", "idempotency_mismatch")) throw error;
      }
    }
    return add([write.key], write.slot);
  }

  /** Null while the run must still wait. */
  async look({ session_id, key, review_id }: Wait): Promise<Clearance | null> {
    // The session is read second, so that it holds the edit that came with the decision.
    const review = review_id === undefined ? undefined : await this.#client.reviews.get(review_id);
    if (review?.status === "open") return null;
    const session = await this.#client.sessions.get(session_id);
    if (await this.#isFlagged(session)) return null;
    const slot = key === undefined ? undefined : getOwn(session.payload, key);
    const action = review?.decision?.action;
    return { epoch: session.epoch, ended: endingOf(session, review?.decision), action, slot: slotFrom(slot) };
  }

  async #isFlagged({ session_id, review_ids }: Session): Promise<boolean> {
    if (review_ids.length === 0) return false;
    // Decided flags too: one that was open when the session was read may have been decided since.
    for await (const flag of this.#client.reviews.list({ session_id, kind: "flagged" })) {
      if (review_ids.includes(flag.review_id)) return true;
    }
    return false;
  }

  async #add(session_id: string, item: RecordItem, idempotencyKey: string): Promise<Noted> {
    try {
      const answer = await this.#client.sessions.addRecords(session_id, { items: [item] }, { idempotencyKey });
      return { epoch: answer.epoch, ended: isOver(answer.status), review_id: answer.opened[0] };
    } catch (error) {
      if (hasCode(error, "session_waiting", "session_ended")) return null;
      throw error;
    }
  }
}

function isOver(status: Session["status"]): boolean {
  return status === "rejected" || status === "cancelled";
}

function endingOf({ session_id, status, decision }: Session, own?: Decision | null): string | undefined {
  if (!isOver(status) && own?.action !== "reject") return undefined;
  if (status === "cancelled") return `Session ${session_id} was cancelled`;
  const rejection = decision?.action === "reject" ? decision : own;
  return `Session ${session_id} was rejected by ${rejection?.actor}${rejection?.note ? `: ${rejection.note}` : ""}`;
}

/** The engines carry plain JSON, which has no bigints. */
function slotFrom(stored: unknown): Slot {
  const { args, result }: Slot = JSON.parse(stringifyJson(stored ?? null)) ?? {};
  return { args, result };
}

function asJson<Value>(value: unknown): Value {
  try {
    return JSON.parse(JSON.stringify(value ?? null));
  } catch (cause) {
    const detail = `A step's arguments and result, and a user_context, must be JSON: ${messageOf(cause)}`;
    throw new HoldshortError({ title: "invalid request", status: 400, code: "invalid_request", detail }, { cause });
  }
}
