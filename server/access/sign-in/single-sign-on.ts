import type { BetterAuthPlugin } from "better-auth";
import { type GenericOAuthUserInfo, genericOAuth } from "better-auth/plugins/generic-oauth";
import { emailAddress, type PersonRole, personName } from "../../../core/protocol/admin/people.ts";
import type { Runtime } from "../../runtime.ts";
import { addPerson, changingPeople, isNameTaken, markJoined } from "../people.ts";
import type { OidcSettings } from "./settings.ts";

export const PROVIDER_ID = "oidc";

export function singleSignOn(runtime: Runtime, oidc: OidcSettings): BetterAuthPlugin {
  return genericOAuth({
    config: [
      {
        providerId: PROVIDER_ID,
        discoveryUrl: `${oidc.issuer.replace(/\/$/, "")}/.well-known/openid-configuration`,
        clientId: oidc.clientId,
        clientSecret: oidc.clientSecret,
        authentication: "basic",
        scopes: ["openid", "email", "profile"],
        requireIdTokenVerification: true,
        disableProviderLogout: true,
        // The library never makes an account: `admit` does, with its audit record in the same transaction.
        disableSignUp: true,
        mapProfileToUser: async (profile) => {
          if (oidc.defaultRole && profile.emailVerified) await admit(runtime, profile, oidc.defaultRole);
          return {};
        },
      },
    ],
  });
}

async function admit(runtime: Runtime, profile: GenericOAuthUserInfo, role: PersonRole): Promise<void> {
  const email = emailAddress.safeParse(profile.email).data;
  if (email === undefined) return;
  await changingPeople(runtime, async (tables) => {
    if (await tables.person.findUnique({ where: { email } })) return;
    // Someone whose address has changed at the provider keeps their account.
    if (await tables.credential.count({ where: { providerId: PROVIDER_ID, accountId: String(profile.sub) } })) return;
    const given = personName.safeParse(profile.name).data;
    const name = given === undefined || given.includes("@") || (await isNameTaken(tables, given)) ? email : given;
    await markJoined(tables, await addPerson(tables, { email, name, role }));
  });
}
