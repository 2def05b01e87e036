import type { Role } from "../../../core/protocol/access.ts";
import type { ApiKey, KeyRequest, NewKey } from "../../../core/protocol/admin/key.ts";
import type { Page, PageQuery } from "../../../core/protocol/common.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Caller } from "../../caller.ts";
import type { ApiKey as KeyRow } from "../../db/generated/client.ts";
import { byTime } from "../../db/paging.ts";
import { lapseFirstApprovalsOf } from "../../four-eyes/sql.ts";
import { newId, sha256 } from "../../ids.ts";
import type { Runtime } from "../../runtime.ts";
import { audit } from "../../store/audit-log.ts";
import { newToken } from "./ring.ts";

const PREFIX_LENGTH = 9;

export async function createKey(runtime: Runtime, by: Caller, request: KeyRequest): Promise<NewKey> {
  // A repeated request comes to the same id and name, so it cannot leave a second key that nobody has seen.
  const key_id = by.idempotencyKey ? `key_${sha256(by.id, by.idempotencyKey).slice(0, 21)}` : newId("key");
  const { role, name = `${role}-${key_id.slice(-8)}`, may_reveal = role === "admin" } = request;
  const key = newToken();
  const row: KeyRow = {
    key_id,
    hash: sha256(key),
    prefix: key.slice(0, PREFIX_LENGTH),
    name,
    role,
    pipelines: [...new Set(request.pipelines)],
    may_reveal,
    created_by: by.actor,
    created_at: new Date(),
    last_used_at: null,
    revoked_at: null,
  };
  await runtime.database.prisma.$transaction(async (tables) => {
    const { count } = await tables.apiKey.createMany({ data: row, skipDuplicates: true });
    if (count === 0) {
      const first = await tables.apiKey.findUnique({ where: { key_id } });
      if (first) {
        const detail = `This Idempotency-Key made the key ${first.name}, which cannot be shown again. If it was lost, revoke it.`;
        throw new Refusal("name_taken", detail);
      }
      const errors = [{ path: "/name", message: "is taken" }];
      throw new Refusal("name_taken", `A key is or was named ${name}. Choose another name.`, { errors });
    }
    await audit(tables, by, { action: "key.created", what: `create ${describe(row)}` });
  });
  return { ...toApiKey(row), key };
}

/** Revoking again changes nothing. */
export async function revokeKey(runtime: Runtime, by: Caller, idOrName: string): Promise<ApiKey> {
  const row = await runtime.database.prisma.$transaction(async (tables) => {
    const found =
      (await tables.apiKey.findUnique({ where: { key_id: idOrName } })) ??
      (await tables.apiKey.findUnique({ where: { name: idOrName } }));
    if (!found) throw new Refusal("not_found", "No key has that id or name. List the keys to find it.");
    const { key_id } = found;
    const { count } = await tables.apiKey.updateMany({
      where: { key_id, revoked_at: null },
      data: { revoked_at: new Date() },
    });
    if (count > 0) await audit(tables, by, { action: "key.revoked", what: `revoke ${describe(found)}` });
    await lapseFirstApprovalsOf(tables, by, key_id);
    return tables.apiKey.findUniqueOrThrow({ where: { key_id } });
  });
  runtime.keys.markRevoked(row.key_id);
  runtime.changes.announce({ reviews: true });
  return toApiKey(row);
}

/** Newest first. */
export async function listKeys(runtime: Runtime, query: PageQuery): Promise<Page<ApiKey>> {
  await runtime.keys.noteUses();
  const list = byTime(query, "created_at", "key_id", "desc");
  const rows = await runtime.database.prisma.apiKey.findMany({ where: { AND: list.after }, ...list.window });
  return list.page(rows, toApiKey);
}

function describe({ key_id, name, role, pipelines, may_reveal }: KeyRow): string {
  const limit = pipelines.length > 0 ? `, limited to ${pipelines.join(", ")}` : "";
  return `the ${role} key ${name} (${key_id})${limit}${may_reveal ? ", which may reveal" : ""}`;
}

function toApiKey(row: KeyRow): ApiKey {
  return {
    key_id: row.key_id,
    name: row.name,
    prefix: row.prefix,
    role: row.role as Role,
    pipelines: row.pipelines.length > 0 ? row.pipelines : null,
    may_reveal: row.may_reveal,
    created_by: row.created_by,
    created_at: row.created_at.toISOString(),
    last_used_at: row.last_used_at?.toISOString() ?? null,
    revoked_at: row.revoked_at?.toISOString() ?? null,
  };
}
