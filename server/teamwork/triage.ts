import { countOf } from "../../core/count.ts";
import { PRIORITIES } from "../../core/protocol/constants.ts";
import type { TriageAnswer, TriageRequest } from "../../core/protocol/reviews/teamwork.ts";
import { invalidField } from "../../core/refusal.ts";
import { type Caller, isAdmin } from "../caller.ts";
import type { Prisma } from "../db/generated/client.ts";
import { notePriorityChange } from "../reviews/queue-sql.ts";
import type { Runtime } from "../runtime.ts";
import { audit } from "../store/audit-log.ts";
import { isClosedTo, type Reservation, reservedForOthers, teamsOf } from "../teams/members.ts";

export async function triage(runtime: Runtime, caller: Caller, request: TriageRequest): Promise<TriageAnswer> {
  const { review_ids, clear = [], ...given } = request;
  const set = <Field extends (typeof clear)[number]>(field: Field): TriageRequest[Field] | null =>
    clear.includes(field) ? null : request[field];
  const [team, escalate_to, due_at] = [set("team"), set("escalate_to"), set("due_at")];
  const reserved = team === null || clear.includes("reserved") ? false : given.reserved;
  const priority = given.priority && PRIORITIES.indexOf(given.priority);
  if (team && team === escalate_to) throw invalidField("/escalate_to", "must be another team");
  if (team === null && given.reserved) throw invalidField("/reserved", "needs a team");
  const ownTeams = isAdmin(caller) ? undefined : await teamsOf(runtime, caller);

  const answer = await runtime.database.prisma.$transaction(async (tables) => {
    if (priority !== undefined) await notePriorityChange(tables, review_ids, priority);
    const open = await tables.$queryRaw<Reservation[]>`SELECT review_id, team, reserved, escalated_from FROM reviews
      WHERE review_id = ANY (${review_ids}::text[]) AND status || '' = 'open' ORDER BY review_id FOR NO KEY UPDATE`;
    // Even a due time could bring a review to another team, by its escalation.
    const barred = ownTeams && open.find((row) => isClosedTo(ownTeams, row));
    if (barred) throw reservedForOthers(barred, "triage it", review_ids.length > 1 ? "One of these" : undefined);
    if (reserved && !team && open.some((row) => row.team === null)) throw invalidField("/reserved", "needs a team");

    const update = async (rows: Reservation[], data: Change, only: Prisma.ReviewWhereInput = {}): Promise<number> => {
      const where = { review_id: { in: rows.map(({ review_id }) => review_id) }, ...only };
      return rows.length > 0 ? (await tables.review.updateMany({ where, data })).count : 0;
    };
    const routing = { assigned_to: set("assigned_to"), priority, team, reserved, escalate_to };
    const routes = Object.values(routing).some((value) => value !== undefined);
    const moved = open.filter((row) => team !== undefined && row.team !== team);
    const unclaimed = { claimed_by: null, claimed_until: null };
    await update(moved, { ...routing, ...unclaimed, escalated_from: null, escalated_at: null });
    if (reserved) await update(open, unclaimed, { reserved: false, claimed_by: { not: caller.actor } });
    if (routes) await update(open, routing);
    // One that has reached the team it would escalate to has nowhere left to go.
    if (team) await update(open, { escalate_to: null }, { escalate_to: team });
    if (escalate_to) await update(open, { escalate_to: null }, { team: escalate_to });

    // A deadline that decides by itself belongs to the pipeline: moving it would be a decision by other means.
    let [dated, escalating] = [open.length, 0];
    if (due_at !== undefined) {
      dated = await update(open, { due_at, escalate_at: null }, { default_action: null });
      const isTimed = { OR: [{ escalate_to: { not: null } }, { escalate_at: { not: null } }] };
      escalating = await update(open, { escalate_at: due_at }, { default_action: { not: null }, ...isTimed });
    }
    const changed = routes ? open.length : dated + escalating;

    const kept = changed > dated ? `, of which ${changed - dated} kept their gate's deadline` : "";
    const what = `${inWords(request)} on ${countOf(changed, "review")}${kept}`;
    const review_id = review_ids.length === 1 ? review_ids[0] : undefined;
    if (changed > 0) await audit(tables, caller, { action: "review.triaged", what, review_id });
    const closed = new Set(review_ids).size - open.length;
    return { changed, deadlines_kept: open.length - dated || undefined, closed: closed || undefined };
  });
  runtime.changes.announce({ reviews: true });
  return answer;
}

const CLEARED = {
  team: "no team",
  reserved: "not reserved",
  assigned_to: "no assignee",
  due_at: "no due time",
  escalate_to: "no escalation",
};

function inWords({ team, reserved, assigned_to, priority, due_at, escalate_to, clear = [] }: TriageRequest): string {
  return [
    team && `team ${team}`,
    reserved !== undefined && (reserved ? "reserved" : CLEARED.reserved),
    assigned_to && `assigned to ${assigned_to}`,
    priority && `priority ${priority}`,
    due_at && `due ${new Date(due_at).toUTCString()}`,
    escalate_to && `escalate to ${escalate_to}`,
    ...clear.map((field) => CLEARED[field]),
  ]
    .filter(Boolean)
    .join(", ");
}

type Change = Prisma.ReviewUpdateManyMutationInput;
