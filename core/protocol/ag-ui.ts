import { z } from "zod";
import { jsonValue, label, wholeNumber } from "./common.ts";
import { containing } from "./contents.ts";

const resumeEntry = z.object({
  interruptId: label(),
  status: z.enum(["resolved", "cancelled"]),
  // Masking passes over it: what a mask stands for is known only once it has been read as a decision.
  payload: containing("ours", jsonValue).optional().describe("A question's answer, or for any other review a decision"),
});
export type ResumeEntry = z.infer<typeof resumeEntry>;

/** AG-UI's RunAgentInput. Its state, messages and tools are dropped: the session is the record. */
export const runInput = z.object({
  threadId: z.string().max(500).optional(),
  runId: z.string().max(500).optional(),
  resume: z.array(resumeEntry).max(1000).optional(),
});

export const followQuery = z.object({
  from: wholeNumber().optional().describe("The checkpoint to start at. Default: the head. Last-Event-ID overrules it"),
  timeout: wholeNumber(0, 86_400)
    .optional()
    .describe("Seconds to wait for new entries. Default: until the session ends"),
});
