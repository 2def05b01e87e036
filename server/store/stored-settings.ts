import { stringifyJson } from "../../core/json/text.ts";
import type { Identity } from "../caller.ts";
import type { PrismaClient } from "../db/generated/client.ts";
import { audit } from "./audit-log.ts";
import { parseStored } from "./history.ts";

/** How long another replica may go on with the old value. */
const FRESH_MS = 2000;

export interface StoredSetting<Value> {
  name: string;
  initial: Value;
}

/** Settings that admins change while the server runs. Those that it starts with are in server/settings.ts. */
export class StoredSettings {
  private readonly prisma: PrismaClient;
  private readonly cache = new Map<string, { value: unknown; readAt: number }>();

  constructor(prisma: PrismaClient) {
    this.prisma = prisma;
  }

  async get<Value>({ name, initial }: StoredSetting<Value>): Promise<Value> {
    const known = this.cache.get(name);
    if (known && Date.now() - known.readAt < FRESH_MS) return known.value as Value;
    const readAt = Date.now();
    const row = await this.prisma.setting.findUnique({ where: { name } });
    const value = row ? parseStored<Value>(row.value) : initial;
    if (this.cache.get(name) === known) this.cache.set(name, { value, readAt });
    return value;
  }

  /** `describe` says what has changed, if anything. That goes in the audit log, so it must hold no secret. */
  async set<Value>(
    by: Identity,
    { name, initial }: StoredSetting<Value>,
    value: Value,
    describe: (before: Value) => string,
  ): Promise<Value> {
    const text = stringifyJson(value);
    await this.prisma.$transaction(async (tables) => {
      const row = await tables.setting.findUnique({ where: { name } });
      const what = describe(row ? parseStored<Value>(row.value) : initial);
      await tables.setting.upsert({ where: { name }, create: { name, value: text }, update: { value: text } });
      if (what) await audit(tables, by, { action: "setting.changed", what });
    });
    this.cache.set(name, { value, readAt: Date.now() });
    return value;
  }
}
