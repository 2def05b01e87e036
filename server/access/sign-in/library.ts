import { randomBytes } from "node:crypto";
import type { Auth, BetterAuthOptions } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import { PASSWORD_LENGTH } from "../../../core/protocol/constants.ts";
import type { Runtime } from "../../runtime.ts";
import { madeOnce } from "../../store/stored-settings.ts";
import { findPerson } from "../people.ts";
import { AUTH_BASE, COOKIE_PREFIX } from "./login.ts";
import { singleSignOn } from "./single-sign-on.ts";

const LOGIN_SECONDS = 7 * 24 * 3600;

const opened = { passwords: new WeakMap<Runtime, Promise<Auth>>(), sign_on: new WeakMap<Runtime, Promise<Auth>>() };

/**
 * better-auth, which checks passwords, keeps logins and speaks OpenID Connect. It calls the provider as it starts,
 * so single sign-on has an instance of its own, and a provider that is down holds up no other request.
 */
export function library(runtime: Runtime, use: keyof typeof opened = "passwords"): Promise<Auth> {
  let auth = opened[use].get(runtime);
  if (!auth) {
    auth = open(runtime, use === "sign_on");
    opened[use].set(runtime, auth);
    auth.catch(() => opened[use].delete(runtime));
  }
  return auth;
}

async function open(runtime: Runtime, signsOn: boolean): Promise<Auth> {
  const { settings, database, access, log } = runtime;
  const { secret, oidc } = settings.signIn;
  return betterAuth<BetterAuthOptions>({
    baseURL: access.url,
    basePath: AUTH_BASE,
    secret: secret ?? (await madeOnce(database.prisma, "auth_secret", randomBytes(32).toString("base64url"))),
    database: prismaAdapter(database.prisma, { provider: "postgresql" }),
    telemetry: { enabled: false },
    logger: { level: "error", log: (_level, message) => log.warn({ part: "sign-in" }, String(message)) },
    // Its limiter covers only its own HTTP endpoints and counts no accounts: see attempts.ts.
    rateLimit: { enabled: false },
    emailAndPassword: { enabled: true, disableSignUp: true, maxPasswordLength: PASSWORD_LENGTH.most },
    user: { modelName: "person" },
    session: { modelName: "login", expiresIn: LOGIN_SECONDS, disableSessionRefresh: true },
    account: { modelName: "credential", updateAccountOnSignIn: false, accountLinking: { enabled: false } },
    verification: { modelName: "signOnState" },
    onAPIError: { errorURL: "/sign-in" },
    advanced: {
      cookiePrefix: COOKIE_PREFIX,
      useSecureCookies: settings.publicUrl?.protocol === "https:",
      ipAddress: { disableIpTracking: true },
    },
    databaseHooks: {
      session: { create: { before: ({ userId }) => letIn(runtime, userId) } },
    },
    plugins: signsOn && oidc ? [singleSignOn(runtime, oidc)] : [],
  });
}

async function letIn({ database }: Runtime, id: string): Promise<void> {
  const { active } = await findPerson(database.prisma, id);
  if (!active) throw new APIError("FORBIDDEN", { code: "deactivated", message: "This account is deactivated." });
}
