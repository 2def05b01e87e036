import type pg from "pg";
import { type Contract, compileContract } from "../../core/contracts/contract.ts";
import { MEGABYTE } from "../../core/limits.ts";
import { type MaskingRules, Place } from "../../core/masking/places.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import type { PipelineDefinition } from "../../core/protocol/pipeline.ts";
import { evolve } from "../../core/session/evolve.ts";
import type { Checkpoint } from "../../core/session/pending.ts";
import { touchesReviews } from "../../core/session/reviews/outdated-reviews.ts";
import type { SessionState } from "../../core/session/state.ts";
import { SYSTEM } from "../caller.ts";
import { insertRows, UNLESS_PRESENT } from "../db/tables.ts";
import { Vault } from "../masking/vault.ts";
import { paced } from "../pacing.ts";
import type { DecidedReviewRow, SessionRow } from "../store/commit.ts";
import { chainHash, extend, type Head } from "../store/heads.ts";
import { parseStored } from "../store/history.ts";
import { decidedReviews, reviewRows } from "../store/review-rows.ts";
import { type Receipt, sessionRow, stepColumn } from "../store/rows.ts";
import { considerSnapshot } from "../store/snapshots.ts";
import { definitionHash } from "./export.ts";
import { type ExportRecord, type Fields, Unfit } from "./records.ts";

const RECEIPT: Receipt = { by: SYSTEM, raw: () => null };

/** The sessions of an export are mostly of one version, and compiling it takes longer than loading one. */
let compiled: { key: string; contract: Contract } | undefined;

/** Rebuilds one session by replaying its records. Only its entries are believed, and only as far as their chain holds. */
export class SessionLoader {
  private readonly client: pg.ClientBase;
  readonly listed: Fields<"session">;
  private readonly masking: MaskingRules;
  private vault: Vault | undefined;
  private head: Head | undefined;
  private unwritten: object[] = [];
  private unwrittenBytes = 0;
  /** Decisions on reviews that began without a session, and so were opened by no entry. */
  private readonly attached = new Map<string, DecidedReviewRow>();

  constructor(client: pg.ClientBase, listed: Fields<"session">, masking: MaskingRules) {
    this.masking = masking;
    this.client = client;
    this.listed = listed;
  }

  /** Whether this server has all of its history already. Throws if it has another. */
  async isPresent(): Promise<boolean> {
    const { session_id, seq, head_hash } = this.listed;
    const sql = `SELECT s.seq, encode(e.hash, 'hex') AS hash FROM sessions s
      LEFT JOIN entries e ON e.session_id = s.session_id AND e.seq = $2 WHERE s.session_id = $1`;
    const [here] = (await this.client.query<{ seq: number; hash: string | null }>(sql, [session_id, seq])).rows;
    if (!here || here.hash === head_hash) return here !== undefined;
    throw new Unfit(`its history here (to entry ${here.seq}) differs from the export's (to entry ${seq})`);
  }

  async add({ type, fields }: ExportRecord): Promise<void> {
    const { session_id } = this.listed;
    if (type === "entry") await this.addEntry(fields);
    else if (type === "review") await this.addReview(fields);
    else if (type === "comment") await insertRows(this.client, "comments", [fields], UNLESS_PRESENT);
    else if (type === "delegation") await insertRows(this.client, "delegations", [{ ...fields, session_id }]);
    else if (type !== "external_id") throw new Unfit(`a record of type ${type} stands inside it`);
    else if ((await insertRows(this.client, "external_ids", [{ ...fields, session_id }], UNLESS_PRESENT)) === 0)
      throw new Unfit(`its id in ${fields.system} names another session here`);
  }

  async finish(): Promise<void> {
    const { head, listed } = this;
    if (head?.hash !== listed.head_hash) throw new Unfit("its last entry is not the one that its head names");
    const [missing] = this.attached.keys();
    if (missing) throw new Unfit(`its review ${missing} is missing`);
    await this.writeEntries();
    const { state, hash } = head;
    await this.refuseIfOtherVersion(state);
    const row = toColumns(sessionRow(undefined, { state, contract: await this.contractOf(state) }, hash, RECEIPT));
    const columns = Object.keys(row).join(", ");
    await this.client.query(
      `UPDATE sessions SET (${columns}) = (SELECT ${columns} FROM json_populate_record(NULL::sessions, $2))
        WHERE session_id = $1`,
      [listed.session_id, JSON.stringify(row)],
    );
  }

  private async addEntry({ body, hash, idempotency_key, request_hash }: Fields<"entry">): Promise<void> {
    const { client, head: before } = this;
    const { session_id } = this.listed;
    const seq = (before?.state.seq ?? -1) + 1;
    if (chainHash(before?.hash, body) !== hash)
      throw new Unfit(`entry ${seq} does not match its hash: it was changed, or one is missing`);
    const { entry, state, decided, first } = replay(before, body, hash, seq);
    if (state.session_id !== session_id) throw new Unfit(`its entries are those of ${state.session_id}`);
    if (first) await insertRows(client, "sessions", [toColumns(first)]);

    this.head = extend(before, state, entry, body);
    this.unwritten.push({
      session_id,
      seq,
      kind: entry.kind,
      body,
      hash: bytes(hash),
      idempotency_key: bytes(idempotency_key),
      request_hash: bytes(request_hash),
      ...stepColumn(entry),
    });
    this.unwrittenBytes += body.length;
    if (this.unwrittenBytes > MEGABYTE) await this.writeEntries();
    const { head, snapshot } = considerSnapshot(this.head, Number.POSITIVE_INFINITY);
    this.head = head;
    if (snapshot) await insertRows(client, "snapshots", [{ session_id, seq, state: snapshot, hash: bytes(hash) }]);
    this.vault ??= await this.emptyVault(state);
    await paced(this.vault.learn(entry));
    const reached = { entry, before: before?.state ?? null, state };
    if (touchesReviews(reached)) await this.writeReviews(reached, this.vault);
    for (const row of decided) {
      if (entry.kind === "decision" && entry.attaches) this.attached.set(row.review_id, row);
      else await this.decide(row);
    }
  }

  private async writeReviews(reached: Omit<Checkpoint, "contract">, vault: Vault): Promise<void> {
    const checkpoint = { ...reached, contract: await this.contractOf(reached.state) };
    const { opened, amended } = reviewRows([checkpoint], RECEIPT, vault.plainMasker());
    await insertRows(
      this.client,
      "reviews",
      opened.map((row) => ({ ...row, status: "open" })),
    );
    for (const { review_id, session_id, title, agent, evidence, card, default_action } of amended) {
      const sql =
        "UPDATE reviews SET (title, agent, evidence, card, default_action) = ($3, $4, $5, $6, $7) WHERE review_id = $1 AND session_id = $2";
      await this.client.query(sql, [review_id, session_id, title, agent, evidence, card, default_action]);
    }
  }

  private async addReview(review: Fields<"review">): Promise<void> {
    const { review_id } = review;
    const attachment = this.attached.get(review_id);
    if (attachment) {
      const open = { ...review, status: "open", decision: null, decided_at: null };
      await insertRows(this.client, "reviews", [open], UNLESS_PRESENT);
      await this.decide(attachment);
      this.attached.delete(review_id);
    }
    const columns = "raw, priority, assigned_to, claimed_by, claimed_until, due_at";
    const { rowCount } = await this.client.query(
      `UPDATE reviews SET (${columns}) = (SELECT ${columns} FROM json_populate_record(NULL::reviews, $3))
        WHERE review_id = $1 AND session_id = $2`,
      [review_id, this.listed.session_id, JSON.stringify(review)],
    );
    if (rowCount !== 1) throw new Unfit(`none of its entries opens the review ${review_id}`);
  }

  private async decide(row: DecidedReviewRow): Promise<void> {
    const { rowCount } = await this.client.query(
      `UPDATE reviews SET status = 'decided', session_id = $2, decision = $3, decided_at = $4, seq = coalesce(seq, $5),
          pipeline = coalesce(pipeline, $6)
        WHERE review_id = $1 AND (session_id = $2 OR (session_id IS NULL AND status = 'open'))`,
      [row.review_id, row.session_id, row.decision, row.decided_at, row.seq, row.pipeline],
    );
    if (rowCount !== 1) throw new Unfit(`its review ${row.review_id} was decided otherwise here`);
  }

  /** Reviews' titles and search text are stored masked. `runtime.vaults` cannot see into this transaction. */
  private async emptyVault({ pipeline }: SessionState): Promise<Vault> {
    const sql = `SELECT definition FROM pipeline_versions WHERE name = $1 AND definition LIKE '%"sensitive"%'`;
    const { rows } = await this.client.query<{ definition: string }>(sql, [pipeline]);
    const marked = rows.flatMap(({ definition }) => parseStored<PipelineDefinition>(definition).sensitive ?? []);
    return new Vault(Place.envelope({ ...this.masking, paths: [...new Set([...this.masking.paths, ...marked])] }));
  }

  private async writeEntries(): Promise<void> {
    await insertRows(this.client, "entries", this.unwritten);
    this.unwritten = [];
    this.unwrittenBytes = 0;
  }

  /** Null where it has no pipeline, or is on a version that is missing here. */
  private async contractOf({ pipeline, pipeline_version: version }: SessionState): Promise<Contract | null> {
    const definition = pipeline === null ? undefined : await selectDefinition(this.client, pipeline, version);
    if (pipeline === null || definition === undefined) return null;
    const key = `${pipeline}\n${version}\n${definitionHash(definition)}`;
    if (compiled?.key !== key)
      compiled = { key, contract: compileContract(pipeline, version, parseStored(definition)) };
    return compiled.contract;
  }

  private async refuseIfOtherVersion({ pipeline, pipeline_version: version }: SessionState): Promise<void> {
    if (pipeline === null) return;
    const definition = await selectDefinition(this.client, pipeline, version);
    if (definition === undefined || definitionHash(definition) !== this.listed.pipeline_hash)
      throw new Unfit(`version ${version} of ${pipeline} is missing here, or has another definition`);
  }
}

export async function selectDefinition(
  client: pg.ClientBase,
  name: string,
  version: string,
): Promise<string | undefined> {
  const sql = "SELECT definition FROM pipeline_versions WHERE name = $1 AND version = $2";
  return (await client.query<{ definition: string }>(sql, [name, version])).rows[0]?.definition;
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
