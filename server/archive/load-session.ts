import type { Contract } from "../../core/contracts/contract.ts";
import type { JsonObject } from "../../core/json/json.ts";
import { type MaskingRules, Place } from "../../core/masking/places.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import { evolve } from "../../core/session/evolve.ts";
import type { Checkpoint } from "../../core/session/pending.ts";
import { touchesReviews } from "../../core/session/reviews/outdated-reviews.ts";
import type { SessionState } from "../../core/session/state.ts";
import { tracesIn } from "../../core/traces/notes.ts";
import { SYSTEM } from "../caller.ts";
import { insertRows, UNLESS_PRESENT } from "../db/tables.ts";
import { maskedLabel } from "../marks/sql.ts";
import { Vault } from "../masking/vault.ts";
import { paced } from "../pacing.ts";
import type { DecidedReviewRow, SessionRow } from "../store/commit.ts";
import { chainHash, extend, type Head } from "../store/heads.ts";
import { parseStored } from "../store/history.ts";
import { decidedReviews, reviewRows } from "../store/review-rows.ts";
import { type Receipt, sessionRow, spendRow, stepColumn } from "../store/rows.ts";
import { considerSnapshot } from "../store/snapshots.ts";
import type { Batch } from "./batch.ts";
import type { Definitions } from "./definitions.ts";
import { type ExportRecord, type Fields, Unfit } from "./records.ts";

/** The columns of a review that its session's entries do not give. */
const BESIDE_ENTRIES = [
  "raw",
  "priority",
  "assigned_to",
  "claimed_by",
  "claimed_until",
  "due_at",
  "team",
  "reserved",
  "escalate_to",
  "escalate_at",
  "escalated_from",
  "escalated_at",
  "rule",
  "rule_outcome",
  "rule_note",
  "routed_by",
  "callback_url",
  "callback_masked",
] as const;

const RECEIPT: Receipt = { by: SYSTEM, raw: () => null };

/** What the sessions of one stretch of an export are loaded into. */
export interface Destination {
  batch: Batch;
  definitions: Definitions;
  masking: MaskingRules;
}

/** Rebuilds one session by replaying its records. Only its entries are believed, and only as far as their chain holds. */
export class SessionLoader {
  private readonly batch: Batch;
  private readonly definitions: Definitions;
  private readonly listed: Fields<"session">;
  private readonly masking: MaskingRules;
  private vault: Vault | undefined;
  private learnedFrom: JsonObject | undefined;
  private head: Head | undefined;
  /** Decisions on reviews that began without a session, and so were opened by no entry. */
  private readonly attached = new Map<string, DecidedReviewRow>();
  private readonly marks = new Set<string>();

  constructor({ batch, definitions, masking }: Destination, listed: Fields<"session">) {
    this.masking = masking;
    this.batch = batch;
    this.definitions = definitions;
    this.listed = listed;
  }

  /** Whether this server has all of its history already. Throws if it has another. */
  async isPresent(): Promise<boolean> {
    const { session_id, seq, head_hash } = this.listed;
    const sql = `SELECT s.seq, encode(e.hash, 'hex') AS hash FROM sessions s
      LEFT JOIN entries e ON e.session_id = s.session_id AND e.seq = $2 WHERE s.session_id = $1`;
    const [here] = (await this.batch.client.query<{ seq: number; hash: string | null }>(sql, [session_id, seq])).rows;
    if (!here || here.hash === head_hash) return here !== undefined;
    throw new Unfit(`its history here (to entry ${here.seq}) differs from the export's (to entry ${seq})`);
  }

  async add({ type, fields }: ExportRecord): Promise<void> {
    const { session_id } = this.listed;
    if (type === "entry") await this.addEntry(fields);
    else if (type === "review") await this.addReview(fields);
    else if (type === "comment") await this.batch.add("comments", fields);
    else if (type === "mark") await this.addMark(fields);
    else if (type === "spot_check") await this.addSpotCheck(fields);
    else if (type === "delegation") await this.batch.add("delegations", { ...fields, session_id });
    else if (type === "external_id") await this.batch.add("external_ids", { ...fields, session_id });
    else throw new Unfit(`a record of type ${type} stands inside it`);
  }

  async finish(): Promise<void> {
    const { head, listed } = this;
    if (head?.hash !== listed.head_hash) throw new Unfit("its last entry is not the one that its head names");
    const [missing] = this.attached.keys();
    if (missing) throw new Unfit(`its review ${missing} is missing`);
    const { state, hash } = head;
    await this.refuseIfOtherVersion(state);
    const row = toColumns(sessionRow(undefined, { state, contract: await this.contractOf(state) }, hash, RECEIPT));
    await this.batch.change({ session_id: listed.session_id }, row);
    const { session_id, pipeline } = state;
    for (const trace_id of tracesIn(state.traced)) await this.batch.add("traces", { trace_id, session_id, pipeline });
    await this.batch.endPart();
  }

  private async addEntry({ body, hash, idempotency_key, request_hash }: Fields<"entry">): Promise<void> {
    const { batch, head: before } = this;
    const { session_id } = this.listed;
    const seq = (before?.state.seq ?? -1) + 1;
    if (chainHash(before?.hash, body) !== hash)
      throw new Unfit(`entry ${seq} does not match its hash: it was changed, or one is missing`);
    const { entry, state, decided, first } = replay(before, body, hash, seq);
    if (state.session_id !== session_id) throw new Unfit(`its entries are those of ${state.session_id}`);
    if (first) await batch.add("sessions", toColumns(first));

    this.head = extend(before, state, entry, body);
    await batch.add("entries", {
      session_id,
      seq,
      kind: entry.kind,
      body,
      hash: bytes(hash),
      idempotency_key: bytes(idempotency_key),
      request_hash: bytes(request_hash),
      ...stepColumn(entry),
    });
    const spend = spendRow(state, entry);
    if (spend) await batch.add("token_spends", spend);
    const { head, snapshot } = considerSnapshot(this.head, Number.POSITIVE_INFINITY);
    this.head = head;
    if (snapshot) await batch.add("snapshots", { session_id, seq, state: snapshot, hash: bytes(hash) });
    this.vault ??= await this.emptyVault(state);
    if (await paced(this.vault.learn(entry))) {
      await paced(this.vault.learnPayload(seq, state.payload, this.learnedFrom));
      this.learnedFrom = state.payload;
    }
    const reached = { entry, before: before?.state ?? null, state };
    if (touchesReviews(reached)) await this.writeReviews(reached, this.vault);
    for (const row of decided) {
      if (entry.kind === "decision" && entry.attaches) this.attached.set(row.review_id, row);
      else
        await this.changeReview(row.review_id, {
          status: "decided",
          decision: row.decision,
          decided_at: row.decided_at,
        });
    }
  }

  private async writeReviews(reached: Omit<Checkpoint, "contract">, vault: Vault): Promise<void> {
    const checkpoint = { ...reached, contract: await this.contractOf(reached.state) };
    const { opened, amended } = reviewRows([checkpoint], RECEIPT, vault.plainMasker());
    for (const row of opened) await this.batch.add("reviews", { ...row, status: "open" });
    for (const { review_id, session_id, title, agent, evidence, card, default_action } of amended)
      await this.batch.change({ session_id, review_id }, { title, agent, evidence, card, default_action });
  }

  private async addReview(review: Fields<"review">): Promise<void> {
    const { review_id } = review;
    const attachment = this.attached.get(review_id);
    if (attachment) await this.attach(review, attachment);
    await this.changeReview(review_id, Object.fromEntries(BESIDE_ENTRIES.map((column) => [column, review[column]])));
  }

  private async addMark(mark: Fields<"mark">): Promise<void> {
    const { head, vault } = this;
    if (!head || !vault || mark.seq > head.state.seq) throw new Unfit(`its mark ${mark.mark_id} is on no entry`);
    const { session_id, pipeline } = head.state;
    this.marks.add(mark.mark_id);
    await this.batch.add("marks", {
      ...mark,
      session_id,
      pipeline,
      label: maskedLabel(mark.label, vault.plainMasker()),
    });
  }

  /** It may have been finished, or moved to a later result, while the export was being read. */
  private async addSpotCheck({ mark_id, ...check }: Fields<"spot_check">): Promise<void> {
    if (!this.head) throw new Unfit(`its spot check ${check.check_id} is on no entry`);
    const { session_id, pipeline, seq } = this.head.state;
    const fitted = { seq: Math.min(check.seq, seq), mark_id: mark_id && this.marks.has(mark_id) ? mark_id : null };
    await this.batch.add("spot_checks", { ...check, ...fitted, session_id, pipeline });
  }

  private async changeReview(review_id: string, fields: object): Promise<void> {
    if (!(await this.batch.change({ session_id: this.listed.session_id, review_id }, fields)))
      throw new Unfit(`none of its entries opens the review ${review_id}`);
  }

  /** The review may be here already, from before it had a session. */
  private async attach(review: Fields<"review">, row: DecidedReviewRow): Promise<void> {
    const { client } = this.batch;
    await this.batch.write();
    const open = { ...review, status: "open", decision: null, decided_at: null };
    await insertRows(client, "reviews", [open], UNLESS_PRESENT);
    const { rowCount } = await client.query(
      `UPDATE reviews SET status = 'decided', session_id = $2, decision = $3, decided_at = $4, seq = coalesce(seq, $5),
          pipeline = coalesce(pipeline, $6)
        WHERE review_id = $1 AND (session_id = $2 OR (session_id IS NULL AND status = 'open'))`,
      [row.review_id, row.session_id, row.decision, row.decided_at, row.seq, row.pipeline],
    );
    if (rowCount !== 1) throw new Unfit(`its review ${row.review_id} was decided otherwise here`);
    this.attached.delete(row.review_id);
  }

  /** Reviews' titles and search text are stored masked. */
  private async emptyVault({ pipeline }: SessionState): Promise<Vault> {
    const marked = pipeline === null ? [] : await this.definitions.sensitive(pipeline);
    return new Vault(Place.envelope({ ...this.masking, paths: [...new Set([...this.masking.paths, ...marked])] }));
  }

  /** Null where it has no pipeline, or is on a version that is missing here. */
  private async contractOf({ pipeline, pipeline_version: version }: SessionState): Promise<Contract | null> {
    return pipeline === null ? null : ((await this.definitions.version(pipeline, version))?.contract ?? null);
  }

  private async refuseIfOtherVersion({ pipeline, pipeline_version: version }: SessionState): Promise<void> {
    if (pipeline === null) return;
    const here = await this.definitions.version(pipeline, version);
    if (!here || here.hash !== this.listed.pipeline_hash)
      throw new Unfit(`version ${version} of ${pipeline} is missing here, or has another definition`);
  }
}

interface Replayed {
  entry: Entry;
  state: SessionState;
  decided: DecidedReviewRow[];
  /** The session's row, where this is its first entry. */
  first?: SessionRow;
}

function replay(before: Head | undefined, body: string, hash: string, seq: number): Replayed {
  try {
    const entry = parseStored<Entry>(body);
    if (entry.seq !== seq) throw new RangeError("The entry is out of order");
    const state = evolve(before?.state ?? null, entry);
    const first = before ? undefined : sessionRow(undefined, { state, contract: null }, hash, RECEIPT);
    return { entry, state, decided: decidedReviews(state, entry), first };
  } catch {
    throw new Unfit(`entry ${seq} cannot be replayed`);
  }
}

function toColumns({ expected_hash: _hash, idempotency_key: _key, leases_kept: _kept, ...row }: SessionRow): object {
  return { ...row, head_hash: bytes(row.head_hash), runnable: row.ready !== null };
}

function bytes(hex: string | null | undefined): string | null {
  return hex ? `\\x${hex}` : null;
}
