import { z } from "zod";
import { effectReport, jsonValue, madePointer, patch } from "./common.ts";
import { ours } from "./contents.ts";

/**
 * What an entry did, gathered from wherever its framework keeps that. Nothing in it is cut or reworded, and each value
 * stands at its own path, so that it can be masked before anything is made of it.
 */
export const doings = z.object({
  patch: patch.describe("Its own part of a change to the payload"),
  combined: z.array(madePointer).optional().describe("The paths whose reducers combine a value with what is there"),
  bulky: z
    .array(z.object({ path: madePointer, size: ours }))
    .optional()
    .describe("Values that are only counted"),
  more: z.int().optional().describe("How many further values it changed"),
  messages: z.array(jsonValue).optional().describe("Those that never reach the payload"),
  activity: ours.optional().describe("The patch holds this activity's arguments and result"),
  tools: z
    .array(z.object({ id: z.string(), tool: z.string() }))
    .optional()
    .describe("Names for its nameless results"),
  unrecorded: z.literal(true).optional().describe("It came in an envelope, which has only the last payload"),
  effects: z.array(effectReport.omit({ result: true })).optional(),
  error: z.string().optional(),
  note: z.string().optional(),
});
export type Doings = z.infer<typeof doings>;

/** A change to a list that may hold messages. Without `at` it appends, and without `removes` the list is new. */
export const splice = z.object({
  path: madePointer,
  at: z.int().optional(),
  removes: z.int().optional(),
  keeps: z.int().optional().describe("How many of the old list's last items a new one begins with"),
  adds: z.int(),
  by: z.array(z.int()).optional().describe("In a merge, the step that gave each"),
});
export type Splice = z.infer<typeof splice>;
