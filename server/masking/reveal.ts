import { z } from "zod";
import { shorten } from "../../core/json/describe.ts";
import { jsonEqual } from "../../core/json/equal.ts";
import type { Json } from "../../core/json/json.ts";
import { isContainer } from "../../core/json/json.ts";
import { formatPointer, valueAt } from "../../core/json/pointer.ts";
import { parseOrNothing } from "../../core/json/text.ts";
import { endsPiece, type Pieces } from "../../core/masking/pieces.ts";
import type { Leaf, Visitor } from "../../core/masking/walk.ts";
import { firstApproval } from "../../core/protocol/admin/audit.ts";
import type { MaskReveal, Revealed, RevealRequest } from "../../core/protocol/admin/masking.ts";
import { delegation } from "../../core/protocol/delegation.ts";
import { sessionDraft } from "../../core/protocol/draft.ts";
import { entry } from "../../core/protocol/entry.ts";
import { mark } from "../../core/protocol/mark.ts";
import { review } from "../../core/protocol/reviews/review.ts";
import { comment } from "../../core/protocol/reviews/teamwork.ts";
import { session } from "../../core/protocol/session.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import { getDelegation } from "../delegations/reads.ts";
import { listDrafts } from "../drafts/reads.ts";
import { listFirstApprovals } from "../four-eyes/first-approvals.ts";
import { marksOfSession } from "../marks/reads.ts";
import { paced } from "../pacing.ts";
import { getReview } from "../reviews/reads.ts";
import type { Runtime } from "../runtime.ts";
import { getSession } from "../sessions/reads.ts";
import { type AuditFacts, audit, maskedFacts } from "../store/audit-log.ts";
import { entryBatches } from "../store/history.ts";
import { readCheckpoint, readHead } from "../store/state.ts";
import { toComment } from "../teamwork/reads.ts";
import { maskerOfHandoff, maskerOfSession } from "./derived.ts";
import { masked, type Vault } from "./vault.ts";

/** What a person may have been shown, with its schema. */
type OnShow = [schema: z.ZodType, message: unknown];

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
    ? await secretOf(mask, vault, shownOfSession(runtime, caller, session_id, seq, vault))
    : valueAt(envelope, path ?? "");
  const where = path ?? (value === undefined ? undefined : await paced(pathOf(value, envelope)));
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
    [review, shown],
    [z.array(comment), comments.map(toComment)],
    [z.array(firstApproval), await listFirstApprovals(runtime, caller, { review_id })],
  ]);
  if (value === undefined) throw new Refusal("not_found", `Review ${review_id} has nothing at ${mask}.`);
  const facts = { what: `reveal ${mask}`, why: reason, review_id, pipeline: shown.pipeline };
  await record(runtime, caller, facts, await maskerOfHandoff(runtime, shown.raw));
  return { value };
}

/** A path tells more than a mask to someone who reads the audit log. */
function* pathOf(secret: Json, within: Json): Pieces<string | undefined> {
  if (endsPiece()) yield;
  if (!isContainer(within)) return jsonEqual(within, secret) ? "" : undefined;
  for (const [key, inner] of Array.isArray(within) ? within.entries() : Object.entries(within)) {
    const path = yield* pathOf(secret, inner);
    if (path !== undefined) return formatPointer([String(key)]) + path;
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
  await paced(vault.giveEveryMask());
  const known = vault.secretOf(mask);
  if (known !== undefined) return known;
  for await (const [schema, message] of shown) {
    await paced(masked(schema, message, () => vault));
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
  { known }: Vault,
): AsyncGenerator<OnShow> {
  const { prisma, pool } = runtime.database;
  const where = { session_id };
  yield [session, await getSession(runtime, session_id, seq)];
  yield [z.array(sessionDraft), await listDrafts(runtime, session_id)];
  yield [z.array(firstApproval), await listFirstApprovals(runtime, caller, where)];
  yield [z.array(comment), (await prisma.comment.findMany({ where })).map(toComment)];
  for await (const marks of marksOfSession(runtime, caller, session_id)) yield [z.array(mark), marks];
  const reviews = await prisma.review.findMany({ where, select: { review_id: true }, orderBy: { seq: "desc" } });
  for (const { review_id } of reviews) {
    yield [review, await getReview(runtime, review_id)];
  }
  for (const { delegation_id } of await prisma.delegation.findMany({ where, select: { delegation_id: true } })) {
    yield [delegation, await getDelegation(runtime, delegation_id)];
  }
  // The entries come last, since they may be many. They show no mask unless one of them has brought a secret.
  if (known.values.size === 0) return;
  for await (const batch of entryBatches(pool, session_id, 0, seq))
    for (const { body } of batch) yield [entry, parseOrNothing(body)];
}
