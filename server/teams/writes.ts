import { canonicalJson } from "../../core/json/equal.ts";
import type { Team, Teams, TeamsChange } from "../../core/protocol/admin/team.ts";
import { inItem } from "../../core/protocol/parse.ts";
import { listErrors, Refusal } from "../../core/refusal.ts";
import { refuseIfChanged } from "../../core/settings.ts";
import type { Caller } from "../caller.ts";
import type { Prisma } from "../db/generated/client.ts";
import type { Runtime } from "../runtime.ts";
import { TEAMS } from "./members.ts";

export async function saveTeams(runtime: Runtime, caller: Caller, change: TeamsChange): Promise<Teams> {
  const teams = change.teams.map(({ name, members }) => ({ name, members: [...new Set(members)] }));
  const asField = (list: Team[] | undefined): { teams?: string[] } => ({
    teams: list?.map(({ name, members }) => canonicalJson([name, members.toSorted()])),
  });
  const saved = await runtime.stored.set(caller, TEAMS, { teams }, async (before, tables) => {
    refuseIfChanged(asField(change.expected?.teams), asField(before.teams), asField(teams));
    const names = await readNames(tables, [...before.teams, ...teams]);
    checkTeams(change.teams, names);
    return describeChange(before.teams, teams, names);
  });
  runtime.changes.announce({ reviews: true });
  return saved;
}

async function readNames(tables: Prisma.TransactionClient, teams: Team[]): Promise<Map<string, string>> {
  const ids = [...new Set(teams.flatMap(({ members }) => members))];
  const rows = await tables.$queryRaw<{ id: string; name: string }[]>`
    SELECT id, name FROM people WHERE id = ANY (${ids}::text[])
    UNION ALL SELECT key_id, name FROM api_keys WHERE key_id = ANY (${ids}::text[])`;
  return new Map(rows.map(({ id, name }) => [id, name]));
}

function checkTeams(teams: Team[], names: Map<string, string>): void {
  const errors = teams.flatMap(({ name, members }, place) => {
    const faults = members.flatMap((id, at) =>
      names.has(id) ? [] : { path: `/teams/${place}/members/${at}`, message: "is not the id of a person or key" },
    );
    if (teams.findIndex((other) => other.name === name) < place)
      faults.push({ path: `/teams/${place}/name`, message: "is the name of an earlier team" });
    return faults.map((fault) => inItem(fault, "team", name));
  });
  if (errors.length > 0)
    throw new Refusal("invalid_request", `No team was changed: ${listErrors(errors)}.`, { errors });
}

function describeChange(before: Team[], after: Team[], names: Map<string, string>): string {
  const listed = (verb: string, ids: string[], others: string[]): string[] => {
    const only = ids.filter((id) => !others.includes(id));
    return only.length > 0 ? [`${verb} ${only.map((id) => `${names.get(id)} (${id})`).join(", ")}`] : [];
  };
  const changed = after.flatMap(({ name, members }) => {
    const old = before.find((team) => team.name === name)?.members;
    if (!old) return [`added the team ${name}`, ...listed("with", members, [])].join(" ");
    const moves = [...listed("added", members, old), ...listed("removed", old, members)];
    return moves.length > 0 ? `the team ${name}: ${moves.join(" and ")}` : [];
  });
  const removed = before.filter(({ name }) => !after.some((team) => team.name === name));
  return [...changed, ...removed.map(({ name }) => `removed the team ${name}`)].join("; ");
}
