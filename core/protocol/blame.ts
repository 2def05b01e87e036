import { z } from "zod";
import { change, pageQuery, pathOfValues, pointer, valueAtPath } from "./common.ts";
import { allOurs, ours } from "./contents.ts";
import type { EntryKind } from "./entry.ts";

export const blameQuery = pageQuery.extend({
  path: pointer.refine((path) => /^\/payload(\/|$)/.test(path), "must start with /payload"),
});
export type BlameQuery = z.infer<typeof blameQuery>;

export const blameItem = z
  .object({
    seq: z.int(),
    kind: allOurs<EntryKind>().meta({ type: "string" }),
    actor: ours,
    timestamp: ours,
    step_index: z.int().optional(),
    change: change.shape.change,
    before: valueAtPath.optional().describe("Left out where it is over 64 KB"),
    after: valueAtPath.optional().describe("Left out where it is over 64 KB"),
    summary: ours.optional().describe("Where a value is left out: what happened, such as `appended 1 item`"),
    changes: z.array(change).optional().describe("Where a value is left out: the first few differences inside it"),
    abandoned: z.boolean(),
  })
  .meta({ id: "BlameItem" });
export type BlameItem = z.infer<typeof blameItem>;

export const blame = z.object({
  path: pathOfValues.describe("The path that was asked about, as a JSON Pointer into the payload"),
  items: z.array(blameItem),
  next_cursor: ours.nullable(),
  last_good: z
    .object({ seq: z.int(), value: valueAtPath.optional().describe("Left out where it is over 1 MB") })
    .nullable()
    .describe("Its latest value that the stages now due accept, which may be its present one"),
});
export type Blame = z.infer<typeof blame>;
