import type { KnownTeam } from "../../core/protocol/admin/team.ts";
import type { Runtime } from "../runtime.ts";
import { TEAMS } from "./members.ts";
import { selectTeamsInUse } from "./sql.ts";

/** Those that are set up, and those that are only named. */
export async function listKnownTeams(runtime: Runtime): Promise<KnownTeam[]> {
  const setUp = (await runtime.stored.read(TEAMS)).teams.map(({ name }) => name);
  const uses = [
    ...(await runtime.rulebook.current()).flatMap(({ then }) =>
      [then.team, then.escalate_to].flatMap((name) => (name ? { name, source: "rule" as const } : [])),
    ),
    ...(await selectTeamsInUse(runtime.database.pool)),
  ];
  return [...new Set([...setUp, ...uses.map(({ name }) => name)])]
    .sort((a, b) => a.localeCompare(b, "en"))
    .map((name) => ({
      name,
      set_up: setUp.includes(name),
      named_by: [...new Set(uses.filter((use) => use.name === name).map(({ source }) => source))],
    }));
}
