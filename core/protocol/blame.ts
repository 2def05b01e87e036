import { z } from "zod";
import { change, jsonValue, pageQuery, pointer } from "./common.ts";
import type { EntryKind } from "./entry.ts";

export const blameQuery = pageQuery.extend({
  path: pointer.refine((path) => /^\/payload(\/|$)/.test(path), "must start with /payload"),
});
export type BlameQuery = z.infer<typeof blameQuery>;

export const blameItem = z
  .object({
    seq: z.int(),
    kind: z.custom<EntryKind>().meta({ type: "string" }),
    actor: z.string(),
    timestamp: z.string(),
    step_index: z.int().optional(),
    change: change.shape.change,
    before: jsonValue.optional(),
    after: jsonValue.optional(),
    abandoned: z.boolean(),
  })
  .meta({ id: "BlameItem" });
export type BlameItem = z.infer<typeof blameItem>;

export const blame = z.object({
  items: z.array(blameItem),
  next_cursor: z.string().nullable(),
  last_good: z
    .object({ seq: z.int(), value: jsonValue })
    .nullable()
    .describe("Its latest value that the stages now due accept, which may be its present one"),
});
export type Blame = z.infer<typeof blame>;
