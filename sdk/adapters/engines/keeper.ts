import { diffJson } from "../../../core/json/diff.ts";
import { getOwn, isJsonObject, type Json } from "../../../core/json/json.ts";
import type { Patch } from "../../../core/json/patch.ts";
import { formatPointer } from "../../../core/json/pointer.ts";
import { stringifyJson } from "../../../core/json/text.ts";
import type { RecordItem } from "../../../core/protocol/record.ts";
import type { Session, StepError } from "../../../core/protocol/session.ts";
import { type Client, type ClientOptions, createClient } from "../../client.ts";
import { HoldshortError, hasCode } from "../../errors.ts";
import { sha256 } from "../../platform/bytes.ts";
import { abridged } from "../../values/shown.ts";
import { originOf } from "../writer.ts";
import type { Clearance, Note, Noted, Place, Slot, Start, Wait } from "./ledger.ts";

export type KeeperOptions = Pick<ClientOptions, "url" | "apiKey" | "fetch">;

/** Where a run stands, as its engine tells it. */
export interface Standing {
  status: "running" | "completed" | "cancelled";
  failure?: { agent: string; error: StepError };
}

const REQUEST_TIMEOUT_MS = 10_000;
/** The step log grows with the run, and nothing here reads it. */
export const NO_STEPS = { last_steps: 0 };
const FINAL_STATUSES = new Set([400, 404, 409, 410, 413, 422]);
type Cannot = NonNullable<RecordItem["cannot"]>;
const CANNOT: Cannot = ["keep_effects", "take_long_edits", "edit_past_calls"];
/** The longest text or list in each copy that is tried, where the whole does not fit. */
const ABRIDGEMENTS = [2000, 20];

/** Asking again cannot help. A wrong key or URL is not such a refusal: the run goes on once that is put right. */
export function isFinal(error: unknown): error is HoldshortError {
  return error instanceof HoldshortError && FINAL_STATUSES.has(error.status) && error.code !== "unexpected_response";
}

/** The worker's half of the ledger. Each call is tried once, and is safe to repeat within the same `scope`. */
export class Keeper {
  readonly client: Client<"exact">;
  readonly #cannot: Cannot;

  /** `cannot` is what this engine lacks beyond what both do. */
  constructor({ url, apiKey, fetch }: KeeperOptions, cannot: Cannot = []) {
    this.#cannot = [...CANNOT, ...cannot];
    this.client = createClient({ url, apiKey, fetch, numbers: "exact", retryForMs: 0, timeoutMs: REQUEST_TIMEOUT_MS });
  }

  async start(start: Start, scope: string): Promise<Place> {
    const { engine, run_id: run, follows } = start;
    // Continuing as new must be no way round a flag.
    const session_id = follows && (await this.hasFlag(follows)) ? follows : start.session_id;
    // A run that is reset to its beginning no longer waits for what it had asked.
    const item = { actor: engine, run, status: "running" as const, closes: [run] };
    const items = [{ ...item, record: { run_id: run }, forward_only: true as const, cannot: this.#cannot }];
    const add = (origin: object, name: string) =>
      this.client.sessions.addRecords(session_id, { ...origin, items }, { idempotencyKey: keyOf(scope, name) });
    try {
      await add(originOf(engine, start, start.task), "start");
      return { session_id, suffix: "" };
    } catch (error) {
      if (!hasCode(error, "session_exists")) throw error;
      return { session_id, suffix: `@${(await add({}, "join")).seq}` };
    }
  }

  async note(note: Note, scope: string): Promise<Noted> {
    const { session_id, id, item, write } = note;
    // An engine may take back what a workflow did last, and the call that then takes this one's place is another.
    // A named run's end needs no key, and may have to be told a second time.
    const isEnd = item.run !== undefined && (item.status === "completed" || item.status === "cancelled");
    const idempotencyKey = isEnd ? undefined : keyOf(scope, id, item, write);
    const add = (patch?: Patch) =>
      this.#add(session_id, { ...item, record: {}, cannot: this.#cannot, patch }, idempotencyKey);
    if (!write) return add();
    let refusal: unknown;
    for (const patch of patchesFor(write)) {
      try {
        return await add(patch).catch(async (error) => {
          if (!hasCode(error, "payload_too_large") || !(await this.#makeRoom(note))) throw error;
          return add(patch);
        });
      } catch (error) {
        // A mismatch means that an earlier try has stored one of the patches that follow.
        const isUnfit = error instanceof HoldshortError && error.status === 413;
        if (!isUnfit && !hasCode(error, "patch_failed", "idempotency_mismatch")) throw error;
        refusal = error;
      }
    }
    throw refusal;
  }

  /** Speaks for a run that could not, such as one that was killed. An end that the session knows of adds nothing. */
  async tell(
    actor: string,
    { session_id, run, key }: Wait & { run: string },
    { status, failure }: Standing,
  ): Promise<void> {
    const steps = failure && [{ ...failure, status: "failed" as const }];
    const closes = status === "running" ? undefined : [run, key ?? run];
    await this.#add(session_id, { actor, record: {}, run, status, steps, closes });
  }

  /** Null while the run must still wait. */
  async look({ session_id, key, review_id, seq }: Wait): Promise<Clearance | null> {
    const { reviews, sessions } = this.client;
    // The session is read second, so that it holds the edit that came with the decision.
    const review = review_id === undefined ? undefined : await reviews.get(review_id);
    if (review?.status === "open") {
      // A session from before `cannot` would round an edit.
      if (!review.session?.cannot?.includes("take_long_edits"))
        await this.#add(session_id, { actor: "holdshort", record: {}, cannot: ["take_long_edits"] });
      return null;
    }
    const session = await sessions.get(session_id, NO_STEPS);
    if (await this.#isFlagged(session)) return null;
    const ended = endingOf(session, review?.decision);
    const cleared = { epoch: session.epoch, at: session.updated_at, ended, action: review?.decision?.action };
    if (key === undefined || ended) return { ...cleared, slot: {} };

    const at = seq ?? review?.seq ?? undefined;
    const now = slotIn(session, key);
    const edits =
      at === undefined ? undefined : diffJson(slotIn(await sessions.get(session_id, { ...NO_STEPS, at }), key), now);
    return { ...cleared, edits, slot: seq === undefined ? now : undefined };
  }

  async hasFlag(session_id: string): Promise<boolean> {
    const { items } = await this.client.reviews.list({ session_id, kind: "flagged", status: "open", limit: 1 });
    return items.length > 0;
  }

  async #isFlagged({ session_id, review_ids }: Session): Promise<boolean> {
    if (review_ids.length === 0) return false;
    // Decided flags too: one that was open when the session was read may have been decided since.
    for await (const flag of this.client.reviews.list({ session_id, kind: "flagged" })) {
      if (review_ids.includes(flag.review_id)) return true;
    }
    return false;
  }

  /** Takes the calls that have returned out of the payload. The session's history still has them. */
  async #makeRoom({ session_id, item, write, underWay }: Note): Promise<boolean> {
    if (!underWay || !write) return false;
    const { payload, runs = [] } = await this.client.sessions.get(session_id, NO_STEPS);
    const isAlone = runs.every((run) => run === item.run);
    const runOf = (key: string): string | undefined => /@\d+$/.exec(key)?.[0];
    const patch = Object.keys(payload)
      .filter((key) => !underWay.includes(key) && (isAlone || runOf(key) === runOf(write.key)))
      // Adding it first lets two steps make room at once.
      .flatMap((key): Patch => [...setting([key], null), { op: "remove", path: formatPointer([key]) }]);
    if (patch.length > 0) await this.#add(session_id, { actor: "holdshort", record: {}, patch });
    return patch.length > 0;
  }

  async #add(session_id: string, item: RecordItem, idempotencyKey?: string): Promise<Noted> {
    try {
      const { sessions } = this.client;
      const { epoch, seq, status, opened, held_by, updated_at } = await sessions.addRecords(
        session_id,
        { items: [item] },
        { idempotencyKey },
      );
      const review_id = opened[0] ?? (item.goes_on && held_by);
      return { epoch, seq, ended: isOver(status), review_id, at: updated_at };
    } catch (error) {
      if (hasCode(error, "session_waiting", "session_ended")) return null;
      throw error;
    }
  }
}

function keyOf(...parts: unknown[]): string {
  return sha256(JSON.stringify(parts), "base64url");
}

function setting(path: string[], value: Json): Patch {
  return [{ op: "add", path: formatPointer(path), value }];
}

/** The ways to store a slot, best first. */
function* patchesFor({ key, slot, only }: NonNullable<Note["write"]>): Generator<Patch> {
  for (const most of [undefined, ...ABRIDGEMENTS]) {
    const copy = (most === undefined ? slot : abridged(slot, most)) as Slot;
    if (only) yield setting([key, only], copy[only] ?? null);
    yield setting([key], copy);
  }
}

function isOver(status: Session["status"]): boolean {
  return status === "rejected" || status === "cancelled";
}

function endingOf({ session_id, status, decision }: Session, own?: Session["decision"]): string | undefined {
  if (!isOver(status) && own?.action !== "reject") return undefined;
  if (status === "cancelled") return `Session ${session_id} was cancelled`;
  const rejection = decision?.action === "reject" ? decision : own;
  return `Session ${session_id} was rejected by ${rejection?.actor}${rejection?.note ? `: ${rejection.note}` : ""}`;
}

/** The engines carry plain JSON, whose numbers are doubles. */
function slotIn({ payload }: Session, key: string): Slot {
  const slot = getOwn(payload, key) ?? null;
  return isJsonObject(slot) ? JSON.parse(stringifyJson(slot)) : {};
}
