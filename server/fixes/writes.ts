import { canonicalJson } from "../../core/json/equal.ts";
import { stringifyJson } from "../../core/json/text.ts";
import {
  type Fix,
  type FixAnswer,
  type FixRepair,
  type FixRequest,
  type FixStatus,
  MOST_APPLIED_AT_ONCE,
  MOST_RESULTS,
} from "../../core/protocol/reviews/fix.ts";
import { invalidField, keyReused, type Refusal } from "../../core/refusal.ts";
import { type Caller, SYSTEM } from "../caller.ts";
import type { Fix as FixRow } from "../db/generated/client.ts";
import { newId, shortHash } from "../ids.ts";
import { decideAtHead } from "../reviews/writes.ts";
import type { Runtime } from "../runtime.ts";
import { audit, auditRow, maskedText } from "../store/audit-log.ts";
import { parseStored } from "../store/history.ts";
import { causesForPeople, describeCause, maskerOfCause } from "./causes.ts";
import { errorsOf } from "./items.ts";
import { previewFix } from "./preview.ts";
import { getFix, listFixResults, readFixRow } from "./reads.ts";
import { finishFix, insertFix, type RefusedItem, refuseItems, selectFixCounts, selectTargets } from "./sql.ts";

/** How many decisions may still land after a person presses stop. */
const BATCH = 25;

export async function createFix(runtime: Runtime, caller: Caller, request: FixRequest): Promise<FixAnswer> {
  const { cause, review_ids, team: _team, expected_seqs = {}, dry_run, try_first, ...repair } = request;
  const about = await describeCause(runtime, cause);
  const bindsAll = !dry_run && repair.action === "approve" && (await causesForPeople(runtime, [request])).has(cause);
  if (bindsAll && !review_ids) {
    const advice =
      "is required to approve these, since reviews of one cause differ in their values. Send dry_run first, read each card, and send the ids that you approve, with each seq in expected_seqs";
    throw invalidField("/review_ids", advice);
  }
  const targets = await selectTargets(runtime.database.pool, request, MOST_RESULTS);
  const total = targets[0]?.total ?? 0;
  if (review_ids && total < new Set(review_ids).size) {
    throw invalidField("/review_ids", `names ${new Set(review_ids).size - total} that are not reviews of this cause`);
  }
  if (dry_run)
    return { fix_id: null, status: null, total, results: await previewFix(runtime, caller, targets, repair) };

  const { idempotencyKey, actor } = caller;
  const fix_id = idempotencyKey === undefined ? newId("fix") : `fix_${shortHash(idempotencyKey).slice(0, 21)}`;
  const request_hash = shortHash(canonicalJson(request));
  // Its note goes to every session, and only one of them would know a secret in it for its own.
  const masking = await maskerOfCause(runtime, about, repair, Boolean(repair.note));
  const note = repair.note && masking.prose(repair.note);
  const row = {
    fix_id,
    ...about,
    title: maskedText(about.title, masking),
    repair: stringifyJson({ ...repair, note }),
    request_hash,
    actor,
    actor_id: caller.id,
    status: try_first ? "trying" : "running",
  };
  const what = `${repair.action} ${total} reviews of cause ${cause}, as ${fix_id}`;
  const record = auditRow(caller, { action: "fix.started", what, why: note, pipeline: about.pipeline });
  await insertFix(runtime.database.pool, row, request, { expectedSeqs: expected_seqs, bindsAll }, record);
  await masking.settle();
  if ((await readFixRow(runtime, fix_id)).request_hash !== request_hash) throw keyReused();

  // The trial's first session is found before answering too, so that the answer names it.
  let more = try_first || total <= MOST_APPLIED_AT_ONCE;
  for (let round = 0; more && round <= MOST_APPLIED_AT_ONCE; round += 1) more = await advanceFix(runtime, fix_id);
  const { status, counts } = await getFix(runtime, fix_id);
  return {
    fix_id,
    status,
    total: counts.total,
    results: (await listFixResults(runtime, fix_id, {}, MOST_RESULTS)).items,
  };
}

/** Does a fix's next piece of work. Returns whether there is more that can be done now. */
function advanceFix(runtime: Runtime, fixId: string): Promise<boolean> {
  return runtime.turns.take(`\nfix ${fixId}`, async () => {
    const fix = await readFixRow(runtime, fixId);
    if (fix.status !== "trying" && fix.status !== "running") return false;
    if (fix.status === "trying") {
      const tried = await runtime.database.prisma.fixItem.findFirst({ where: { fix_id: fixId, outcome: "applied" } });
      if (tried) return judgeTrial(runtime, fix, tried.session_id);
    }
    // The order is fixed, so replicas that both take up a trial try the same session.
    const queued = await runtime.database.prisma.fixItem.findMany({
      where: { fix_id: fixId, outcome: "queued" },
      orderBy: { review_id: "asc" },
      take: fix.status === "trying" ? 1 : BATCH,
    });
    if (queued.length === 0) {
      await finishFix(runtime.database.pool, fixId);
    } else {
      if (fix.status === "trying" && (await selectFixCounts(runtime.database.pool, fixId)).applied > 0) return true;
      const refused = await Promise.all(
        queued.map((item) => apply(runtime, fix, item.review_id, item.expected_seq ?? undefined)),
      );
      await refuseItems(runtime.database.pool, fixId, refused.flat());
    }
    runtime.changes.announce({ reviews: true });
    return queued.length > 0;
  });
}

/** Returns the item if it was refused. */
async function apply(
  runtime: Runtime,
  fix: FixRow,
  review_id: string,
  expected_seq: number | undefined,
): Promise<RefusedItem[]> {
  const repair = parseStored<FixRepair>(fix.repair);
  // Only an operator's rights can be counted on in whoever began the fix.
  const caller: Caller = { ...SYSTEM, role: "operator", actor: fix.actor, id: fix.actor_id };
  try {
    await decideAtHead(runtime, caller, review_id, { ...repair, expected_seq }, fix.fix_id);
    return [];
  } catch (error) {
    const detail = stringifyJson({ errors: errorsOf(error) });
    return [{ review_id, detail, approval_id: (error as Refusal).facts.approval_id }];
  }
}

async function judgeTrial(runtime: Runtime, fix: FixRow, sessionId: string | null): Promise<boolean> {
  const counts = await selectFixCounts(runtime.database.pool, fix.fix_id);
  if (counts.running > 0) return false;
  const asMeant = parseStored<FixRepair>(fix.repair).action === "reject" ? counts.ended : counts.recovered;
  if (asMeant > 0) return moveFix(runtime, SYSTEM, fix.fix_id, ["trying"], "running");
  const reason = `Its first session, ${sessionId}, ${counts.failed_again > 0 ? "failed again" : "ended without recovering"}`;
  await moveFix(runtime, SYSTEM, fix.fix_id, ["trying"], "stopped", reason);
  return false;
}

async function moveFix(
  runtime: Runtime,
  by: Caller,
  fix_id: string,
  from: FixStatus[],
  status: FixStatus,
  reason: string | null = null,
): Promise<boolean> {
  const moved = await runtime.database.prisma.$transaction(async (tables) => {
    const [fix] = await tables.fix.updateManyAndReturn({
      where: { fix_id, status: { in: from } },
      data: { status, reason },
    });
    const [action, verb] =
      status === "stopped" ? (["fix.stopped", "stop"] as const) : (["fix.resumed", "go on with"] as const);
    if (fix)
      await audit(tables, by, { action, what: `${verb} ${fix_id}`, why: reason ?? undefined, pipeline: fix.pipeline });
    return fix !== undefined;
  });
  runtime.changes.announce({ reviews: true });
  return moved;
}

export async function stopFix(runtime: Runtime, caller: Caller, fixId: string): Promise<Fix> {
  await moveFix(runtime, caller, fixId, ["trying", "running"], "stopped", `${caller.actor} stopped it`);
  // Waits for the batch under way, so that the counts in the answer are final.
  await advanceFix(runtime, fixId);
  return getFix(runtime, fixId);
}

/** Goes on with the rest, without waiting for a trial. */
export async function resumeFix(runtime: Runtime, caller: Caller, fixId: string): Promise<Fix> {
  await moveFix(runtime, caller, fixId, ["trying", "stopped"], "running");
  return getFix(runtime, fixId);
}

export async function advanceFixes(runtime: Runtime): Promise<boolean> {
  const underWay = await runtime.database.prisma.fix.findMany({
    where: { status: { in: ["trying", "running"] } },
    select: { fix_id: true },
    orderBy: [{ status: "asc" }, { created_at: "desc" }],
    take: 100,
  });
  let more = false;
  for (const { fix_id } of underWay) more = (await advanceFix(runtime, fix_id)) || more;
  return more;
}
