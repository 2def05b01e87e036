import { LRUCache } from "lru-cache";
import { parseOrNothing } from "../../core/json/text.ts";
import { MEGABYTE } from "../../core/limits.ts";
import { hidesItsSecrets } from "../../core/masking/pairs.ts";
import type { MaskingRules } from "../../core/masking/places.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import { evolve } from "../../core/session/evolve.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { Database } from "../db/database.ts";
import { isOutage } from "../db/errors.ts";
import { chainHash, type Heads } from "../store/heads.ts";
import { entryBatches } from "../store/history.ts";
import type { Pipelines } from "../store/pipelines.ts";
import type { StoredSetting, StoredSettings } from "../store/stored-settings.ts";
import { selectRulesVersion } from "./rule-changes.ts";
import { readMaskKey, type SessionMark, selectMarks, selectSensitivePaths } from "./sql.ts";
import { Vault } from "./vault.ts";

export const MASKING: StoredSetting<MaskingRules> = { name: "masking", initial: { paths: [], keys: [] } };

const CACHED_SESSIONS = 1000;
const CACHED_BYTES = 32 * MEGABYTE;
const MOST_FORKS_BACK = 20;

type OnPipeline = Pick<SessionMark, "session_id" | "pipeline"> & { pipeline_version?: string };

export interface Rules {
  version: number;
  listed: MaskingRules;
  /** By pipeline, what any of its versions marks as sensitive. */
  marked: Map<string, string[]>;
}

/** Reads each session's history for secrets once, and from then on only its new entries. */
export class Vaults {
  private readonly database: Database;
  private readonly stored: StoredSettings;
  private readonly pipelines: Pipelines;
  private readonly heads: Heads;
  private readonly cache = new LRUCache<string, Vault>({
    max: CACHED_SESSIONS,
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ known }) => Math.min(4000 + known.values.size * 600 + known.characters * 4, CACHED_BYTES / 2),
  });
  private readonly lastLearned = new WeakMap<Vault, number>();
  private key: string | undefined;
  private lastRules: Rules | undefined;

  constructor(database: Database, stored: StoredSettings, pipelines: Pipelines, heads: Heads) {
    this.database = database;
    this.stored = stored;
    this.pipelines = pipelines;
    this.heads = heads;
  }

  /** It asks for their version every time, so that a rule holds on every replica from the moment that it is saved. */
  async rules(): Promise<Rules> {
    const version = await selectRulesVersion(this.database.pool);
    if (this.lastRules?.version === version) return this.lastRules;
    const [listed, marked] = [await this.stored.read(MASKING), await selectSensitivePaths(this.database.prisma)];
    this.lastRules = { version, listed, marked };
    return this.lastRules;
  }

  /** Leaves out ids that name no session. */
  async of(sessionIds: string[]): Promise<Map<string, Vault>> {
    const vaults = new Map<string, Vault>();
    const possible = sessionIds.filter((id) => !id.includes("\0"));
    if (possible.length === 0) return vaults;
    const [marks, rules] = await Promise.all([selectMarks(this.database.pool, possible), this.rules()]);
    for (const mark of marks) vaults.set(mark.session_id, await this.at(mark, rules));
    return vaults;
  }

  /** A session that is gone has an empty one, which still masks by the rules. */
  async ofOne(sessionId: string): Promise<Vault> {
    return (await this.of([sessionId])).get(sessionId) ?? this.empty();
  }

  async at(mark: SessionMark, rules?: Rules): Promise<Vault> {
    const fresh = await this.empty(mark, rules);
    const cached = this.cache.get(mark.session_id);
    const fits = cached && JSON.stringify(cached.rules) === JSON.stringify(fresh.rules);
    if (fits && cached.mark?.hash === mark.hash) return cached;
    const caughtUp = fits && (cached.mark?.seq ?? 0) < mark.seq && (await this.read(cached, mark, cached.mark));
    if (!caughtUp) await this.read(fresh, mark);
    const vault = caughtUp ? cached : fresh;
    vault.mark = { seq: mark.seq, hash: mark.hash };
    // Setting the same vault again would keep its old size.
    this.cache.delete(mark.session_id);
    this.cache.set(mark.session_id, vault);
    return vault;
  }

  /** What belongs to no session, such as a stray handoff, may be meant for any pipeline, so all their paths apply. */
  async empty(session?: OnPipeline, rules?: Rules): Promise<Vault> {
    this.key ??= await readMaskKey(this.database.prisma);
    const { listed, marked: byPipeline } = rules ?? (await this.rules());
    const own =
      session?.pipeline && session.pipeline_version !== undefined
        ? await this.pipelines.contract(session.pipeline, session.pipeline_version)
        : undefined;
    const marked = session ? (byPipeline.get(session.pipeline ?? "") ?? []) : [...byPipeline.values()].flat();
    const paths = [...new Set([...listed.paths, ...marked, ...(own?.definition.sensitive ?? [])])].sort();
    return new Vault({ paths, keys: listed.keys }, this.key + (session?.session_id ?? ""));
  }

  /** The seq of the last entry that brought it a secret, or 0. What was stored before that may quote the secret. */
  learnedAt(vault: Vault): number {
    return this.lastLearned.get(vault) ?? 0;
  }

  forget(sessionId: string): void {
    this.cache.delete(sessionId);
  }

  /** False if `after` is of an earlier session that had the same id. */
  private async read(
    vault: Vault,
    upTo: { session_id: string; seq: number },
    after?: Vault["mark"],
    forks = 0,
  ): Promise<boolean> {
    // Few sessions need their payload, so it is folded only from the first entry that does.
    let state: SessionState | undefined;
    for await (const batch of entryBatches(this.database.pool, upTo.session_id, (after?.seq ?? -1) + 1, upTo.seq)) {
      for (const { seq, body, hash } of batch) {
        if (after?.seq === seq - 1 && chainHash(after.hash, body) !== hash) return false;
        // A damaged entry must not keep verification from reporting it.
        const entry = parseOrNothing(body) as Entry | undefined;
        const needsPayload = entry?.patch?.some(hidesItsSecrets);
        if (entry && (state || needsPayload)) state = await this.stateAfter(upTo.session_id, entry, state);
        const known = vault.known.values.size;
        if (entry) vault.learn(entry, needsPayload ? state?.payload : undefined);
        if (forks === 0 && vault.known.values.size > known) this.lastLearned.set(vault, seq);
        // A fork inherits a step log, whose errors may quote what its source once held.
        if (entry?.kind === "start" && entry.forked_from && forks < MOST_FORKS_BACK) {
          await this.read(vault, entry.forked_from, undefined, forks + 1);
        }
      }
    }
    return true;
  }

  private async stateAfter(sessionId: string, entry: Entry, before?: SessionState): Promise<SessionState | undefined> {
    try {
      return before ? evolve(before, entry) : await this.heads.checkpoint(sessionId, entry.seq);
    } catch (error) {
      // As above, damage is for verification to report.
      if (isOutage(error)) throw error;
      return undefined;
    }
  }
}
