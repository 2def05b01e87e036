import { hashPassword, verifyPassword } from "better-auth/crypto";
import type { LinkPurpose } from "../../../core/protocol/admin/people.ts";
import { invalidField, Refusal } from "../../../core/refusal.ts";
import type { Person as PersonRow } from "../../db/generated/client.ts";
import { newId, sha256 } from "../../ids.ts";
import type { Runtime } from "../../runtime.ts";
import { audit } from "../../store/audit-log.ts";
import { addPerson, changingPeople, findPerson, identityOfPerson, markJoined, type Tables } from "../people.ts";
import { forgetAttempts } from "./attempts.ts";
import { hasAdmin } from "./links.ts";

export interface Redemption {
  token: string;
  password: string;
  /** The first admin's. Everyone else's were given with the invitation. */
  email?: string;
  name?: string;
}

/** Whose link it is, or null for the first admin's. */
async function holderOf(tables: Tables, token: string): Promise<PersonRow | null> {
  const link = await tables.oneTimeLink.findUnique({ where: { token_hash: sha256(token) } });
  if (link && link.expires_at > new Date()) {
    if (link.person_id !== null) return findPerson(tables, link.person_id);
    if (!(await hasAdmin(tables))) return null;
  }
  throw new Refusal(
    "link_expired",
    "This link has been used, has expired or is incomplete. Ask an admin for a new one.",
  );
}

export async function purposeOf({ database }: Runtime, token: string): Promise<LinkPurpose> {
  const row = await holderOf(database.prisma, token);
  return row ? { purpose: row.joined_at ? "reset" : "invitation", email: row.email } : { purpose: "first_admin" };
}

/** Sets the password and uses the link up. Returns the account's email address. */
export async function redeemLink(runtime: Runtime, { token, password, email, name }: Redemption): Promise<string> {
  // Hashing is costly, so it is done only for a good link, and outside the transaction.
  await purposeOf(runtime, token);
  const hash = await hashPassword(password);
  const holder = await changingPeople(runtime, async (tables) => {
    const row = (await holderOf(tables, token)) ?? (await makeFirstAdmin(tables, email, name));
    await storePassword(tables, row, hash);
    const what = `Set a new password for ${row.email} through a link`;
    if (row.joined_at) await audit(tables, identityOfPerson(row), { action: "person.password_reset", what });
    else await markJoined(tables, row);
    return row;
  });
  runtime.access.require();
  return holder.email;
}

async function makeFirstAdmin(tables: Tables, email?: string, name?: string): Promise<PersonRow> {
  if (email === undefined) throw invalidField("/email", "is required for the first admin");
  await tables.oneTimeLink.deleteMany({ where: { person_id: null } });
  // They may have come in through single sign-on, or been invited with a key, before anyone opened the link.
  if (await tables.person.findUnique({ where: { email } }))
    return tables.person.update({ where: { email }, data: { role: "admin", active: true, joined_at: null } });
  return addPerson(tables, { email, name, role: "admin" });
}

export async function changePassword(runtime: Runtime, row: PersonRow, current: string, next: string): Promise<void> {
  const where = { userId: row.id, providerId: "credential" };
  const known = (await runtime.database.prisma.credential.findFirst({ where }))?.password;
  if (!known) throw new Refusal("invalid_request", "You use single sign-on, and have no password here.");
  if (!(await verifyPassword({ hash: known, password: current })))
    throw new Refusal("invalid_request", "The current password is wrong.");
  const hash = await hashPassword(next);
  await changingPeople(runtime, async (tables) => {
    await storePassword(tables, row, hash);
    const what = `Changed the password of ${row.email}`;
    await audit(tables, identityOfPerson(row), { action: "person.password_reset", what });
  });
}

/** Whoever had the old password, or an old link, is out. */
async function storePassword(tables: Tables, { id, email }: PersonRow, password: string): Promise<void> {
  const now = new Date();
  const owner = { userId: id, providerId: "credential" };
  await tables.credential.deleteMany({ where: owner });
  await tables.credential.create({
    data: { id: newId("cred"), ...owner, accountId: id, password, createdAt: now, updatedAt: now },
  });
  await tables.login.deleteMany({ where: { userId: id } });
  await tables.oneTimeLink.deleteMany({ where: { person_id: id } });
  await forgetAttempts(tables, email);
}
