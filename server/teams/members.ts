import type { Teams } from "../../core/protocol/admin/team.ts";
import type { Identity } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import type { StoredSetting } from "../store/stored-settings.ts";

export const TEAMS: StoredSetting<Teams> = { name: "teams", initial: { teams: [] } };

/** It asks each time, so that once a save has answered, no replica goes by the old members. */
export async function teamsOf({ stored }: Runtime, { id }: Identity): Promise<string[]> {
  const { teams } = await stored.read(TEAMS);
  return teams.filter(({ members }) => members.includes(id)).map(({ name }) => name);
}
