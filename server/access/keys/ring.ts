import { randomBytes } from "node:crypto";
import { setMaxListeners } from "node:events";
import type { Role } from "../../../core/protocol/access.ts";
import type { Identity } from "../../caller.ts";
import type { ApiKey as KeyRow, PrismaClient } from "../../db/generated/client.ts";
import { sha256 } from "../../ids.ts";

/** How long a key is trusted without word from the database. `refresh` runs more often, so requests do not ask. */
const FRESH_MS = 2000;
const NOTE_USE_MS = 60_000;

interface Known {
  identity: Identity;
  revocation: AbortController;
  checkedAt: number;
  usedAt: number;
  notedAt: number;
}

export function newToken(): string {
  return `hs_${randomBytes(32).toString("hex")}`;
}

/** The keys that this server has seen, and those that live only as long as it does. */
export class KeyRing {
  private readonly prisma: PrismaClient;
  private readonly byHash = new Map<string, Known>();
  private readonly byId = new Map<string, Known>();
  private readonly temporary = new Map<string, Identity>();
  /** Outranks a read that began before the revocation and ended after it. */
  private readonly revoked = new Set<string>();

  constructor(prisma: PrismaClient) {
    this.prisma = prisma;
  }

  /** A key that is never stored, and so ends with the process. */
  mint(identity: Identity): string {
    const token = newToken();
    this.temporary.set(sha256(token), identity);
    return token;
  }

  /** Whose it was when it was last used. That lets nobody in: it may have been revoked since. */
  known(token: string): Identity | undefined {
    const hash = sha256(token);
    return this.temporary.get(hash) ?? this.byHash.get(hash)?.identity;
  }

  async identify(token: string): Promise<Identity | undefined> {
    const hash = sha256(token);
    const temporary = this.temporary.get(hash);
    if (temporary) return temporary;
    const cached = this.byHash.get(hash);
    const known = cached && Date.now() - cached.checkedAt < FRESH_MS ? cached : await this.read(hash);
    if (!known || this.revoked.has(known.identity.id)) return undefined;
    known.usedAt = Date.now();
    return known.identity;
  }

  /** Aborts when the key is revoked. Undefined for whoever holds no stored key. */
  revocationOf({ id }: Identity): AbortSignal | undefined {
    return this.byId.get(id)?.revocation.signal;
  }

  markRevoked(keyId: string): void {
    this.revoked.add(keyId);
    this.byId.get(keyId)?.revocation.abort();
  }

  /** Learns of other replicas' revocations, and writes down when keys were last used. */
  async refresh(): Promise<void> {
    const live = [...this.byId].filter(([id]) => !this.revoked.has(id));
    if (live.length === 0) return;
    const checkedAt = Date.now();
    const rows = await this.prisma.apiKey.findMany({
      where: { key_id: { in: live.map(([id]) => id) }, revoked_at: null },
      select: { key_id: true },
    });
    const valid = new Set(rows.map(({ key_id }) => key_id));
    for (const [id, known] of live) {
      if (valid.has(id)) known.checkedAt = checkedAt;
      else this.markRevoked(id);
    }
    await this.noteUses(NOTE_USE_MS);
  }

  async noteUses(leastGapMs = 0): Promise<void> {
    for (const [key_id, known] of this.byId) {
      if (known.usedAt <= known.notedAt || Date.now() - known.notedAt < leastGapMs) continue;
      const last_used_at = new Date(known.usedAt);
      await this.prisma.apiKey.updateMany({
        where: { key_id, OR: [{ last_used_at: null }, { last_used_at: { lt: last_used_at } }] },
        data: { last_used_at },
      });
      known.notedAt = last_used_at.getTime();
    }
  }

  private async read(hash: string): Promise<Known | undefined> {
    const checkedAt = Date.now();
    const row = await this.prisma.apiKey.findUnique({ where: { hash } });
    if (!row) return undefined;
    if (row.revoked_at) this.markRevoked(row.key_id);
    if (this.revoked.has(row.key_id)) return undefined;
    const known = this.byHash.get(hash) ?? toKnown(row);
    known.checkedAt = checkedAt;
    this.byHash.set(hash, known);
    this.byId.set(row.key_id, known);
    return known;
  }
}

function toKnown({ key_id, name, role, pipelines, may_reveal }: KeyRow): Known {
  const identity: Identity = {
    actor: name,
    id: key_id,
    role: role as Role,
    ...(pipelines.length > 0 && { pipelines }),
    masked: role !== "agent",
    mayReveal: may_reveal,
  };
  const revocation = new AbortController();
  setMaxListeners(0, revocation.signal);
  return { identity, revocation, checkedAt: 0, usedAt: 0, notedAt: 0 };
}
