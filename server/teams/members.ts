import { actorKind } from "../../core/protocol/admin/audit.ts";
import type { Teams } from "../../core/protocol/admin/team.ts";
import { Refusal } from "../../core/refusal.ts";
import { type Identity, SYSTEM } from "../caller.ts";
import type { Review } from "../db/generated/client.ts";
import type { Runtime } from "../runtime.ts";
import type { StoredSetting } from "../store/stored-settings.ts";

export const TEAMS: StoredSetting<Teams> = { name: "teams", initial: { teams: [] } };

export type Reservation = Pick<Review, "review_id" | "team" | "reserved" | "escalated_from">;

/** Without sign-in nobody can be told apart. A gate's deadline and an admin's rule are not people. */
export function passesReservations({ id }: Identity): boolean {
  return id === "local" || id === SYSTEM.id || actorKind(id) === "rule";
}

/** It asks each time, so that once a save has answered, no replica goes by the old members. */
export async function teamsOf({ stored }: Runtime, { id }: Identity): Promise<string[]> {
  const { teams } = await stored.read(TEAMS);
  return teams.filter(({ members }) => members.includes(id)).map(({ name }) => name);
}

export function isClosedTo(teams: string[], { reserved, team, escalated_from }: Reservation): boolean {
  return reserved && !teams.some((own) => own === team || own === escalated_from);
}

/** Those of these reviews that are reserved for others. */
export async function closedTo<Row extends Reservation>(
  runtime: Runtime,
  caller: Identity,
  rows: Row[],
): Promise<Row[]> {
  if (passesReservations(caller) || !rows.some(({ reserved }) => reserved)) return [];
  const teams = await teamsOf(runtime, caller);
  return rows.filter((row) => isClosedTo(teams, row));
}

export function reservedForOthers(
  { review_id, team, escalated_from }: Reservation,
  deed: string,
  which = "The review",
): Refusal {
  const teams = escalated_from === null ? `the team ${team}` : `the teams ${escalated_from} and ${team}`;
  const detail = `${which} is reserved for ${teams}, so only a member can ${deed}. An admin can send it elsewhere by triage.`;
  return new Refusal("forbidden", detail, { review_id });
}

export async function refuseIfReserved(
  runtime: Runtime,
  caller: Identity,
  rows: Reservation[],
  deed: string,
): Promise<void> {
  const [closed] = await closedTo(runtime, caller, rows);
  if (closed) throw reservedForOthers(closed, deed);
}
