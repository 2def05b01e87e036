import { subjectAsApproved } from "../../core/cards/subject.ts";
import type { Rule } from "../../core/protocol/admin/rule.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import { Refusal } from "../../core/refusal.ts";
import { applyRules, type Matter, matterOf } from "../../core/rules/judge.ts";
import { deedOf } from "../../core/session/history/audit.ts";
import type { PendingWrite } from "../../core/session/pending.ts";
import { denialOf } from "../../core/session/reviews/actions.ts";
import type { OpenReview, SessionState } from "../../core/session/state.ts";
import { type Caller, SYSTEM } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { audit } from "../store/audit-log.ts";
import type { Head } from "../store/heads.ts";
import { contractOf, readCheckpoint } from "../store/state.ts";
import type { Landed } from "../store/write.ts";
import { passesReservations, refuseIfReserved, teamsOf } from "./members.ts";
import { selectReserved } from "./sql.ts";

/** Lets a write through only if its caller is a member for each reserved review that it decides, closes or alters. */
export async function requireMember(
  runtime: Runtime,
  caller: Caller,
  before: Head | undefined,
  pending: PendingWrite,
): Promise<void> {
  if (passesReservations(caller)) return;
  const { entries, state, context } = pending;
  const { pool } = runtime.database;
  const decided = entries.flatMap((entry) => (entry.kind === "decision" ? entry.review_id : []));
  // An agent may take back its own question. For anyone who can decide, that would be a way to deny it.
  // A stall ends when its run is heard of again, whatever key the run has.
  const mayClose = (id: string): boolean =>
    caller.role === "agent" || before?.state.reviews.find(({ review_id }) => review_id === id)?.kind === "stalled";
  const closed = entries.flatMap((entry) => entry.closes?.filter((id) => deedOf(entry) || !mayClose(id)) ?? []);
  const sessions = entries.flatMap((entry) => alteredBy(entry, state) ?? []);
  if (decided.length + closed.length + sessions.length === 0) return;

  const reserved = await selectReserved(pool, [...decided, ...closed], sessions);
  const own = reserved.filter(({ review_id }) => decided.includes(review_id));
  await refuseIfReserved(runtime, caller, own, "decide it");
  await refuseIfReserved(runtime, caller, reserved, "change, end or fork its session");

  for (const entry of entries) {
    if (!before || entry.kind !== "decision") continue;
    const review = before.state.reviews.find(({ review_id }) => review_id === entry.review_id);
    // A question's data cannot be edited, and saying no lets nothing through.
    if (!review || (review.subject === "question" && !review.call)) continue;
    if (entry.action === "reject" || entry.action === denialOf(before.state, review, context.contract)) continue;
    const rule = await newlyReserving(runtime, before.state, review, {
      ...matterOf(before.state, review, context.contract),
      values: () => subjectAsApproved(before.state, state, review, context.contract)?.values ?? state.payload,
    });
    if (!rule || (await teamsOf(runtime, caller)).includes(rule.then.team ?? "")) continue;
    const detail = `The rule ${rule.name} reserves these values for the team ${rule.then.team}, so only a member can let them through.`;
    throw new Refusal("forbidden", detail, { review_id: review.review_id });
  }
}

/** The session whose open reviews all depend on what a person does in this entry. A fork's is its source. */
function alteredBy(entry: Entry, { session_id }: SessionState): string | undefined {
  if (entry.kind === "start") return entry.forked_from?.session_id;
  if (entry.kind === "decision") return entry.attaches && session_id;
  return ["edit", "revert", "migration", "cancel"].includes(entry.kind) ? session_id : undefined;
}

/**
 * The rule that reserves a review's values as they are now, and has had no say on it. Where it has, the review's row
 * counts, since triage or an escalation may have sent it on.
 */
async function newlyReserving(
  runtime: Runtime,
  { session_id }: SessionState,
  { review_id, seq }: OpenReview,
  matter: Matter,
): Promise<Rule | undefined> {
  const rules = await runtime.rulebook.current();
  const rule = applyRules(rules, matter).routes;
  if (!rule?.then.reserved) return undefined;
  const row = await runtime.database.prisma.review.findUnique({ where: { review_id }, select: { routed_by: true } });
  if (row?.routed_by === rule.name) return undefined;
  // A rule that was made after the review opened does not reach back.
  const opened = await readCheckpoint(runtime, session_id, seq);
  const asked = opened.reviews.find((review) => review.review_id === review_id);
  const atFirst = asked && applyRules(rules, matterOf(opened, asked, await contractOf(runtime, opened))).routes;
  return atFirst === rule ? undefined : rule;
}

/** Sends a review to the team that its edited values are reserved for. `requireMember` does not depend on it. */
export async function reserveEdited(runtime: Runtime, { head: { state }, entries }: Landed): Promise<void> {
  const edit = entries.findLast((entry) => alteredBy(entry, state));
  if (!edit) return;
  const contract = await contractOf(runtime, state);
  for (const review of state.reviews.filter(({ seq, subject }) => seq < edit.seq && subject !== "question")) {
    const rule = await newlyReserving(runtime, state, review, matterOf(state, review, contract));
    if (!rule) continue;
    const { review_id } = review;
    const { team, escalate_to = null } = rule.then;
    await runtime.database.prisma.$transaction(async (tables) => {
      const unheld = { claimed_by: null, claimed_until: null, assigned_to: null };
      const routing = { team, reserved: true, escalate_to, escalated_from: null, escalated_at: null };
      const { count } = await tables.review.updateMany({
        where: { review_id, status: "open" },
        data: { ...unheld, ...routing, rule: rule.name, rule_outcome: "routed", rule_note: null, routed_by: rule.name },
      });
      const what = `reserved for the team ${team} by the rule ${rule.name}, after a change to its values`;
      const { session_id, pipeline } = state;
      if (count > 0) await audit(tables, SYSTEM, { action: "review.triaged", what, review_id, session_id, pipeline });
    });
    runtime.changes.announce({ session: state.session_id, reviews: true });
  }
}
