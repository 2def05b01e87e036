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
    before: valueAtPath.optional(),
    after: valueAtPath.optional(),
    abandoned: z.boolean(),
  })
  .meta({ id: "BlameItem" });
export type BlameItem = z.infer<typeof blameItem>;

export const blame = z.object({
  path: pathOfValues.describe("The path that was asked about, as a JSON Pointer into the payload"),
  items: z.array(blameItem),
  next_cursor: ours.nullable(),
  last_good: z
    .object({ seq: z.int(), value: valueAtPath })
    .nullable()
    .describe("Its latest value that the stages now due accept, which may be its present one"),
});
export type Blame = z.infer<typeof blame>;
