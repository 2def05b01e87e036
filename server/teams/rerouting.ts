import { applyRules, matterOf } from "../../core/rules/judge.ts";
import { routeOf } from "../../core/rules/routing.ts";
import { gateOf } from "../../core/session/reviews/actions.ts";
import type { OpenReview, SessionState } from "../../core/session/state.ts";
import { SYSTEM } from "../caller.ts";
import type { Review } from "../db/generated/client.ts";
import type { Runtime } from "../runtime.ts";
import { audit } from "../store/audit-log.ts";
import { contractOf } from "../store/state.ts";
import type { Landed } from "../store/write.ts";
import { alteredBy, newlyReserving } from "./reservation.ts";

interface Reserving {
  team?: string;
  escalate_to?: string;
  why: string;
  ruling?: Pick<Review, "rule" | "rule_outcome" | "rule_note" | "routed_by">;
}

/** Sends a review to the team that its edited values, or its new version's gate, are reserved for. */
export async function reserveEdited(runtime: Runtime, landed: Landed): Promise<void> {
  const { state } = landed.head;
  const edit = landed.entries.findLast((entry) => alteredBy(entry, state));
  if (!edit) return;
  for (const review of state.reviews.filter(({ seq, subject }) => seq < edit.seq && subject !== "question")) {
    const reserving = (await byRule(runtime, state, review)) ?? (await byGate(runtime, landed, review));
    if (reserving) await reserve(runtime, state, review, reserving);
  }
}

/** `requireMember` does not depend on it. */
async function byRule(runtime: Runtime, state: SessionState, review: OpenReview): Promise<Reserving | undefined> {
  const rule = await newlyReserving(runtime, state, review, matterOf(state, review, await contractOf(runtime, state)));
  if (!rule) return undefined;
  const ruling = { rule: rule.name, rule_outcome: "routed", rule_note: null, routed_by: rule.name };
  return { ...rule.then, ruling, why: `by the rule ${rule.name}, after a change to its values` };
}

async function byGate(
  runtime: Runtime,
  { before, head: { state } }: Landed,
  review: OpenReview,
): Promise<Reserving | undefined> {
  const old = before?.state.reviews.find(({ review_id }) => review_id === review.review_id);
  if (!before || !old || before.state.pipeline_version === state.pipeline_version) return undefined;
  const contract = await contractOf(runtime, state);
  const [was, gate] = [
    gateOf(before.state, old, await contractOf(runtime, before.state)),
    gateOf(state, review, contract),
  ];
  // Where both versions say the same, the review's row counts, since triage or an escalation may have sent it on.
  if (!gate?.reserved || (was?.reserved && was.team === gate.team)) return undefined;
  const { routes } = applyRules(await runtime.rulebook.current(), matterOf(state, review, contract));
  const route = routeOf({ routing: gate }, state.updated_at, routes);
  return route.reserved ? { ...route, why: `by its gate in version ${state.pipeline_version}` } : undefined;
}

async function reserve(
  { database, changes }: Runtime,
  { session_id, pipeline }: SessionState,
  { review_id }: OpenReview,
  { team, escalate_to, why, ruling }: Reserving,
): Promise<void> {
  await database.prisma.$transaction(async (tables) => {
    const unheld = { claimed_by: null, claimed_until: null, assigned_to: null };
    const routing = {
      team,
      reserved: true,
      escalate_to: escalate_to ?? null,
      escalated_from: null,
      escalated_at: null,
    };
    const data = { ...unheld, ...routing, ...ruling };
    const { count } = await tables.review.updateMany({ where: { review_id, status: "open" }, data });
    const what = `reserved for the team ${team} ${why}`;
    if (count > 0) await audit(tables, SYSTEM, { action: "review.triaged", what, review_id, session_id, pipeline });
  });
  changes.announce({ session: session_id, reviews: true });
}
