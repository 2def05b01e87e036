import { z } from "zod";
import type { PersonRole } from "../../../core/protocol/admin/people.ts";
import { isLoopback } from "../../http/origin.ts";
import { StartupError } from "../../startup-error.ts";

export interface OidcSettings {
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** Without it, only people who were invited get in. */
  defaultRole: PersonRole | undefined;
  /** The domains whose addresses get the default role, in lower case. */
  domains: string[];
}

export interface SignInSettings {
  /** Signs login cookies. Default: one that is made once and kept in the database. */
  secret: string | undefined;
  oidc: OidcSettings | undefined;
}

const neededForOidc = z.string("must be set for single sign-on");

const secret = z.object({ HOLDSHORT_AUTH_SECRET: z.string().min(32, "must be at least 32 characters").optional() });

const oidc = z.object({
  HOLDSHORT_OIDC_ISSUER: neededForOidc.refine(isSafeIssuer, "must be an https URL, or an http one on loopback"),
  HOLDSHORT_OIDC_CLIENT_ID: neededForOidc,
  HOLDSHORT_OIDC_CLIENT_SECRET: neededForOidc,
  HOLDSHORT_OIDC_DEFAULT_ROLE: z.enum(["viewer", "operator"], "must be viewer or operator").optional(),
  HOLDSHORT_OIDC_DOMAINS: z
    .string()
    .transform((text) => text.split(",").map((part) => part.trim().toLowerCase()))
    .pipe(z.array(z.string().regex(z.regexes.domain, "must be domains with commas between, such as example.com")))
    .optional(),
});

export function readSignInSettings(given: Record<string, string | undefined>): SignInSettings {
  const set = Object.keys(oidc.shape).some((name) => given[name] !== undefined) ? parse(oidc, given) : undefined;
  if (set?.HOLDSHORT_OIDC_DEFAULT_ROLE && !set.HOLDSHORT_OIDC_DOMAINS)
    throw new StartupError(
      "HOLDSHORT_OIDC_DOMAINS must list the email domains that get HOLDSHORT_OIDC_DEFAULT_ROLE, such as example.com. Otherwise anyone with an account at the provider would get in.",
    );
  if (set?.HOLDSHORT_OIDC_DOMAINS && !set.HOLDSHORT_OIDC_DEFAULT_ROLE)
    throw new StartupError("HOLDSHORT_OIDC_DOMAINS says who gets HOLDSHORT_OIDC_DEFAULT_ROLE. Set both or neither.");
  return {
    secret: parse(secret, given).HOLDSHORT_AUTH_SECRET,
    oidc: set && {
      issuer: set.HOLDSHORT_OIDC_ISSUER,
      clientId: set.HOLDSHORT_OIDC_CLIENT_ID,
      clientSecret: set.HOLDSHORT_OIDC_CLIENT_SECRET,
      defaultRole: set.HOLDSHORT_OIDC_DEFAULT_ROLE,
      domains: set.HOLDSHORT_OIDC_DOMAINS ?? [],
    },
  };
}

/** The message leaves the values out, since they are secrets. */
function parse<Value>(schema: z.ZodType<Value>, given: Record<string, string | undefined>): Value {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  throw new StartupError(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join("\n"));
}

function isSafeIssuer(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === "https:" || (protocol === "http:" && isLoopback(hostname));
}
