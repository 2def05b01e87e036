import secretlint from "@secretlint/secretlint-rule-preset-recommend/package.json" with { type: "json" };
import { LRUCache } from "lru-cache";
import { DETECTORS } from "../../core/masking/detectors.ts";
import { type MaskingRules, Place } from "../../core/masking/places.ts";
import type { Database } from "../db/database.ts";
import { HEAP_BYTES, shrinkWhenShort } from "../heap.ts";
import { shortHash } from "../ids.ts";
import type { Heads } from "../store/heads.ts";
import type { Pipelines } from "../store/pipelines.ts";
import type { StoredSetting, StoredSettings } from "../store/stored-settings.ts";
import { type Reading, VaultReader } from "./reading.ts";
import { selectRulesVersion } from "./rule-changes.ts";
import { type HeadRef, readMaskKey, selectHeadRefs, selectSensitivePaths } from "./sql.ts";
import { Vault } from "./vault.ts";
import { storeVaults } from "./vault-sql.ts";

export const MASKING: StoredSetting<MaskingRules> = { name: "masking", initial: { paths: [], keys: [] } };

const CACHED_BYTES = Math.floor(HEAP_BYTES / 16);
/** Indexing stores every vault. A request stores one only if it had to read this much, or more than its row would take. */
const WORTH_STORING = 128 * 1024;

type OnPipeline = Pick<HeadRef, "session_id" | "pipeline"> & { pipeline_version?: string };

export interface Rules {
  version: number;
  listed: MaskingRules;
  /** By pipeline, what any of its versions marks as sensitive. */
  marked: Map<string, string[]>;
  /** What they come to for the sessions of one version of a pipeline. */
  compiled: LRUCache<string, Pick<Vault, "envelope" | "rules">>;
}

/** Each session's history is read for secrets once. What was learned is stored, and only later entries are read again. */
export class Vaults {
  private readonly database: Database;
  private readonly stored: StoredSettings;
  private readonly pipelines: Pipelines;
  private readonly reader: VaultReader;
  private readonly cache = new LRUCache<string, Vault>({
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ bytes }) => bytes,
  });
  private readonly beingRead = new Map<string, Promise<Vault>>();
  private key: string | undefined;
  private lastRules: Rules | undefined;

  constructor(database: Database, stored: StoredSettings, pipelines: Pipelines, heads: Heads, stopping: AbortSignal) {
    this.database = database;
    this.stored = stored;
    this.pipelines = pipelines;
    this.reader = new VaultReader(database.pool, heads);
    shrinkWhenShort(() => this.cache.clear(), stopping);
  }

  /** Their version is asked for every time, so that a rule holds on every replica from the moment that it is saved. */
  async rules(justRead?: number): Promise<Rules> {
    const version = justRead ?? (await selectRulesVersion(this.database.pool));
    if (this.lastRules?.version === version) return this.lastRules;
    const [listed, marked] = [await this.stored.read(MASKING), await selectSensitivePaths(this.database.prisma)];
    this.lastRules = { version, listed, marked, compiled: new LRUCache({ max: 500 }) };
    return this.lastRules;
  }

  /** Sessions as they stand, and the rules in force, from one statement. It leaves out ids that name no session. */
  async now(sessionIds: string[]): Promise<{ rules: Rules; refs: HeadRef[]; vaults: Map<string, Vault> }> {
    const possible = sessionIds.filter((id) => !id.includes("\0"));
    const { version, refs } = await selectHeadRefs(this.database.pool, possible);
    const rules = await this.rules(version);
    const vaults = await this.atEach(refs, rules);
    await this.storeIfWorthIt(vaults);
    return { rules, refs, vaults };
  }

  async of(sessionIds: string[]): Promise<Map<string, Vault>> {
    return (await this.now(sessionIds)).vaults;
  }

  /** A session that is gone has an empty one, which still masks by the rules. */
  async ofOne(sessionId: string): Promise<Vault> {
    const { vaults, rules } = await this.now([sessionId]);
    return vaults.get(sessionId) ?? this.empty(undefined, rules);
  }

  /** It knows the secrets up to this entry, and perhaps later ones. */
  async at(ref: HeadRef, rules: Rules): Promise<Vault> {
    const vaults = await this.atEach([ref], rules);
    await this.storeIfWorthIt(vaults);
    return vaults.get(ref.session_id) as Vault;
  }

  /** Callers who ask for one session at once share one read of it. */
  async atEach(refs: HeadRef[], rules: Rules): Promise<Map<string, Vault>> {
    const kinds = [];
    for (const ref of refs) kinds.push({ ref, ...(await this.compile(ref, rules)) });
    const readings: Reading[] = [];
    const failures: ((error: unknown) => void)[] = [];
    const vaults = kinds.map(async ({ ref, envelope, rules: name }): Promise<[string, Vault]> => {
      const { session_id, seq, hash } = ref;
      const kept = this.cache.get(session_id);
      const cached = kept?.ref && kept.rules === name ? kept : undefined;
      if (cached?.ref?.hash === hash) return [session_id, cached];
      const earlier = this.beingRead.get(session_id);
      if (earlier) {
        const read = await earlier;
        return [session_id, read.rules === name && read.ref?.hash === hash ? read : await this.at(ref, rules)];
      }
      const reading = new Promise<Vault>((resolve, reject) => {
        const empty = (): Vault => new Vault(envelope, this.key + session_id, name);
        const done = async (vault: Vault): Promise<void> => {
          if (vault !== cached) await this.reader.inherit(vault);
          this.remember(session_id, vault);
          resolve(vault);
        };
        readings.push({ session_id, seq, cached, empty, done });
        failures.push(reject);
      }).finally(() => this.beingRead.delete(session_id));
      this.beingRead.set(session_id, reading);
      return [session_id, await reading];
    });
    this.reader.read(readings).catch((error: unknown) => {
      for (const fail of failures) fail(error);
    });
    return new Map(await Promise.all(vaults));
  }

  /** What belongs to no session, such as a stray handoff, may be meant for any pipeline, so all their paths apply. */
  async empty(session?: OnPipeline, rules?: Rules): Promise<Vault> {
    const compiled = await this.compile(session, rules ?? (await this.rules()));
    return new Vault(compiled.envelope, this.key + (session?.session_id ?? ""), compiled.rules);
  }

  /** For after they have given masks, which they keep. */
  weighAgain(vaults: Map<string, Vault>): void {
    for (const [sessionId, vault] of vaults) if (this.cache.peek(sessionId) === vault) this.remember(sessionId, vault);
  }

  forget(sessionId: string): void {
    this.cache.delete(sessionId);
  }

  private remember(sessionId: string, vault: Vault): void {
    // Setting the same vault again would keep its old size.
    this.cache.delete(sessionId);
    this.cache.set(sessionId, vault);
  }

  private storeIfWorthIt(vaults: Map<string, Vault>): Promise<void> {
    const costly = [...vaults].filter(([, { unsavedBytes, known }]) => unsavedBytes > WORTH_STORING + known.bytes / 16);
    return storeVaults(this.database.pool, costly);
  }

  private async compile(session: OnPipeline | undefined, rules: Rules): Promise<Pick<Vault, "envelope" | "rules">> {
    this.key ??= await readMaskKey(this.database.prisma);
    const { listed, marked: byPipeline, compiled } = rules;
    const id = JSON.stringify(session ? [session.pipeline, session.pipeline_version] : []);
    const known = compiled.get(id);
    if (known) return known;
    const own =
      session?.pipeline && session.pipeline_version !== undefined
        ? await this.pipelines.contract(session.pipeline, session.pipeline_version)
        : undefined;
    const marked = session ? (byPipeline.get(session.pipeline ?? "") ?? []) : [...byPipeline.values()].flat();
    const paths = [...new Set([...listed.paths, ...marked, ...(own?.definition.sensitive ?? [])])].sort();
    const made = {
      envelope: Place.envelope({ paths, keys: listed.keys }),
      rules: shortHash(JSON.stringify([DETECTORS, secretlint.version, paths, listed.keys])),
    };
    compiled.set(id, made);
    return made;
  }
}
