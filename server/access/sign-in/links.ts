import { randomBytes } from "node:crypto";
import type { Invitation, OneTimeLink, PersonWithLink } from "../../../core/protocol/admin/people.ts";
import { Refusal } from "../../../core/refusal.ts";
import { type Identity, SYSTEM } from "../../caller.ts";
import type { Person as PersonRow } from "../../db/generated/client.ts";
import { sha256 } from "../../ids.ts";
import { sendMail } from "../../notifications/mail.ts";
import type { Runtime } from "../../runtime.ts";
import { audit } from "../../store/audit-log.ts";
import { addPerson, changingPeople, findPerson, readPerson, type Tables, WORKING_ADMIN } from "../people.ts";

const HOUR_MS = 3_600_000;
const HOURS = { first_admin: 24, invitation: 7 * 24, reset: 24, forgotten: 1 };

async function makeLink(runtime: Runtime, tables: Tables, id: string | null, hours: number): Promise<OneTimeLink> {
  const token = randomBytes(32).toString("base64url");
  const expires_at = new Date(Date.now() + hours * HOUR_MS);
  await tables.oneTimeLink.create({ data: { token_hash: sha256(token), person_id: id, expires_at } });
  // A browser does not send the fragment, so the token reaches no proxy's log.
  return { url: `${runtime.access.url ?? ""}/welcome#${token}`, expires_at: expires_at.toISOString(), mail: "none" };
}

async function mailLink(runtime: Runtime, row: PersonRow, link: OneTimeLink): Promise<PersonWithLink> {
  const subject = row.joined_at ? "Set a new Holdshort password" : "You are invited to Holdshort";
  const text = `Open this link to set the password for ${row.email}:\n\n${link.url}\n\nIt works once, until ${new Date(link.expires_at).toUTCString()}. If you did not expect it, ignore this message.\n`;
  const person = await readPerson(runtime.database.prisma, row.id);
  if (!runtime.settings.smtpUrl) return { person, link };
  try {
    const [rejection] = await sendMail(runtime, { to: [row.email], subject, text });
    if (rejection) throw new Error(rejection.reason);
    return { person, link: { ...link, mail: "sent" } };
  } catch (error) {
    runtime.log.warn({ err: error }, "a one-time link could not be emailed");
    return { person, link: { ...link, mail: "failed" } };
  }
}

export async function hasAdmin(tables: Tables): Promise<boolean> {
  return (await tables.person.count({ where: WORKING_ADMIN })) > 0;
}

/** Earlier ones stay good until one is used, since each replica prints its own. */
export function firstAdminLink(runtime: Runtime): Promise<OneTimeLink> {
  return changingPeople(runtime, async (tables) => {
    if (await hasAdmin(tables)) throw new Refusal("name_taken", "There is an admin already. Invite people instead.");
    return makeLink(runtime, tables, null, HOURS.first_admin);
  });
}

export async function invite(runtime: Runtime, by: Identity, invitation: Invitation): Promise<PersonWithLink> {
  const { row, link } = await changingPeople(runtime, async (tables) => {
    // An account turns sign-in on, which would leave nobody able to manage it.
    if (!runtime.access.required)
      throw new Refusal("invalid_request", "Make the first admin before inviting people: see Settings, People.");
    const row = await addPerson(tables, invitation);
    const what = `Invited ${row.email} as ${row.role}${row.may_reveal ? ", who may reveal secrets" : ""}`;
    await audit(tables, by, { action: "person.invited", what });
    return { row, link: await makeLink(runtime, tables, row.id, HOURS.invitation) };
  });
  return mailLink(runtime, row, link);
}

/** A password reset, or a new invitation. It cancels the person's earlier links. */
export async function renewLink(runtime: Runtime, by: Identity, id: string): Promise<PersonWithLink> {
  const { row, link } = await changingPeople(runtime, async (tables) => {
    const row = await findPerson(tables, id);
    if (!row.active) throw new Refusal("invalid_request", `${row.email} is deactivated. Reactivate them first.`);
    await tables.oneTimeLink.deleteMany({ where: { person_id: id } });
    const action = row.joined_at ? "person.password_reset" : "person.invited";
    await audit(tables, by, { action, what: `Made a link that sets the password of ${row.email}` });
    return { row, link: await makeLink(runtime, tables, id, row.joined_at ? HOURS.reset : HOURS.invitation) };
  });
  return mailLink(runtime, row, link);
}

/** Someone who only uses single sign-on gets no link: a password would outlast their removal at the provider. */
export async function mailForgottenPassword(runtime: Runtime, email: string): Promise<void> {
  const made = await changingPeople(runtime, async (tables) => {
    const row = await tables.person.findUnique({ where: { email } });
    if (!row?.active || !(await tables.credential.count({ where: { userId: row.id, providerId: "credential" } })))
      return undefined;
    await audit(tables, SYSTEM, { action: "person.password_reset", what: `A reset link was asked for ${email}` });
    return { row, link: await makeLink(runtime, tables, row.id, HOURS.forgotten) };
  });
  if (made) await mailLink(runtime, made.row, made.link);
}
