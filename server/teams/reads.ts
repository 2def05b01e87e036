import { z } from "zod";
import type { KnownTeam } from "../../core/protocol/admin/team.ts";
import type { ReviewSummary } from "../../core/protocol/reviews/review.ts";
import type { OwnRouting } from "../../core/protocol/reviews/routing.ts";
import type { SessionHead } from "../../core/protocol/session.ts";
import type { Identity } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { closedTo, passesReservations, TEAMS, teamsOf } from "./members.ts";
import {
  selectReserved,
  selectRoutingVersions,
  selectTeamCounts,
  selectTeamsInUse,
  type TeamCount,
  type Use,
} from "./sql.ts";

const byName = (a: string, b: string): number => a.localeCompare(b, "en");

/** Those that are set up, and those that are only named. */
export async function listKnownTeams(runtime: Runtime): Promise<KnownTeam[]> {
  const { pool } = runtime.database;
  const setUp = (await runtime.stored.read(TEAMS)).teams.map(({ name }) => name);
  const uses = (await runtime.rulebook.current()).flatMap(({ then }) => usesIn(then, "rule"));
  for (const { name, version } of await selectRoutingVersions(pool)) {
    for (const { definition } of (await runtime.pipelines.contract(name, version))?.stages.values() ?? [])
      if (typeof definition.hold === "object") uses.push(...usesIn(definition.hold, "gate"));
  }
  uses.push(...(await selectTeamsInUse(pool)));
  return [...new Set([...setUp, ...uses.map(({ name }) => name)])].sort(byName).map((name) => ({
    name,
    set_up: setUp.includes(name),
    named_by: [...new Set(uses.filter((use) => use.name === name).map(({ source }) => source))],
  }));
}

function usesIn({ team, escalate_to }: OwnRouting, source: Use["source"]): Use[] {
  return [team, escalate_to].flatMap((name) => (name ? { name, source } : []));
}

export type TeamView = TeamCount & { yours: boolean };

/** The caller's own teams, and then the others that have open reviews. */
export async function listTeamViews(runtime: Runtime, caller: Identity): Promise<TeamView[]> {
  const [own, counts] = await Promise.all([teamsOf(runtime, caller), selectTeamCounts(runtime.database.pool)]);
  const open = new Map(counts.map(({ name, open }) => [name, open]));
  const names = new Set([...own.sort(byName), ...[...open.keys()].sort(byName)]);
  return [...names].map((name) => ({ name, open: open.get(name) ?? 0, yours: own.includes(name) }));
}

export const barred = z.enum(["review", "session"]);
type Barred = z.infer<typeof barred>;

/** What a reservation keeps the caller from: deciding this review, or only changing its session, for another's sake. */
export async function barredFrom(
  runtime: Runtime,
  caller: Identity,
  { review_id, session_id, status }: ReviewSummary,
): Promise<Barred | undefined> {
  if (status !== "open" || passesReservations(caller)) return undefined;
  const reserved = await selectReserved(runtime.database.pool, [review_id], session_id === null ? [] : [session_id]);
  const closed = await closedTo(runtime, caller, reserved);
  if (closed.length === 0) return undefined;
  return closed.some((row) => row.review_id === review_id) ? "review" : "session";
}

/** The same for a whole session: "review" if the caller can decide none of its open reviews. */
export async function barredFromSession(
  runtime: Runtime,
  caller: Identity,
  { session_id, review_ids }: SessionHead,
): Promise<Barred | undefined> {
  if (review_ids.length === 0 || passesReservations(caller)) return undefined;
  const closed = await closedTo(runtime, caller, await selectReserved(runtime.database.pool, [], [session_id]));
  if (closed.length === 0) return undefined;
  return closed.length < review_ids.length ? "session" : "review";
}
