import { z } from "zod";
import { ROLES } from "../access.ts";
import { identifier, label } from "../common.ts";
import { ours } from "../contents.ts";

export const role = z.enum(ROLES);

export const keyRequest = z.strictObject({
  name: label(100).optional().describe("Its name on timelines and in the audit log. Default: the role and a suffix"),
  role,
  pipelines: z.array(identifier()).min(1).max(100).optional().describe("Limits it to these. Default: no limit"),
  may_reveal: z.boolean().optional().describe("Whether it may reveal masked values. Default: only an admin's key"),
});
export type KeyRequest = z.infer<typeof keyRequest>;

export const apiKey = z
  .object({
    key_id: ours,
    name: ours,
    prefix: ours.describe("The key's first characters, to recognise it by"),
    role,
    pipelines: z.array(ours).nullable(),
    may_reveal: z.boolean(),
    created_by: ours,
    created_at: ours,
    last_used_at: ours.nullable().describe("To within a minute"),
    revoked_at: ours.nullable(),
  })
  .meta({ id: "ApiKey" });
export type ApiKey = z.infer<typeof apiKey>;

export const newKey = apiKey.extend({ key: z.string().describe("Shown this once") }).meta({ id: "NewKey" });
export type NewKey = z.infer<typeof newKey>;
