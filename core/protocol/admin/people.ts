import { z } from "zod";
import { expectedFields, label } from "../common.ts";
import { PASSWORD_LENGTH, SIGN_IN_PAGES } from "../constants.ts";
import { ours } from "../contents.ts";

export const PERSON_ROLES = ["viewer", "operator", "admin"] as const;
export const personRole = z.enum(PERSON_ROLES);
export type PersonRole = z.infer<typeof personRole>;

export const emailAddress = label(200).trim().toLowerCase().pipe(z.email("must be an email address"));

export const newPassword = z
  .string()
  .min(PASSWORD_LENGTH.least, `must be at least ${PASSWORD_LENGTH.least} characters`)
  .max(PASSWORD_LENGTH.most, `must be at most ${PASSWORD_LENGTH.most} characters`);

export const personName = label(100).trim();

export const person = z
  .object({
    person_id: ours,
    name: z.string(),
    email: z.string(),
    role: personRole,
    may_reveal: z.boolean().describe("Admins always may"),
    status: z
      .enum(["invited", "expired", "active", "deactivated"])
      .describe("Expired: their invitation is no longer good"),
    single_sign_on: z.boolean().describe("Whether they are linked to an account at the provider"),
    created_at: ours,
  })
  .meta({ id: "Person" });
export type Person = z.infer<typeof person>;

export const invitation = z.strictObject({
  email: emailAddress,
  name: personName.optional().describe("Shown beside what they do. Default: the email address"),
  role: personRole,
  may_reveal: z.boolean().optional(),
});
export type Invitation = z.infer<typeof invitation>;

export const personChange = z.strictObject({
  name: personName.optional(),
  role: personRole.optional(),
  may_reveal: z.boolean().optional(),
  active: z.boolean().optional().describe("False ends their logins at once"),
  single_sign_on: z
    .literal(false)
    .optional()
    .describe("Unlinks them and ends their logins. Their next sign-on links them anew"),
  expected: expectedFields(person.pick({ name: true, role: true, may_reveal: true })),
});
export type PersonChange = z.infer<typeof personChange>;

export const oneTimeLink = z
  .object({
    url: z.string().describe("Shown only now. Whoever opens it sets the password"),
    expires_at: ours,
    mail: z.enum(["sent", "failed", "none"]),
  })
  .meta({ id: "OneTimeLink" });
export type OneTimeLink = z.infer<typeof oneTimeLink>;

export const personWithLink = z.object({ person, link: oneTimeLink });
export type PersonWithLink = z.infer<typeof personWithLink>;

export interface SignInOptions {
  required: boolean;
  single_sign_on: boolean;
  forgot_password: boolean;
}

export type LinkPurpose = { purpose: "first_admin" } | { purpose: "invitation" | "reset"; email: string };

/** Where to go after signing in: a page of this site, whatever was asked for. */
export function returnPath(asked: string | null | undefined): string {
  const site = "http://localhost";
  if (!asked?.startsWith("/") || !URL.canParse(asked, site)) return "/";
  const { origin, pathname, search } = new URL(asked, site);
  return origin === site && !pathname.startsWith("//") && !SIGN_IN_PAGES.includes(pathname) ? pathname + search : "/";
}
