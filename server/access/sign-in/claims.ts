import { z } from "zod";
import { emailAddress, personName } from "../../../core/protocol/admin/people.ts";

const PROVIDER_TIMEOUT_MS = 10_000;

/** Who the provider says is signing in. */
export interface Visitor {
  issuer: string;
  subject: string;
  email: string | undefined;
  isVerified: boolean;
  name: string | undefined;
}

// Providers write a yes as true, "true" or "1".
const flag = z.coerce.string().pipe(z.stringbool()).optional().catch(undefined);

const claims = z.object({
  sub: z.string().min(1),
  email: z.string().optional().catch(undefined),
  name: personName.optional().catch(undefined),
  email_verified: flag,
  /** Entra's word that the owner of the address's domain is verified. It sends no `email_verified`. */
  xms_edov: flag,
});
type Claims = z.infer<typeof claims>;

/** Reads an ID token whose signature has been checked, and asks UserInfo where the token does not say enough. */
export async function readVisitor(discoveryUrl: string, idToken: string, accessToken?: string): Promise<Visitor> {
  const payload = Buffer.from(idToken.split(".")[1] ?? "", "base64url").toString();
  const token = claims.extend({ iss: z.string() }).parse(JSON.parse(payload));
  const isEnough = token.email !== undefined && isVerified(token) !== undefined;
  const said = isEnough ? token : ((await userInfo(discoveryUrl, accessToken)) ?? token);
  if (said.sub !== token.sub) throw new Error("UserInfo describes another subject than the ID token");
  return {
    issuer: token.iss,
    subject: token.sub,
    // Checked before it is put in lower case, which turns some letters of other alphabets into ours.
    email: z
      .email()
      .pipe(emailAddress)
      .safeParse(said.email ?? token.email).data,
    isVerified: isVerified(said) ?? false,
    name: said.name ?? token.name,
  };
}

function isVerified({ email_verified, xms_edov }: Claims): boolean | undefined {
  return email_verified ?? xms_edov;
}

async function userInfo(discoveryUrl: string, accessToken: string | undefined): Promise<Claims | undefined> {
  const { userinfo_endpoint } = z.object({ userinfo_endpoint: z.url().optional() }).parse(await get(discoveryUrl));
  if (!userinfo_endpoint) return undefined;
  return claims.parse(await get(userinfo_endpoint, { authorization: `Bearer ${accessToken}` }));
}

async function get(url: string, headers?: Record<string, string>): Promise<unknown> {
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(PROVIDER_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}
