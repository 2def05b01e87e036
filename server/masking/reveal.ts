import type { z } from "zod";
import { shorten } from "../../core/json/describe.ts";
import { jsonEqual } from "../../core/json/equal.ts";
import { isJsonObject, type Json } from "../../core/json/json.ts";
import { formatPointer, valueAt } from "../../core/json/pointer.ts";
import { parseOrNothing } from "../../core/json/text.ts";
import { KnownSecrets } from "../../core/masking/known.ts";
import { walkMessage } from "../../core/masking/message.ts";
import type { Leaf, Visitor } from "../../core/masking/walk.ts";
import { firstApproval } from "../../core/protocol/admin/audit.ts";
import type { MaskReveal, Revealed, RevealRequest } from "../../core/protocol/admin/masking.ts";
import { delegation } from "../../core/protocol/delegation.ts";
import { sessionDraft } from "../../core/protocol/draft.ts";
import { entry } from "../../core/protocol/entry.ts";
import { review } from "../../core/protocol/reviews/review.ts";
import { comment } from "../../core/protocol/reviews/teamwork.ts";
import { session } from "../../core/protocol/session.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import { getDelegation } from "../delegations/reads.ts";
import { listDrafts } from "../drafts/reads.ts";
import { listFirstApprovals } from "../four-eyes/first-approvals.ts";
import { getReview } from "../reviews/reads.ts";
import type { Runtime } from "../runtime.ts";
import { getSession } from "../sessions/reads.ts";
import { type AuditFacts, audit, maskedFacts } from "../store/audit-log.ts";
import { entryBatches } from "../store/history.ts";
import { readCheckpoint, readHead } from "../store/state.ts";
import { toComment } from "../teamwork/reads.ts";
import { maskerOfHandoff, maskerOfSession } from "./derived.ts";
import type { Vault } from "./vault.ts";

/** Messages that a person may have been shown, with their schema. */
type OnShow = [schema: z.ZodType, messages: unknown[]];

export async function reveal(
  runtime: Runtime,
  caller: Caller,
  session_id: string,
  { path, at, mask, reason }: RevealRequest,
): Promise<Revealed> {
  refuseIfMayNot(caller);
  const { payload, user_context, seq, pipeline } =
    at === undefined ? (await readHead(runtime, session_id)).state : await readCheckpoint(runtime, session_id, at);
  const vault = await runtime.vaults.ofOne(session_id);
  const envelope = { payload, user_context } as Json;
  const value = mask
    ? await secretOf(mask, vault, shownOfSession(runtime, caller, session_id, seq))
    : valueAt(envelope, path ?? "");
  const where = path ?? (value === undefined ? undefined : pathOf(value, envelope));
  const place = where === undefined ? mask : `${shorten(where, 500)} at checkpoint ${seq}`;
  if (value === undefined) throw new Refusal("not_found", `Session ${session_id} has nothing at ${place}.`);
  const facts = { what: `reveal ${place}`, why: reason, session_id, pipeline };
  await record(runtime, caller, facts, await maskerOfSession(runtime, session_id));
  return { path: where ?? "", at: seq, value };
}

/** A review may have no session, as when a handoff came without its id. */
export async function revealInReview(
  runtime: Runtime,
  caller: Caller,
  review_id: string,
  { mask, reason }: MaskReveal,
): Promise<{ value: Json }> {
  refuseIfMayNot(caller);
  const shown = await getReview(runtime, review_id);
  if (shown.session_id) return { value: (await reveal(runtime, caller, shown.session_id, { mask, reason })).value };

  const vault = await runtime.vaults.empty();
  const comments = await runtime.database.prisma.comment.findMany({ where: { review_id } });
  const value = await secretOf(mask, vault, [
    [review, [shown]],
    [comment, comments.map(toComment)],
    [firstApproval, await listFirstApprovals(runtime, caller, { review_id })],
  ]);
  if (value === undefined) throw new Refusal("not_found", `Review ${review_id} has nothing at ${mask}.`);
  const facts = { what: `reveal ${mask}`, why: reason, review_id, pipeline: shown.pipeline };
  await record(runtime, caller, facts, await maskerOfHandoff(runtime, shown.raw));
  return { value };
}

/** A path tells more than a mask to someone who reads the audit log. */
function pathOf(secret: Json, within: Json, tokens: string[] = []): string | undefined {
  if (!isJsonObject(within) && !Array.isArray(within))
    return jsonEqual(within, secret) ? formatPointer(tokens) : undefined;
  for (const [key, inner] of Object.entries(within)) {
    const path = pathOf(secret, inner, [...tokens, key]);
    if (path !== undefined) return path;
  }
  return undefined;
}

function refuseIfMayNot(caller: Caller): void {
  if (!caller.mayReveal) throw new Refusal("forbidden", "This needs the permission to reveal. Ask an admin for it.");
}

async function record(
  { database }: Runtime,
  caller: Caller,
  facts: Omit<AuditFacts, "action">,
  masking: Visitor | undefined,
): Promise<void> {
  await audit(database.prisma, caller, { action: "secret.revealed", ...maskedFacts(facts, masking) });
}

/** A mask cannot be undone. Where this process did not give it, masking the same things again does. */
async function secretOf(
  mask: string,
  vault: Vault,
  shown: Iterable<OnShow> | AsyncIterable<OnShow>,
): Promise<Leaf | undefined> {
  const known = vault.secretOf(mask);
  if (known !== undefined) return known;
  for await (const [schema, messages] of shown) {
    const passing = new KnownSecrets();
    for (const message of messages) walkMessage(schema, message, vault.scout(passing));
    const masking = vault.masker(passing);
    for (const message of messages) walkMessage(schema, message, masking);
    const found = vault.secretOf(mask);
    if (found !== undefined) return found;
  }
  return undefined;
}

async function* shownOfSession(
  runtime: Runtime,
  caller: Caller,
  session_id: string,
  seq: number,
): AsyncGenerator<OnShow> {
  const { prisma, pool } = runtime.database;
  const where = { session_id };
  yield [session, [await getSession(runtime, session_id, seq)]];
  yield [sessionDraft, await listDrafts(runtime, session_id)];
  yield [firstApproval, await listFirstApprovals(runtime, caller, where)];
  yield [comment, (await prisma.comment.findMany({ where })).map(toComment)];
  for await (const batch of entryBatches(pool, session_id, 0, seq)) {
    yield [entry, batch.map(({ body }) => parseOrNothing(body))];
  }
  for (const { review_id } of await prisma.review.findMany({ where, select: { review_id: true } })) {
    yield [review, [await getReview(runtime, review_id)]];
  }
  for (const { delegation_id } of await prisma.delegation.findMany({ where, select: { delegation_id: true } })) {
    yield [delegation, [await getDelegation(runtime, delegation_id)]];
  }
}
