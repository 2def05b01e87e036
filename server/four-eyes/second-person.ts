import { subjectOf } from "../../core/cards/subject.ts";
import { canonicalJson } from "../../core/json/equal.ts";
import type { JsonObject } from "../../core/json/json.ts";
import { isWithin } from "../../core/json/pointer.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { actorKind } from "../../core/protocol/admin/audit.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import { Refusal } from "../../core/refusal.ts";
import { deedOf } from "../../core/session/history/audit.ts";
import { describeChanges } from "../../core/session/history/changes.ts";
import { outcomeOf, payloadWithResults } from "../../core/session/outcome.ts";
import type { PendingWrite } from "../../core/session/pending.ts";
import { runnableStages, type SessionState } from "../../core/session/state.ts";
import { type Caller, isAdmin, personId, SYSTEM } from "../caller.ts";
import type { FirstApproval } from "../db/generated/client.ts";
import { newId, sha256 } from "../ids.ts";
import { maskerForStoring } from "../masking/derived.ts";
import type { Runtime } from "../runtime.ts";
import { audit, maskedFacts } from "../store/audit-log.ts";
import type { Head } from "../store/heads.ts";
import { parseStored } from "../store/history.ts";
import type { Command } from "../store/write.ts";
import { needsTwoPeople, refuseAgentsWork } from "./limits.ts";
import { lockHead, selectGivenAt, selectStanding } from "./sql.ts";

/**
 * Where the pipeline asks for two people, lets a command through only if someone else has approved the very same
 * result on this very head. Otherwise it records the caller's approval as the first, and refuses.
 */
export async function requireSecondPerson(
  runtime: Runtime,
  caller: Caller,
  command: Command,
  before: Head | undefined,
  pending: PendingWrite,
): Promise<void> {
  const { entries, context, contract } = pending;
  if (caller.id === SYSTEM.id) return;
  const deeds = entries.filter((entry) => (deedOf(entry)?.action ?? "session.flagged") !== "session.flagged");
  if (deeds.length === 0)
    return isForAnyone(command, entries) ? undefined : refuseAgentsWork(runtime, caller, contract);
  if (!(contract?.definition.four_eyes || (await needsTwoPeople(runtime, context.contract)))) return;
  // Stopping a run is never the risky direction, so one person may.
  if (entries.length === 1 && (entries[0]?.ends === "rejected" || entries[0]?.ends === "cancelled")) return;
  const kind = actorKind(caller.id);
  if (kind === "fix" || kind === "rule")
    throw new Refusal("forbidden", `This pipeline needs two people, and a ${kind} that applies by itself is neither.`);
  // Otherwise an agent's key would count as one of the two.
  if (command.name === "records")
    throw new Refusal(
      "forbidden",
      "This pipeline needs two people, so a decision cannot come with an agent's records.",
    );
  if (!before) {
    refuseUnseenPatch(pending);
    return refuseUnlessHeld(pending.state);
  }

  const { session_id, seq, payload } = before.state;
  const fingerprint = sha256(before.hash, stringifyJson(outcomeOf(pending)));
  const diffTo = (after: JsonObject): string => stringifyJson(describeChanges(payload, after));
  const isSame = (row: FirstApproval): boolean =>
    row.fingerprint === null
      ? row.seq === seq && row.diff === diffTo(pending.state.payload) && asksTheSame(row, command)
      : row.fingerprint === fingerprint;
  let first = (await selectStanding(runtime.database.prisma, "session_id", session_id)).find(isSame);
  // Confirming one of a session's reviews must not undo the first approvals of those that are confirmed with it.
  if (!first && command.shownAt !== undefined && command.shownAt < seq) {
    const earlier = await selectGivenAt(runtime.database.prisma, session_id, command.shownAt);
    first = earlier.find((row) => row.actor_id !== personId(caller) && asksTheSame(row, command));
  }
  if (caller.confirming && !first) throw lapsed(seq);
  if (!first && context.contract?.definition.four_eyes && !contract?.definition.four_eyes && !isAdmin(caller)) {
    const detail = `Version ${contract?.version} has no four_eyes, so an admin must be the first to approve moving a session to it.`;
    throw new Refusal("forbidden", detail);
  }
  first ??= await recordFirst(runtime, caller, command, before, pending, {
    fingerprint,
    diff: diffTo(payloadWithResults(pending)),
  });
  if (first.actor_id === personId(caller)) {
    throw new Refusal(
      "second_person_needed",
      "Your approval is recorded, and nothing has changed yet: this pipeline needs a second person to approve the same change.",
      { approval_id: first.approval_id, seq },
    );
  }
  for (const entry of deeds) entry.first_approved_by = first.actor;
}

export function lapsed(seq: number): Refusal {
  return new Refusal("stale_seq", "The approval has lapsed: things have changed since it was given.", { seq });
}

/** One person may start or flag a session, and a migration that does not fit only opens a review. */
function isForAnyone({ name }: Command, entries: Entry[]): boolean {
  return name === "start" || name === "migrate" || entries.every((entry) => deedOf(entry));
}

/** A new session has no head to bind an approval to, so all of it must wait for two people, and for no deadline. */
function refuseUnlessHeld(state: SessionState): void {
  const reviews = state.reviews.filter(({ default_action = "reject" }) => default_action === "reject");
  if (reviews.length > 0 && runnableStages({ ...state, reviews }).length === 0) return;
  throw new Refusal(
    "second_person_needed",
    "This pipeline needs two people, so one cannot start a session on it this way. Fork with hold, or attach to a session that exists.",
  );
}

/** Nobody approves a fork's patch as such, so each review that holds the fork must show all of it. Its flag does. */
function refuseUnseenPatch({ entries: [start], state, contract }: PendingWrite): void {
  if (state.reviews.some(({ kind, budget }) => kind === "flagged" && !budget)) return;
  const cards = state.reviews
    .map((review) => subjectOf(state, review, contract))
    .map((subject) => (subject?.source === "payload" ? subject.fields : []));
  const isShown = (path: string): boolean =>
    cards.every((fields) => fields.some((field) => isWithin(path, field.path)));
  const unseen = start?.kind === "start" ? start.patched?.find((path) => !isShown(path)) : undefined;
  if (unseen === undefined) return;
  throw new Refusal(
    "second_person_needed",
    "This pipeline needs two people, and they would not be shown all that this patch changes. Fork with hold, so that the fork's review shows it.",
    { errors: [{ path: `/payload${unseen}`, message: "is not on the card of the review that would hold the fork" }] },
  );
}

function asksTheSame(row: FirstApproval, { name, about, request }: Command): boolean {
  const essence = (asked: unknown): string =>
    canonicalJson({ ...(asked as object), note: null, expected_seq: null, dry_run: null });
  const isSameCommand = row.command === name && (about === undefined || row.review_id === about);
  return isSameCommand && essence(parseStored(row.request)) === essence(request);
}

/** Returns the approval that stands for this result, which is another person's if they were a moment sooner. */
async function recordFirst(
  runtime: Runtime,
  caller: Caller,
  command: Command,
  head: Head,
  { entries }: PendingWrite,
  result: { fingerprint: string; diff: string },
): Promise<FirstApproval> {
  const { state, hash } = head;
  const { session_id, seq, pipeline } = state;
  const masking = await maskerForStoring(runtime, state, head, entries);
  const deeds = entries.flatMap((entry) => deedOf(entry) ?? []);
  const what = deeds.map((deed) => deed.what).join("; ");
  const review_id = deeds.find((deed) => deed.review_id)?.review_id;
  const why = entries.find((entry) => entry.note)?.note;
  const actor_id = personId(caller);
  const first = await runtime.database.prisma.$transaction(async (tables) => {
    if (!(await lockHead(tables, session_id, hash)))
      throw new Refusal("stale_seq", "The session has just changed. Read it, and decide again.", { seq });
    const standing = await selectStanding(tables, "session_id", session_id);
    const sooner = standing.find(({ fingerprint }) => fingerprint === result.fingerprint);
    if (sooner) return sooner;

    // A correction takes the place of what it corrects. Only decisions on different reviews stand side by side.
    const kept = standing.filter(
      (row) => row.actor_id !== actor_id || (review_id && row.review_id && row.review_id !== review_id),
    );
    await tables.firstApproval.deleteMany({
      where: { session_id, approval_id: { notIn: kept.map(({ approval_id }) => approval_id) } },
    });
    // The review is now for someone else to take.
    if (review_id) {
      const data = { claimed_by: null, claimed_until: null };
      await tables.review.updateMany({ where: { review_id, claimed_by: caller.actor }, data });
    }
    const said = kept.length < standing.length ? `${what}, in place of their earlier approval` : what;
    await audit(tables, caller, {
      action: "approval.given",
      session_id,
      review_id,
      pipeline,
      ...maskedFacts({ what: said, why }, masking),
    });
    return tables.firstApproval.create({
      data: {
        approval_id: newId("apr"),
        session_id,
        review_id,
        seq,
        head_hash: Buffer.from(hash, "hex"),
        command: command.name,
        request: stringifyJson(command.request),
        what: JSON.stringify(what),
        ...result,
        actor: caller.actor,
        actor_id,
        created_at: new Date(),
      },
    });
  });
  runtime.changes.announce({ session: session_id, reviews: true });
  return first;
}
