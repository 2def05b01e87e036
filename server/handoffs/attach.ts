import { readHandoff } from "../../core/handoffs/read.ts";
import { decideFirstHandoff } from "../../core/handoffs/receive.ts";
import { attachedHandoff, decideAttach, receiverOf } from "../../core/handoffs/unattached.ts";
import { canonicalJson } from "../../core/json/equal.ts";
import type { JsonObject } from "../../core/json/json.ts";
import { parseJson, stringifyJson } from "../../core/json/text.ts";
import type { AttachRequest } from "../../core/protocol/handoff.ts";
import type { DecisionAnswer, DecisionRequest } from "../../core/protocol/reviews/review.ts";
import type { Decision } from "../../core/protocol/session.ts";
import { invalidField, Refusal } from "../../core/refusal.ts";
import { refuseIfStale } from "../../core/session/guards.ts";
import { describeChanges } from "../../core/session/history/changes.ts";
import { toSession } from "../../core/session/state.ts";
import type { Caller } from "../caller.ts";
import { newestNeedsTwoPeople } from "../four-eyes/limits.ts";
import { newId, shortHash } from "../ids.ts";
import { maskerOfHandoff } from "../masking/derived.ts";
import { remaskIfLate } from "../masking/sweep.ts";
import { alreadyDecided, getReview, readReviewRow, toReview } from "../reviews/reads.ts";
import type { Runtime } from "../runtime.ts";
import { contractToStart } from "../sessions/writes.ts";
import { audit } from "../store/audit-log.ts";
import { readCheckpoint } from "../store/state.ts";
import { write } from "../store/write.ts";
import { refuseIfReserved } from "../teams/members.ts";
import { digestOf, prepareHandoff } from "./receive.ts";
import type { KeptHandoff } from "./sql.ts";
import { isAttachable, keptHandoff } from "./unattached.ts";

/** No session's id holds a line break, so this turn is never a session's. */
function inTurn<Result>(runtime: Runtime, reviewId: string, work: () => Promise<Result>): Promise<Result> {
  return runtime.turns.take(`review\n${reviewId}`, work);
}

export function attachHandoff(
  runtime: Runtime,
  caller: Caller,
  reviewId: string,
  request: AttachRequest,
): Promise<DecisionAnswer> {
  return inTurn(runtime, reviewId, () => attach(runtime, caller, reviewId, request));
}

async function attach(
  runtime: Runtime,
  caller: Caller,
  review_id: string,
  request: AttachRequest,
): Promise<DecisionAnswer> {
  const row = await readReviewRow(runtime, review_id);
  const kept = keptHandoff(row);
  if (row.decision !== null && (!kept || row.session_id === null)) throw await alreadyDecided(runtime, review_id);
  if (!kept || !isAttachable(kept)) {
    const why = kept ? "What it keeps is not an object: reject it" : "It belongs to a session already: decide it";
    throw new Refusal("invalid_action", `This review cannot be attached. ${why}.`);
  }
  if (row.decision === null) refuseIfAmbiguous(request);

  const raw = row.raw ?? "{}";
  const sent = readHandoff(parseJson(raw, { maxDepth: runtime.settings.limits.depth }));
  // Once it is attached, only a repeat of that request can succeed, and its key is found on that session.
  const session_id = row.session_id ?? request.session_id ?? (await idToStart(runtime, sent.session_id));
  const user_context = row.session_id === null ? request.user_context : undefined;
  const { pipeline = sent.pipeline } = request;
  if (
    user_context &&
    row.pipeline !== null &&
    pipeline !== row.pipeline &&
    (await newestNeedsTwoPeople(runtime, row.pipeline))
  )
    throw new Refusal(
      "forbidden",
      `This was sent for ${row.pipeline}, which needs two people, so one cannot start it elsewhere.`,
    );
  const pipeline_version = pipeline === sent.pipeline ? sent.pipeline_version : undefined;
  const start = user_context && { session_id, user_context, pipeline, pipeline_version };
  const handoff = attachedHandoff(sent, session_id, request.agent);
  const arrival = { handoff, to: receiverOf(kept), raw, digest: digestOf({ ...sent.object, session_id }) };
  const dryRun = request.dry_run === true;
  const isDecided = async (): Promise<boolean> => (await readReviewRow(runtime, review_id)).decision !== null;
  let before: JsonObject | undefined;

  const { state, outcome } = await write(
    runtime,
    { ...caller, raw },
    {
      sessionId: session_id,
      name: "attach",
      about: review_id,
      request,
      dryRun,
      starts: start && (() => contractToStart(runtime, start)),
      decide: async (pending) => {
        if (await isDecided()) throw await alreadyDecided(runtime, review_id);
        if (!start) refuseIfStale(pending.state, request.expected_seq);
        before = start ? {} : pending.state.payload;
        const first = start && ((): void => decideFirstHandoff(pending, start, arrival));
        decideAttach(pending, review_id, first ?? (await prepareHandoff(runtime, pending, arrival)));
      },
    },
  ).catch(async (error: unknown) => {
    const lostRace = error instanceof Refusal && error.code === "session_exists" && (await isDecided());
    throw lostRace ? await alreadyDecided(runtime, review_id) : error;
  });
  if (outcome === "existed") throw await alreadyDecided(runtime, review_id);

  const after = await readReviewRow(runtime, review_id);
  if (!before || outcome === "replayed")
    before = request.user_context ? {} : (await readCheckpoint(runtime, session_id, after.seq ?? 0)).payload;
  return {
    review: dryRun ? await getReview(runtime, review_id) : await toReview(runtime, after, state),
    session: toSession(state),
    diff: describeChanges(before, state.payload),
    effects: [],
    dry_run: dryRun,
  };
}

function refuseIfAmbiguous({ session_id, user_context, pipeline }: AttachRequest): void {
  if (session_id === undefined && !user_context) {
    throw invalidField("/session_id", "is required, or a user_context to start a new session");
  }
  if (session_id !== undefined && (user_context || pipeline !== undefined)) {
    throw invalidField(user_context ? "/user_context" : "/pipeline", "is for a new session: leave out session_id");
  }
}

/** The agents that follow will go on using the id that the object gave, so a new session takes it where it can. */
async function idToStart({ heads }: Runtime, given: string | undefined): Promise<string> {
  return given !== undefined && !(await heads.latest(given)) ? given : newId("run");
}

/** Rejects a review that has no session. The update is its own compare-and-set against an attach elsewhere. */
export function dismissHandoff(
  runtime: Runtime,
  caller: Caller,
  review_id: string,
  request: DecisionRequest,
  fix_id?: string,
): Promise<DecisionAnswer> {
  const { actor, idempotencyKey } = caller;
  return inTurn(runtime, review_id, async () => {
    const row = await readReviewRow(runtime, review_id);
    const kept = keptHandoff(row);
    const dry_run = request.dry_run === true;
    const dismissal_hash = idempotencyKey && shortHash(canonicalJson([idempotencyKey, request]));
    const isRepeat = dismissal_hash !== undefined && dismissal_hash === kept?.dismissal_hash;
    if (!kept || (row.decision !== null && !isRepeat)) throw await alreadyDecided(runtime, review_id);
    if (!isRepeat) await refuseIfReserved(runtime, caller, [row], "decide it");
    if (request.action !== "reject") {
      const errors = [{ path: "/action", message: "must be reject" }];
      const detail = `${request.action} does not fit a review without a session. Attach it to one, or reject it.`;
      throw new Refusal("invalid_action", detail, { errors });
    }
    for (const field of ["revert_to", "restore", "patch"] as const) {
      if (request[field] !== undefined) throw invalidField(`/${field}`, "needs a session, and this review has none");
    }

    if (!dry_run && !isRepeat) {
      const masking = await maskerOfHandoff(runtime, row.raw);
      const note = request.note && masking.prose(request.note);
      const timestamp = new Date().toISOString();
      const nothing = { answer: null, verdict: null, revert_to: null, seq: null };
      const decision: Decision = {
        review_id,
        action: "reject",
        actor,
        note: note ?? null,
        timestamp,
        ...nothing,
      };
      const evidence: KeptHandoff = { ...kept, dismissal_hash };
      const count = await runtime.database.prisma.$transaction(async (tables) => {
        const updated = await tables.review.updateMany({
          where: { review_id, status: "open" },
          data: {
            status: "decided",
            decision: stringifyJson(decision),
            decided_at: timestamp,
            evidence: stringifyJson(evidence),
          },
        });
        if (updated.count === 0) return 0;
        if (fix_id) await tables.fixItem.updateMany({ where: { fix_id, review_id }, data: { outcome: "applied" } });
        await audit(tables, caller, { action: "review.decided", what: "reject", why: note, review_id });
        return updated.count;
      });
      if (count === 0) throw await alreadyDecided(runtime, review_id);
      await remaskIfLate(runtime, masking.version, { sessions: [], reviews: [review_id] });
      runtime.changes.announce({ reviews: true });
    }
    return { review: await getReview(runtime, review_id), session: null, diff: [], effects: [], dry_run };
  });
}
