import type { Contract } from "../../core/contracts/contract.ts";
import { jsonEqual } from "../../core/json/equal.ts";
import { getOwn, type JsonObject, setOwn } from "../../core/json/json.ts";
import { patchedLoosely } from "../../core/json/loose-patch.ts";
import { childPointer, isWithin, parsePointer, valueAt } from "../../core/json/pointer.ts";
import type { Entry, EntryOf } from "../../core/protocol/entry.ts";
import type { Verdict } from "../../core/protocol/reviews/call.ts";
import { evolve, toDecision } from "../../core/session/evolve.ts";
import { payloadOfBranch } from "../../core/session/merge.ts";
import { withOutput } from "../../core/session/outputs.ts";
import { withMoves } from "../../core/session/repairs/renaming.ts";
import { earlyVerdict } from "../../core/session/reviews/early-questions.ts";
import { heldBy } from "../../core/session/reviews/held.ts";
import { isLive, type OpenReview, type SessionState } from "../../core/session/state.ts";
import type { QueueRow } from "../reviews/queue-sql.ts";
import { readReviewRow, toReviewSummary } from "../reviews/reads.ts";
import type { Runtime } from "../runtime.ts";
import { eachEntry, readEntry } from "../store/parsed-entries.ts";
import { contractOf, noSession, readCheckpoint } from "../store/state.ts";

/** A review from its opening to its decision, with all that people changed in between. */
export interface Decided {
  review: OpenReview;
  opener: Entry;
  decision: EntryOf<"decision">;
  verdict: Verdict | null;
  /** The session when the review opened, before the first edit that stands, and just before the decision's entry. */
  opened: SessionState;
  unedited: SessionState;
  last: SessionState;
  contract: Contract | null;
  /** The payload, with any output that waited, as it would be without those edits and as it is with them. */
  faulty: JsonObject;
  corrected: JsonObject;
}

type Unedited = Pick<Decided, "unedited" | "faulty">;

/** Undefined for a review that closed without a decision of its own. */
export async function readDecided(runtime: Runtime, row: QueueRow): Promise<Decided | undefined> {
  const { review_id, session_id, seq } = row;
  // A list leaves a large decision out of its rows.
  const end = toReviewSummary(row.decision === null ? await readReviewRow(runtime, review_id) : row).decision?.seq;
  if (session_id === null || seq === null || typeof end !== "number") return undefined;
  const { pool } = runtime.database;
  const decision = await readEntry(pool, session_id, end);
  if (decision?.kind !== "decision" || decision.review_id !== review_id || decision.attaches) return undefined;
  const opener = await readEntry(pool, session_id, seq);
  if (!opener) throw noSession(session_id);
  const opened = await readCheckpoint(runtime, session_id, seq);

  let last = opened;
  let review = opened.reviews.find((open) => open.review_id === review_id);
  let without: Unedited = { unedited: opened, faulty: (await beforeFork(runtime, opener)) ?? opened.payload };
  // A revert may go back to a checkpoint that has some of the edits in it.
  const edited = new Map<number, Unedited>([[opened.seq, without]]);
  for await (const entry of eachEntry(pool, session_id, seq + 1, end - 1)) {
    last = evolve(last, entry);
    review = last.reviews.find((open) => open.review_id === review_id) ?? review;
    const asItStands = { unedited: last, faulty: last.payload };
    const isUnedited = without.unedited.seq === entry.seq - 1 && without.faulty === without.unedited.payload;
    if (entry.kind === "revert") without = edited.get(entry.parent) ?? asItStands;
    else if (entry.kind !== "edit" || (entry.review_id ?? review_id) !== review_id)
      without = isUnedited ? asItStands : { ...without, faulty: patchedLoosely(without.faulty, entry.patch ?? []) };
    if (without !== asItStands) edited.set(entry.seq, without);
  }
  if (!review) return undefined;
  const contract = await contractOf(runtime, last);
  const verdict = decision.verdict ?? earlyVerdict(review, toDecision(decision));
  const decided = { review, opener, decision, verdict, opened, last, contract, ...without, corrected: last.payload };
  return decision.action === "approve" ? { ...decided, ...withWaitingOutput(decided) } : decided;
}

/** The patch of a fork that was held is the edit that its review is about. */
async function beforeFork(runtime: Runtime, opener: Entry): Promise<JsonObject | undefined> {
  return opener.kind === "start" && opener.patched ? (await sourceOf(runtime, opener))?.payload : undefined;
}

/** The checkpoint that a fork began from, unless that session has been erased. */
export async function sourceOf({ heads }: Runtime, start: EntryOf<"start">): Promise<SessionState | undefined> {
  const source = start.forked_from && (await heads.checkpoint(start.forked_from.session_id, start.forked_from.seq));
  // Its id may have been used again since.
  return source?.pipeline === start.pipeline && source.updated_at <= start.timestamp ? source : undefined;
}

/** An approval may be of values that were not in the payload: a proposal, a conflict, a branch's or a failed step's. */
function withWaitingOutput(decided: Decided): Partial<Decided> {
  const { review, decision, last, contract, faulty } = decided;
  if (review.proposal) {
    // An approved artifact is merged by a step of its own, just before the decision.
    const before = review.delegation ? decided.opened.payload : faulty;
    return { faulty: withOutput(before, review.proposal, contract), corrected: evolve(last, decision).payload };
  }
  if (review.conflicts) return { faulty: withLosers(decided) };
  const held = heldBy(last, review);
  const sent = held && !held.payloads ? held.agent : undefined;
  const corrected = decision.result ? withOutput(last.payload, decision.result.output, contract) : last.payload;
  if (sent !== undefined) {
    const asSent = payloadOfBranch({ ...last, payload: faulty }, contract, sent);
    return { faulty: asSent, corrected: payloadOfBranch(evolve(last, decision), contract, sent) };
  }
  return { faulty: withOutput(faulty, outputTaken(decided, corrected), contract), corrected };
}

function withLosers({ review, faulty, corrected }: Decided): JsonObject {
  const payload = { ...faulty };
  for (const { path, values } of review.conflicts ?? []) {
    const lost = values.find(({ value }) => !jsonEqual(value, valueAt(corrected, path)))?.value;
    if (lost !== undefined) setOwn(payload, parsePointer(path)[0] ?? "", lost);
  }
  return payload;
}

/** What the person took of a failed step's output, or mended. To leave the rest out is not to say that it was wrong. */
function outputTaken({ review, opener, last, faulty }: Decided, corrected: JsonObject): JsonObject {
  if (opener.kind !== "step" || opener.status !== "failed" || !isLive(last, opener.seq)) return {};
  const wasRefused = (key: string): boolean =>
    review.errors?.some(({ path }) => isWithin(path, childPointer("/payload", key))) ?? false;
  const sent = Object.entries(withMoves(opener.output ?? {}, review.moves));
  return Object.fromEntries(
    sent.filter(([key]) => wasRefused(key) || !jsonEqual(getOwn(faulty, key), getOwn(corrected, key))),
  );
}
