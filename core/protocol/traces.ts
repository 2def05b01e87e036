import { z } from "zod";
import { fieldError, jsonObject } from "./common.ts";
import { ours, sessionId } from "./contents.ts";

export const traceRequest = jsonObject.meta({
  type: "object",
  description: "An ExportTraceServiceRequest of OTLP, as JSON",
});

export const traceAnswer = z
  .object({
    sessions: z
      .array(
        z.object({
          session_id: sessionId,
          created: z.boolean(),
          changed: z.boolean().describe("False where it had all of these spans already"),
          review_ids: z.array(ours).describe("Its open reviews"),
        }),
      )
      .describe("The first 1,000 of the sessions that the spans belong to"),
    plumbing_traces: z.int().describe("Traces that have no session, since nothing but plumbing has come of them"),
    rejected_spans: z.int(),
    errors: z.array(fieldError).describe("Where the first 100 of the rejected spans stand, and why they were rejected"),
  })
  .meta({ id: "TraceAnswer" });
export type TraceAnswer = z.infer<typeof traceAnswer>;

export const MOST_SESSIONS_LISTED = 1000;
export const MOST_ERRORS_LISTED = 100;
