import { APPROVAL_RECORDED } from "../../core/protocol/audit.ts";
import { Refusal } from "../../core/refusal.ts";
import { deedOf } from "../../core/session/audit.ts";
import { describeChanges } from "../../core/session/changes.ts";
import type { PendingWrite } from "../../core/session/pending.ts";
import { toSession } from "../../core/session/state.ts";
import { stringifyJson } from "../../core/state/text.ts";
import { type Caller, SYSTEM } from "../caller.ts";
import { audit } from "../db/audit.ts";
import type { Head } from "../db/heads.ts";
import { sha256 } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import type { Command } from "./write.ts";

/** Stopping a run is never the risky direction, so one person may. */
function needsTwo({ entries, context, contract }: PendingWrite, caller: Caller): boolean {
  if (!(context.contract?.definition.four_eyes || contract?.definition.four_eyes) || caller.id === SYSTEM.id)
    return false;
  const stops = entries.length === 1 && (entries[0]?.ends === "rejected" || entries[0]?.ends === "cancelled");
  return !stops && entries.some((entry) => (deedOf(entry)?.action ?? "session.flagged") !== "session.flagged");
}

/** All that the command would do, less who asks, when and why. Two people approve the same thing if this is the same. */
function fingerprint(before: Head, { entries, state }: PendingWrite): string {
  const deeds = entries.map((entry) => {
    const decision = entry.kind === "decision" ? [entry.review_id, entry.action, entry.answer] : [];
    return [entry.kind, entry.kind === "revert" ? entry.parent : null, entry.renews, entry.result?.output, ...decision];
  });
  const { payload, pipeline_version, status, next } = toSession(state);
  return sha256(before.hash, stringifyJson([deeds, payload, pipeline_version, status, next])).slice(0, 24);
}

/** Without sign-in a name is all that there is to go by. */
export function personId({ id, actor }: Pick<Caller, "id" | "actor">): string {
  return id === "local" ? `local ${actor}` : id;
}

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
  if (caller.role === "operator" && pending.contract?.definition.four_eyes && pending.entries[0]?.kind === "step") {
    throw new Refusal(
      "forbidden",
      "This pipeline needs two people for a change, so an operator cannot send its steps.",
    );
  }
  if (!needsTwo(pending, caller)) return;
  if (!before) {
    // A new session has no head to bind an approval to, so it waits, flagged, for two people to let it go.
    if (pending.state.reviews.length > 0) return;
    throw new Refusal(
      "second_person_needed",
      "This pipeline needs two people, so one cannot start a session on it this way. Fork with hold, or attach to a session that exists.",
    );
  }
  const { prisma } = runtime.database;
  const { session_id, seq, pipeline, payload } = before.state;
  const approval_id = `apr_${fingerprint(before, pending)}`;
  const first = await prisma.firstApproval.findUnique({ where: { approval_id } });
  if (first && first.actor_id !== personId(caller)) {
    for (const entry of pending.entries) if (deedOf(entry)) entry.first_approved_by = first.actor;
    return;
  }

  const deeds = pending.entries.flatMap((entry) => deedOf(entry) ?? []);
  const what = deeds.map((deed) => deed.what).join("; ");
  const review_id = deeds.find((deed) => deed.review_id)?.review_id;
  const why = pending.entries.find((entry) => entry.note)?.note;
  await prisma.$transaction(async (tables) => {
    await tables.firstApproval.deleteMany({ where: { session_id, seq: { lt: seq } } });
    const { count } = await tables.firstApproval.createMany({
      data: {
        approval_id,
        session_id,
        review_id,
        seq,
        head_hash: Buffer.from(before.hash, "hex"),
        command: command.name,
        request: stringifyJson(command.request),
        what: JSON.stringify(what),
        diff: stringifyJson(describeChanges(payload, pending.state.payload)),
        actor: caller.actor,
        actor_id: personId(caller),
        created_at: new Date(),
      },
      skipDuplicates: true,
    });
    if (count === 1)
      await audit(tables, caller, { action: "approval.given", what, why, session_id, review_id, pipeline });
  });
  runtime.changes.announce({ session: session_id, reviews: true });
  throw new Refusal("second_person_needed", APPROVAL_RECORDED, { approval_id, seq });
}
