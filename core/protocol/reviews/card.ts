import { z } from "zod";
import { jsonSchema, pathOfValues, valueAtPath } from "../common.ts";
import { containing } from "../contents.ts";

export const cardField = z
  .object({
    label: z.string(),
    path: pathOfValues.describe("A JSON Pointer into the card's source"),
    value: valueAtPath,
    editable: z.boolean(),
    missing: z.literal(true).optional().describe("There is no such value, and `value` is null"),
    before: valueAtPath.optional().describe("Where the subject is a change: the value that it replaces"),
    reason: z.string().optional().describe("Why this value made the gate hold"),
    schema: jsonSchema.optional().describe("What an edit of it must fit"),
  })
  .meta({ id: "CardField" });
export type CardField = z.infer<typeof cardField>;

/** A review's subject as a person reads it. */
export const card = z
  .object({
    title: z.string(),
    source: containing("source", z.enum(["payload", "arguments", "data"])).describe(
      "An edit of the payload is the decision's `patch`; one of a call's arguments is its `answer`",
    ),
    fields: z.array(cardField),
  })
  .meta({ id: "Card" });
export type Card = z.infer<typeof card>;
