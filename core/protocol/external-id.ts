import { z } from "zod";
import { isJsonNumber } from "../json/json.ts";
import { identifier } from "./common.ts";

export const externalIdRequest = z.strictObject({
  external_id: z.preprocess((id) => (isJsonNumber(id) ? String(id) : id), identifier(500)),
});

export const externalId = z
  .object({ session_id: z.string(), system: z.string(), external_id: z.string() })
  .meta({ id: "ExternalId" });
export type ExternalId = z.infer<typeof externalId>;
