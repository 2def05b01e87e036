import { z } from "zod";
import { expectedFields, label } from "../common.ts";
import { containing, ours } from "../contents.ts";
import { namedItems } from "../parse.ts";
import { teamName } from "../reviews/routing.ts";

export const team = z
  .strictObject({
    name: teamName,
    members: z.array(containing("ours", label())).max(1000).describe("The ids of people and keys"),
  })
  .meta({ id: "Team" });
export type Team = z.infer<typeof team>;

export const teams = z.strictObject({ teams: z.array(team).max(200) });
export type Teams = z.infer<typeof teams>;

export const teamsChange = teams.extend({ expected: expectedFields(teams) });
namedItems.add(teamsChange, { list: "teams", noun: "team" });
export type TeamsChange = z.infer<typeof teamsChange>;

export const knownTeam = z
  .object({
    name: ours,
    set_up: z.boolean().describe("False if an admin has not set it up, though something names it"),
    named_by: z.array(z.enum(["rule", "gate", "review", "destination"])).describe("Only open reviews count"),
  })
  .meta({ id: "KnownTeam" });
export type KnownTeam = z.infer<typeof knownTeam>;
