import type { BetterAuthPlugin } from "better-auth";
import { APIError, getOAuthState } from "better-auth/api";
import { genericOAuth } from "better-auth/plugins/generic-oauth";
import type { Person as PersonRow } from "../../db/generated/client.ts";
import { newId } from "../../ids.ts";
import type { Runtime } from "../../runtime.ts";
import { audit } from "../../store/audit-log.ts";
import {
  addPerson,
  changingPeople,
  identityOfPerson,
  isNameTaken,
  markJoined,
  PROVIDER_ID,
  readPerson,
  type Tables,
} from "../people.ts";
import { readVisitor, type Visitor } from "./claims.ts";
import type { OidcSettings } from "./settings.ts";

/** Its message is a code, which the sign-in page puts into words. */
class TurnedAway extends Error {}

export function singleSignOn(runtime: Runtime, oidc: OidcSettings): BetterAuthPlugin {
  const discoveryUrl = `${oidc.issuer.replace(/\/$/, "")}/.well-known/openid-configuration`;
  return genericOAuth({
    config: [
      {
        providerId: PROVIDER_ID,
        discoveryUrl,
        clientId: oidc.clientId,
        clientSecret: oidc.clientSecret,
        authentication: "basic",
        scopes: ["openid", "email", "profile"],
        requireIdTokenVerification: true,
        disableProviderLogout: true,
        // The library makes no account and no link: `admit` does, with the audit record in the same transaction.
        disableSignUp: true,
        accountSubject: ({ profile }) => String(profile.id),
        async getUserInfo({ idToken, accessToken }) {
          try {
            if (!idToken) throw new Error("The provider sent no ID token");
            const visitor = await readVisitor(discoveryUrl, idToken, accessToken);
            const id = await changingPeople(runtime, (tables) => admit(tables, oidc, visitor));
            return { id, email: visitor.email, emailVerified: true };
          } catch (error) {
            runtime.log.warn({ err: error }, "a single sign-on was refused");
            const code = error instanceof TurnedAway ? error.message : "failed";
            throw new APIError("FOUND", undefined, { location: `${(await getOAuthState())?.errorURL}&error=${code}` });
          }
        },
      },
    ],
  });
}

/**
 * Gives the id by which the library finds the visitor's credential. An address only makes the first link: from then on
 * a person is their subject at that issuer, since a provider may give the address to someone else.
 */
async function admit(tables: Tables, oidc: OidcSettings, visitor: Visitor): Promise<string> {
  const { issuer, subject, email } = visitor;
  if (email === undefined) throw new TurnedAway("email_not_found");
  if (!visitor.isVerified) throw new TurnedAway("email_not_verified");
  await tables.credential.updateMany({ where: { providerId: PROVIDER_ID, issuer: null }, data: { issuer } });
  const link = { providerId: PROVIDER_ID, issuer, subject };
  const known = await tables.credential.findFirst({ where: link });
  if (known) return known.accountId;

  const row = (await findInvited(tables, email)) ?? (await addNewcomer(tables, oidc, email, visitor.name));
  const [id, now] = [newId("cred"), new Date()];
  await tables.credential.create({
    data: { id, ...link, accountId: id, userId: row.id, createdAt: now, updatedAt: now },
  });
  const what = `${email}: linked to single sign-on`;
  if (row.joined_at) await audit(tables, identityOfPerson(row), { action: "person.changed", what });
  else await markJoined(tables, row);
  return id;
}

async function findInvited(tables: Tables, email: string): Promise<PersonRow | null> {
  const row = await tables.person.findUnique({ where: { email } });
  if (!row) return null;
  const { status, single_sign_on } = await readPerson(tables, row.id);
  if (single_sign_on) throw new TurnedAway("linked_to_another");
  if (status === "deactivated") throw new TurnedAway("deactivated");
  if (status === "expired") throw new TurnedAway("invitation_expired");
  return row;
}

async function addNewcomer(
  tables: Tables,
  { defaultRole, domains }: OidcSettings,
  email: string,
  given?: string,
): Promise<PersonRow> {
  if (!defaultRole || !domains.some((domain) => email.endsWith(`@${domain}`))) throw new TurnedAway("signup_disabled");
  const name = !given || given.includes("@") || (await isNameTaken(tables, given)) ? email : given;
  return addPerson(tables, { email, name, role: defaultRole });
}
