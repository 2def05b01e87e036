import { correctionsBetween } from "../../core/cases/corrections.ts";
import { keepsHandoff } from "../../core/handoffs/unattached.ts";
import { jsonIdentical } from "../../core/json/equal.ts";
import { getOwn, type JsonObject } from "../../core/json/json.ts";
import type { DecisionRecord } from "../../core/protocol/reviews/case.ts";
import type { ReviewOpening } from "../../core/protocol/reviews/review.ts";
import { payloadOfBranch } from "../../core/session/merge.ts";
import { outputFor } from "../../core/session/outputs.ts";
import { heldBy } from "../../core/session/reviews/held.ts";
import { paced } from "../pacing.ts";
import type { QueueRow } from "../reviews/queue-sql.ts";
import { readReviewRow, toReviewSummary } from "../reviews/reads.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";
import { type Decided, readDecided } from "./decided.ts";

/** Undefined for a review that closed without a decision, which an evaluation must not take for a person's. */
export async function decisionRecordOf(runtime: Runtime, row: QueueRow): Promise<DecisionRecord | undefined> {
  const { review_id, session_id, pipeline, kind, cause, title, agent, created_at } = toReviewSummary(row);
  const about = {
    review_id,
    session_id,
    pipeline,
    pipeline_version: null,
    kind,
    cause,
    title,
    agent,
    opened_at: created_at,
  };
  const decided = await readDecided(runtime, row);
  if (!decided) {
    const whole = await readReviewRow(runtime, review_id);
    const { decision } = toReviewSummary(whole);
    if (!decision || !keepsHandoff(parseStored<ReviewOpening>(whole.evidence))) return undefined;
    const { action, actor, timestamp, note: reason } = decision;
    const made = { action, actor, timestamp, verdict: null, revert_to: null };
    return {
      ...about,
      input: null,
      proposal: { handoff: whole.raw ?? undefined },
      decision: made,
      correction: [],
      reason,
    };
  }
  const { review, verdict, opened, faulty, corrected } = decided;
  const { action, actor, timestamp, revert_to = null, first_approved_by, fix_id, note = null } = decided.decision;
  const edits = review.call && verdict?.kind === "run" && { before: review.call.arguments, after: verdict.arguments };
  return {
    ...about,
    pipeline_version: opened.pipeline_version,
    ...proposalOf(decided),
    decision: { action, actor, timestamp, verdict, revert_to, first_approved_by, fix_id },
    correction: [
      ...(edits ? await changesOf("arguments", edits.before, edits.after) : []),
      ...(await changesOf("payload", faulty, corrected)),
    ],
    reason: note,
  };
}

function proposalOf({ review, opener, opened, contract }: Decided): Pick<DecisionRecord, "input" | "proposal"> {
  const { call, data, subject, agent } = review;
  const asked = opened.reviews.find(({ review_id }) => review_id === review.review_id) ?? review;
  const held = heldBy(opened, asked);
  const input = held?.payloads?.before ?? opened.payload;
  const failed = opener.kind === "step" && opener.status === "failed" ? opener : undefined;
  const left = held && (held.payloads?.after ?? payloadOfBranch(opened, contract, held.agent));
  const written = Object.entries(left ?? {})
    .filter(([key, value]) => !jsonIdentical(getOwn(input, key), value))
    .map(([key, value]) => [key, outputFor(contract, key, getOwn(input, key), value) ?? value]);
  const proposal = {
    output: asked.proposal ?? failed?.output ?? (left && Object.fromEntries(written)),
    call: call && { name: call.name, arguments: call.arguments },
    data: call ? undefined : data,
    stage: subject === "gate" ? (agent ?? undefined) : undefined,
    error: failed?.error && { message: failed.error.message, type: failed.error.type },
  };
  return { input, proposal };
}

type Corrections = DecisionRecord["correction"];

async function changesOf(source: Corrections[0]["source"], wrong: JsonObject, right: JsonObject): Promise<Corrections> {
  return (await paced(correctionsBetween(wrong, right))).map(({ from, to, before, after }) => {
    const change = before === undefined ? "added" : after === undefined ? "removed" : "changed";
    return { source, path: after === undefined ? from : to, change, before, after };
  });
}
