import { pathsNamed } from "../../core/contracts/schema-parts.ts";
import { jsonEqual } from "../../core/json/equal.ts";
import { valueAt } from "../../core/json/pointer.ts";
import type { Rule } from "../../core/protocol/admin/rule.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import { Refusal } from "../../core/refusal.ts";
import { applyRules, type Matter, matterAsApproved, matterOf, matterOfGate } from "../../core/rules/judge.ts";
import { deedOf } from "../../core/session/history/audit.ts";
import type { PendingWrite } from "../../core/session/pending.ts";
import { denialOf } from "../../core/session/reviews/actions.ts";
import type { OpenReview, SessionState } from "../../core/session/state.ts";
import type { Caller } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import type { Head } from "../store/heads.ts";
import { contractOf, readCheckpoint } from "../store/state.ts";
import { passesReservations, refuseIfReserved, reservedForOthers, teamsOf } from "./members.ts";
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
    const matter = matterAsApproved(before.state, state, review, context.contract);
    const rule = await newlyReserving(runtime, before.state, review, matter);
    await refuseIfOutside(runtime, caller, rule, review.review_id);
  }
  if (before) await refuseEditPastYes(runtime, caller, before.state, pending);
}

/** For a program that would act on a yes of its own, where taking its question back would look the same from here. */
export async function refusePassing({ database }: Runtime, reviewIds: string[], deed: string): Promise<void> {
  const [reserved] = reviewIds.length > 0 ? await selectReserved(database.pool, reviewIds, []) : [];
  if (reserved) throw reservedForOthers(reserved, deed);
}

/** A yes outlasts an edit of a field that its gate does not show, and a rule may reserve by that very field. */
async function refuseEditPastYes(
  runtime: Runtime,
  caller: Caller,
  before: SessionState,
  { state, entries }: PendingWrite,
): Promise<void> {
  if (!entries.some(({ kind }) => kind === "edit" || kind === "migration")) return;
  for (const agent of state.position.cleared.filter((stage) => !entries.some((entry) => clears(entry, stage)))) {
    const rules = await runtime.rulebook.current();
    const [was, rule] = [before, state].map((one) => applyRules(rules, matterOfGate(one, agent)).routes);
    const differs = (path: string): boolean => !jsonEqual(valueAt(before.payload, path), valueAt(state.payload, path));
    if (rule !== was || pathsNamed(rule?.when).some(differs)) await refuseIfOutside(runtime, caller, rule);
  }
}

function clears(entry: Entry, stage: string): boolean {
  return entry.kind === "decision" && entry.clears === stage;
}

async function refuseIfOutside(runtime: Runtime, caller: Caller, rule?: Rule, review_id?: string): Promise<void> {
  if (!rule?.then.reserved || (await teamsOf(runtime, caller)).includes(rule.then.team ?? "")) return;
  const detail = `The rule ${rule.name} reserves these values for the team ${rule.then.team}, so only a member can let them through.`;
  throw new Refusal("forbidden", detail, { review_id });
}

/** The session whose open reviews all depend on what a person does in this entry. A fork's is its source. */
export function alteredBy(entry: Entry, { session_id }: SessionState): string | undefined {
  if (entry.kind === "start") return entry.forked_from?.session_id;
  if (entry.kind === "decision") return entry.attaches && session_id;
  return ["edit", "revert", "migration", "cancel"].includes(entry.kind) ? session_id : undefined;
}

/**
 * The rule that reserves a review's values as they are now, and has had no say on it. Where it has, the review's row
 * counts, since triage or an escalation may have sent it on.
 */
export async function newlyReserving(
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
