import { z } from "zod";
import { change, patch, pointer } from "../common.ts";
import { containing } from "../contents.ts";
import { action } from "../session.ts";

export const CONVERSIONS = ["number", "boolean", "object", "array", "string"] as const;

export const conversion = z.strictObject({ path: containing("path", pointer), to: z.enum(CONVERSIONS) });
export type Conversion = z.infer<typeof conversion>;

const convert = z.array(conversion).max(100).describe('Changes a value\'s type, as from "82" to 82, after the patch');

/** A change that is written once and still gives each session its own values. */
export const repair = z.strictObject({
  action,
  mend_output: z
    .strictObject({ patch: patch.optional(), convert: convert.optional() })
    .optional()
    .describe("Takes the failed step's output after all, with these changes to it, if it then meets the contract"),
  restore: z.array(pointer).max(100).optional().describe("Payload paths to set back to their last value"),
  patch: patch.optional(),
  convert: convert.optional(),
});
export type Repair = z.infer<typeof repair>;

export const suggestion = z.object({ title: z.string(), repair, diff: z.array(change) }).meta({ id: "Suggestion" });
export type Suggestion = z.infer<typeof suggestion>;
