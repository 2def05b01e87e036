import type pg from "pg";
import type { JsonObject } from "../../core/json/json.ts";
import { applyPatch } from "../../core/json/patch.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import { isOutage } from "../db/errors.ts";
import { awaitRoom } from "../heap.ts";
import { giveWay, paced } from "../pacing.ts";
import { parsePaced, STRETCH_BYTES } from "../store/fold.ts";
import type { Heads } from "../store/heads.ts";
import { parseStored, type StoredEntry } from "../store/history.ts";
import { Vault } from "./vault.ts";
import { restore, selectTails, selectVaults, type Tail } from "./vault-sql.ts";

const BATCH_ENTRIES = 2000;
const MOST_FORKS_BACK = 20;

/** A vault on its way to an entry of its session. */
export interface Reading {
  session_id: string;
  seq: number;
  /** Makes an empty one. */
  empty(): Vault;
  /** One that was kept in memory, which may be of an earlier session that had the same id. */
  cached?: Vault;
  done(vault: Vault): Promise<void> | void;
}

interface Progress extends Reading {
  vault: Vault;
  /** Few sessions need their payload, so it is followed only from the first entry that does. */
  payload?: JsonObject;
  learnedFrom?: JsonObject;
}

/** Reads what was stored of sessions' vaults and the entries after that, for many sessions in each statement. */
export class VaultReader {
  private readonly pool: pg.Pool;
  private readonly heads: Heads;

  constructor(pool: pg.Pool, heads: Heads) {
    this.pool = pool;
    this.heads = heads;
  }

  async read(readings: Reading[]): Promise<void> {
    // Another replica may have stored what would take this one long to read.
    const isFarBehind = ({ cached, seq }: Reading): boolean => seq - (cached?.ref?.seq ?? -Infinity) > BATCH_ENTRIES;
    const stored = await selectVaults(
      this.pool,
      readings.filter(isFarBehind).map(({ session_id }) => session_id),
    );
    let left: Progress[] = [];
    for (const reading of readings) {
      const [row, { cached }] = [stored.get(reading.session_id), reading];
      const isRowAhead = row?.rules === cached?.rules && (row?.seq ?? -1) > (cached?.ref?.seq ?? -1);
      const vault = cached && !isRowAhead ? cached : reading.empty();
      if (vault !== cached) await paced(restore(vault, row));
      if (vault !== cached && entriesLeft({ ...reading, vault }) <= 0) await reading.done(vault);
      else left.push({ ...reading, vault });
    }
    // So that nobody waits for a short tail behind a long history.
    left.sort((a, b) => entriesLeft(a) - entriesLeft(b));
    while (left.length > 0) left = await this.readBatch(left);
  }

  /** A fork inherits a step log, whose errors may quote what its source once held. */
  async inherit(fork: Vault): Promise<void> {
    let source = fork.forkedFrom;
    for (let forks = 0; source && forks < MOST_FORKS_BACK; forks += 1) {
      const { session_id, seq } = source;
      const vault = await new Promise<Vault>((done, failed) => {
        this.read([{ session_id, seq, empty: () => new Vault(fork.envelope, "", fork.rules), done }]).catch(failed);
      });
      await paced(fork.add(vault.ownSecrets(seq).map(({ value, reach }) => ({ value, reach }))));
      source = vault.forkedFrom;
    }
  }

  /** Answers with those that have more to read. */
  private async readBatch(all: Progress[]): Promise<Progress[]> {
    const tails: Tail[] = [];
    let room = BATCH_ENTRIES;
    for (const progress of all) {
      if (room <= 0) break;
      const after = progress.vault.ref?.seq ?? -1;
      const count = Math.min(room, Math.max(0, entriesLeft(progress)));
      tails.push([progress.session_id, after, after + count]);
      room -= count + 1;
    }
    await awaitRoom(0);
    const found = await selectTails(this.pool, tails);
    const left: Progress[] = [];
    for (const [place, progress] of all.entries()) {
      const entries = found[place] ?? [];
      // Only the first cannot have been cut off, so only there does a lack of entries mean that there are none.
      const isWhole = place === 0;
      const { ref } = progress.vault;
      if (entries.length === 0 && !isWhole) left.push(progress);
      else if (ref && entries.shift()?.hash !== ref.hash)
        left.push({ ...progress, vault: progress.empty(), payload: undefined, learnedFrom: undefined });
      else {
        for (const entry of entries) await this.learn(progress, entry);
        if (entriesLeft(progress) > 0 && (entries.length > 0 || !isWhole)) left.push(progress);
        else await progress.done(progress.vault);
      }
    }
    return left;
  }

  private async learn(progress: Progress, { seq, body, hash }: StoredEntry): Promise<void> {
    const { vault } = progress;
    await giveWay();
    const entry = await unlessDamaged(() =>
      body.length > STRETCH_BYTES ? parsePaced<Entry>(body, 0) : parseStored<Entry>(body),
    );
    if (!entry) vault.isPartial = true;
    const needsPayload = entry && (await paced(vault.learn(entry, seq)));
    if (entry?.patch && (progress.payload || needsPayload)) progress.payload = await this.payloadAfter(progress, entry);
    if (needsPayload && progress.payload) {
      await paced(vault.learnPayload(seq, progress.payload, progress.learnedFrom));
      progress.learnedFrom = progress.payload;
    } else if (needsPayload) vault.isPartial = true;
    vault.ref = { seq, hash };
    vault.unsavedBytes += body.length;
  }

  private payloadAfter({ session_id, payload }: Progress, entry: Entry): Promise<JsonObject | undefined> {
    return unlessDamaged(async () =>
      payload
        ? (applyPatch(payload, entry.patch ?? []) as JsonObject)
        : (await this.heads.checkpoint(session_id, entry.seq))?.payload,
    );
  }
}

/** A damaged entry must not keep verification from reporting it. */
async function unlessDamaged<Value>(read: () => Value | Promise<Value>): Promise<Value | undefined> {
  try {
    return await read();
  } catch (error) {
    if (isOutage(error)) throw error;
    return undefined;
  }
}

function entriesLeft({ seq, vault }: Progress): number {
  return seq - (vault.ref?.seq ?? -1);
}
