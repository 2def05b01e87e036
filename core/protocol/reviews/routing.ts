import { z } from "zod";
import { label, timestamp } from "../common.ts";
import { PRIORITIES } from "../constants.ts";
import { containing } from "../contents.ts";

export const priority = z.enum(PRIORITIES);
export type Priority = z.infer<typeof priority>;

export const teamName = containing("ours", label(100));

/** Whom a review goes to. */
export const routing = z.object({
  team: teamName.optional(),
  reserved: z.boolean().optional().describe("Only the members of `team` may decide it"),
  assigned_to: containing("ours", label()).optional(),
  priority: priority.optional(),
  escalate_to: teamName.optional().describe("The team that gets it once it is overdue"),
});
export type Routing = z.infer<typeof routing>;

/** What a question or gate may say for itself. A rule that says otherwise comes first. */
export const ownRouting = routing.extend({ due_at: timestamp.optional().describe("When its review is overdue") });
export type OwnRouting = z.infer<typeof ownRouting>;
