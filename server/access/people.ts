import type { Invitation, Person, PersonChange, PersonRole } from "../../core/protocol/admin/people.ts";
import { Refusal } from "../../core/refusal.ts";
import { refuseIfChanged } from "../../core/settings.ts";
import type { Identity } from "../caller.ts";
import type { Person as PersonRow, Prisma } from "../db/generated/client.ts";
import { lapseFirstApprovalsOf } from "../four-eyes/sql.ts";
import { newId } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import { audit } from "../store/audit-log.ts";
import { lockPeople } from "./people-sql.ts";

export type Tables = Prisma.TransactionClient;

/** Marks a credential as a link to the single sign-on provider. */
export const PROVIDER_ID = "oidc";

/** Someone who is only invited may never come, so does not count. */
export const WORKING_ADMIN = { role: "admin", active: true, joined_at: { not: null } };

export function changingPeople<Result>(runtime: Runtime, change: (tables: Tables) => Promise<Result>): Promise<Result> {
  return runtime.database.prisma.$transaction(
    async (tables) => {
      await lockPeople(tables);
      return change(tables);
    },
    { isolationLevel: "ReadCommitted" },
  );
}

async function readPeople(tables: Tables, id?: string): Promise<Person[]> {
  const rows = await tables.person.findMany({ where: { id }, orderBy: { id: "asc" } });
  const links = await tables.oneTimeLink.findMany({ where: { person_id: id, expires_at: { gt: new Date() } } });
  const signOns = await tables.credential.findMany({ where: { userId: id, providerId: PROVIDER_ID } });
  const invited = new Set(links.map(({ person_id }) => person_id));
  const linked = new Set(signOns.map(({ userId }) => userId));
  return rows.map((row) => ({
    person_id: row.id,
    name: row.name,
    email: row.email,
    role: row.role as PersonRole,
    may_reveal: mayReveal(row),
    status: !row.active ? "deactivated" : row.joined_at ? "active" : invited.has(row.id) ? "invited" : "expired",
    single_sign_on: linked.has(row.id),
    created_at: row.createdAt.toISOString(),
  }));
}

export async function readPerson(tables: Tables, id: string): Promise<Person> {
  return (await readPeople(tables, id))[0] as Person;
}

export function listPeople({ database }: Runtime): Promise<Person[]> {
  return readPeople(database.prisma);
}

function mayReveal({ role, may_reveal }: PersonRow): boolean {
  return role === "admin" || may_reveal;
}

export function identityOfPerson(row: PersonRow): Identity {
  return { actor: row.name, id: row.id, role: row.role as PersonRole, masked: true, mayReveal: mayReveal(row) };
}

export async function findPerson(tables: Tables, id: string): Promise<PersonRow> {
  const row = await tables.person.findUnique({ where: { id } });
  if (!row) throw new Refusal("not_found", `There is no person ${id}.`);
  return row;
}

export async function isNameTaken(tables: Tables, name: string, exceptBy?: string): Promise<boolean> {
  const others = await tables.person.findMany({ where: { id: { not: exceptBy } }, select: { name: true } });
  return others.some((other) => other.name.toLowerCase() === name.toLowerCase());
}

/** The timeline and claims tell people apart by name. */
async function refuseTakenName(tables: Tables, name: string, exceptBy?: string): Promise<void> {
  if (await isNameTaken(tables, name, exceptBy))
    throw new Refusal("name_taken", `Someone else is called "${name}". Choose a name that tells them apart.`);
}

export async function addPerson(tables: Tables, { email, name = email, ...rights }: Invitation): Promise<PersonRow> {
  if (await tables.person.findUnique({ where: { email } }))
    throw new Refusal("name_taken", `${email} already has an account. Make a new link for it instead.`);
  await refuseTakenName(tables, name);
  const now = new Date();
  return tables.person.create({
    data: { id: newId("per"), email, name, ...rights, emailVerified: true, createdAt: now, updatedAt: now },
  });
}

export async function markJoined(tables: Tables, row: PersonRow): Promise<void> {
  await tables.person.update({ where: { id: row.id }, data: { joined_at: new Date() } });
  await tables.oneTimeLink.deleteMany({ where: { person_id: row.id } });
  await audit(tables, identityOfPerson(row), { action: "person.joined", what: `${row.email} joined as ${row.role}` });
}

export async function changePerson(
  runtime: Runtime,
  by: Identity,
  id: string,
  { expected, ...change }: PersonChange,
): Promise<Person> {
  const changed = await changingPeople(runtime, async (tables) => {
    const before = await findPerson(tables, id);
    refuseIfChanged(expected, { name: before.name, role: before.role, may_reveal: mayReveal(before) }, change);
    if (change.name !== undefined) await refuseTakenName(tables, change.name, id);
    const { single_sign_on, ...columns } = change;
    const after = await tables.person.update({ where: { id }, data: { ...columns, updatedAt: new Date() } });
    const wasAdmin = before.role === "admin" && before.active && before.joined_at;
    if (wasAdmin && (await tables.person.count({ where: WORKING_ADMIN })) === 0)
      throw new Refusal("last_admin", `${before.name} is the last admin. Make someone else an admin first.`);
    const unlinked =
      single_sign_on === false &&
      (await tables.credential.deleteMany({ where: { userId: id, providerId: PROVIDER_ID } })).count > 0;
    if (unlinked || !after.active) await tables.login.deleteMany({ where: { userId: id } });
    if (!after.active) await tables.oneTimeLink.deleteMany({ where: { person_id: id } });
    const differences = [
      before.name !== after.name && `renamed from "${before.name}" to "${after.name}"`,
      before.role !== after.role && `role from ${before.role} to ${after.role}`,
      before.may_reveal !== after.may_reveal &&
        after.role !== "admin" &&
        (after.may_reveal ? "may reveal secrets" : "may not reveal secrets"),
      before.active !== after.active && (after.active ? "reactivated" : "deactivated"),
      unlinked && "unlinked from single sign-on",
    ].filter(Boolean);
    if (differences.length > 0)
      await audit(tables, by, { action: "person.changed", what: `${after.email}: ${differences.join(", ")}` });
    await lapseFirstApprovalsOf(tables, by, id);
    return readPerson(tables, id);
  });
  runtime.changes.announce({ reviews: true });
  return changed;
}
