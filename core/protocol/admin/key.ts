import { z } from "zod";
import { role } from "../access.ts";
import { identifier, label } from "../common.ts";

export const keyRequest = z.strictObject({
  name: label(100).optional().describe("Its name on timelines and in the audit log. Default: the role and a suffix"),
  role,
  pipelines: z.array(identifier()).min(1).max(100).optional().describe("Limits it to these. Default: no limit"),
  may_reveal: z.boolean().optional().describe("Whether it may reveal masked values. Default: only an admin's key"),
});
export type KeyRequest = z.infer<typeof keyRequest>;

export const apiKey = z
  .object({
    key_id: z.string(),
    name: z.string(),
    prefix: z.string().describe("The key's first characters, to recognise it by"),
    role,
    pipelines: z.array(z.string()).nullable(),
    may_reveal: z.boolean(),
    created_by: z.string(),
    created_at: z.string(),
    last_used_at: z.string().nullable().describe("To within a minute"),
    revoked_at: z.string().nullable(),
  })
  .meta({ id: "ApiKey" });
export type ApiKey = z.infer<typeof apiKey>;

export const newKey = apiKey.extend({ key: z.string().describe("Shown this once") }).meta({ id: "NewKey" });
export type NewKey = z.infer<typeof newKey>;
