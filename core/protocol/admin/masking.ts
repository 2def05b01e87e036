import { z } from "zod";
import { expectedFields, jsonValue, label, pointer, wholeNumber } from "../common.ts";
import { containing } from "../contents.ts";

const envelopePath = pointer.refine(
  (path) => /^\/(payload|user_context)(\/|$)/.test(path),
  "must start with /payload or /user_context",
);

export const sensitivePaths = z
  .array(envelopePath)
  .max(200)
  .describe("Masked for people: JSON Pointers such as /payload/card, with * for any key or index");

export const maskingRules = z
  .strictObject({
    paths: sensitivePaths,
    keys: z.array(label()).max(200).describe("Masked at any depth, in any case or style"),
  })
  .meta({ id: "MaskingRules" });

export const maskingChange = maskingRules.extend({ expected: expectedFields(maskingRules) });
export type MaskingChange = z.infer<typeof maskingChange>;

export const maskReveal = z.strictObject({
  mask: containing(
    "ours",
    z.string().regex(/^\[masked:[\da-f]{12}\]$/, "must be a mask, such as [masked:3fa91c07b2de]"),
  ),
  reason: z.string().max(2000).regex(/\S/, "must not be blank").describe("Goes in the audit log"),
});
export type MaskReveal = z.infer<typeof maskReveal>;

export const revealRequest = maskReveal
  .extend({
    mask: maskReveal.shape.mask.optional().describe("A mask that was shown anywhere in the session"),
    path: envelopePath.optional().describe("In place of a mask: where the value is"),
    at: wholeNumber().optional().describe("The seq of a checkpoint. Default: the latest"),
  })
  .refine(({ path, mask }) => (path === undefined) !== (mask === undefined), {
    path: ["path"],
    error: "or mask is required, but not both",
  });
export type RevealRequest = z.infer<typeof revealRequest>;

export const revealed = z
  .object({
    path: z.string().describe("Empty for a mask whose value is not in the payload or the user's context"),
    at: z.int(),
    value: jsonValue,
  })
  .meta({ id: "Revealed" });
export type Revealed = z.infer<typeof revealed>;
