import type { Rule } from "../../core/protocol/admin/rule.ts";
import type { ReviewOpening } from "../../core/protocol/reviews/review.ts";
import type { CompiledRule } from "../../core/rules/compile.ts";
import { applyRules, matterOfQuestion } from "../../core/rules/judge.ts";
import type { PendingWrite } from "../../core/session/pending.ts";
import type { OpenReview } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";
import { selectEarlierHolds, wasRuledSince } from "./sql.ts";

/** Why what has happened in this session, or in those that it was forked from, keeps a rule from deciding. */
export async function overruling(
  { database: { pool } }: Runtime,
  rules: CompiledRule[],
  rule: Rule,
  { state, contract }: PendingWrite,
  review: OpenReview,
): Promise<string | undefined> {
  if (review.subject === "gate") {
    // Either a change has undone its approval, or denials lead round in a circle.
    const lastRun = state.step_log.findLast(({ status }) => status !== "skipped")?.seq ?? 0;
    if (await wasRuledSince(pool, state.session_id, review.agent, lastRun))
      return "a rule has decided this gate before, and nothing has run since";
  }
  if (rule.then.action !== "approve") return undefined;
  const isSameHold = (earlier: ReviewOpening): boolean =>
    earlier.subject === "question"
      ? applyRules(rules, matterOfQuestion(state.pipeline, earlier)).decides === rule
      : // A stage that this version lacks may be this one under its old name.
        earlier.agent === review.agent ||
        (Boolean(contract?.stages.size) && !contract?.stages.has(earlier.agent ?? ""));
  const earlier = await selectEarlierHolds(pool, state.session_id, review.kind);
  const same = earlier.find(({ evidence }) => isSameHold(parseStored<ReviewOpening>(evidence)));
  if (!same) return undefined;
  return same.status === "open"
    ? "the same hold still waits in the session that this one was forked from"
    : "the same hold was not approved earlier in this run";
}
