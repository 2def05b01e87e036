import { z } from "zod";
import { isJsonNumber } from "../json/json.ts";
import { identifier } from "./common.ts";
import { ours, sessionId } from "./contents.ts";

export const externalIdRequest = z.strictObject({
  external_id: z.preprocess((id) => (isJsonNumber(id) ? String(id) : id), identifier(500)),
});

export const externalId = z
  .object({ session_id: sessionId, system: ours, external_id: z.string() })
  .meta({ id: "ExternalId" });
export type ExternalId = z.infer<typeof externalId>;
