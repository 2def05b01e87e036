import { z } from "zod";
import { jsonSchema, jsonValue, label, wholeNumber } from "./common.ts";
import { ours } from "./contents.ts";

/** One of LangGraph's interrupts, as it was written. */
export const interrupt = z
  .strictObject({ id: label(), value: jsonValue, response_schema: jsonSchema.optional() })
  .meta({ id: "Interrupt" });
export type Interrupt = z.infer<typeof interrupt>;

const interrupts = z.array(interrupt).max(10_000);

/** One run of a LangGraph node that has interrupted or failed. */
export const graphTask = z.strictObject({
  checkpoint: label(),
  id: label(),
  agent: label(),
  interrupts: interrupts.optional().describe("What it asks now. Its other open questions are closed"),
  resumed: wholeNumber().optional().describe("Where it has failed: how many resume values it had taken"),
});
export type GraphTask = z.infer<typeof graphTask>;

export const resumeRequest = z.strictObject({
  interrupts,
  as_of: wholeNumber().optional().describe("Decisions after this seq do not count"),
});
export type ResumeRequest = z.infer<typeof resumeRequest>;

export const resumeValues = z.object({
  values: z.array(z.object({ id: ours, value: jsonValue })).describe("For each interrupt whose answer stands"),
});
export type ResumeValues = z.infer<typeof resumeValues>;
