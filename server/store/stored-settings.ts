import { stringifyJson } from "../../core/json/text.ts";
import type { Identity } from "../caller.ts";
import type { Prisma, PrismaClient } from "../db/generated/client.ts";
import { audit } from "./audit-log.ts";
import { parseStored } from "./history.ts";

/** How long another replica may go on with the old value. */
const FRESH_MS = 2000;

export interface StoredSetting<Value> {
  name: string;
  initial: Value;
}

/** A secret that all replicas share. The first to need it stores its own `candidate`. */
export async function madeOnce<Value>({ setting }: PrismaClient, name: string, candidate: Value): Promise<Value> {
  const row = await setting.findUnique({ where: { name } });
  if (!row) await setting.createMany({ data: { name, value: stringifyJson(candidate) }, skipDuplicates: true });
  return parseStored<Value>((row ?? (await setting.findUniqueOrThrow({ where: { name } }))).value);
}

/** Settings that admins change while the server runs. Those that it starts with are in server/settings.ts. */
export class StoredSettings {
  private readonly prisma: PrismaClient;
  private readonly cache = new Map<string, { value: unknown; readAt: number }>();

  constructor(prisma: PrismaClient) {
    this.prisma = prisma;
  }

  async get<Value>(setting: StoredSetting<Value>): Promise<Value> {
    const known = this.cache.get(setting.name);
    return known && Date.now() - known.readAt < FRESH_MS ? (known.value as Value) : this.read(setting);
  }

  /** What stands now, whichever replica set it. */
  async read<Value>({ name, initial }: StoredSetting<Value>): Promise<Value> {
    const known = this.cache.get(name);
    const readAt = Date.now();
    const row = await this.prisma.setting.findUnique({ where: { name } });
    const value = row ? parseStored<Value>(row.value) : initial;
    if (this.cache.get(name) === known) this.cache.set(name, { value, readAt });
    return value;
  }

  /**
   * `describe` runs while no other change can land, and may refuse. It says what has changed, if anything.
   * That goes in the audit log, so it must hold no secret.
   */
  async set<Value>(
    by: Identity,
    { name, initial }: StoredSetting<Value>,
    value: Value,
    describe: (before: Value, tables: Prisma.TransactionClient) => string | Promise<string>,
  ): Promise<Value> {
    const text = stringifyJson(value);
    await this.prisma.$transaction(async (tables) => {
      await tables.$executeRaw`SELECT pg_advisory_xact_lock('settings'::regclass::oid::int, hashtext(${name}))`;
      const row = await tables.setting.findUnique({ where: { name } });
      const what = await describe(row ? parseStored<Value>(row.value) : initial, tables);
      await tables.setting.upsert({ where: { name }, create: { name, value: text }, update: { value: text } });
      if (what) await audit(tables, by, { action: "setting.changed", what });
    });
    this.cache.set(name, { value, readAt: Date.now() });
    return value;
  }
}
