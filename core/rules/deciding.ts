import type { Rule } from "../protocol/admin/rule.ts";
import type { ReviewOpening } from "../protocol/reviews/review.ts";
import { Refusal } from "../refusal.ts";
import type { PendingWrite } from "../session/pending.ts";
import type { Past } from "../session/repairs/repair.ts";
import { actionsFor, denialOf } from "../session/reviews/actions.ts";
import { decideReview } from "../session/reviews/decision.ts";
import type { OpenReview } from "../session/state.ts";
import type { CompiledRule } from "./compile.ts";
import { applyRules, matterOf, matterOfQuestion } from "./judge.ts";

/** A rule steps back, and its message tells the person why. */
export class LeftToPeople extends Refusal {
  readonly outcome: "left" | "capped";

  constructor(why: string, outcome: LeftToPeople["outcome"] = "left") {
    super("invalid_action", why);
    this.outcome = outcome;
  }
}

/** An earlier review of the same kind, in this session or in one that it was forked from. */
export interface EarlierHold {
  opening: ReviewOpening;
  /** `refused`: it ended in anything but a yes, other than by a rule. `ruled`: a rule decided it since `lastRun`. */
  fate: "refused" | "waits" | "ruled";
}

export interface Standing extends Pick<Past, "fields"> {
  rules: CompiledRule[];
  needsTwoPeople: boolean;
  earlier: EarlierHold[];
}

/** The entry of the last stage that was not skipped. */
export function lastRun({ state }: PendingWrite): number {
  return state.step_log.findLast(({ status }) => status !== "skipped")?.seq ?? 0;
}

/** It judges again, so that what runs is what the rules of this moment have seen. A no is that of the dashboard's Deny. */
export function decideByRule(pending: PendingWrite, review: OpenReview, name: string, standing: Standing): Rule {
  const { state, contract } = pending;
  const rule = applyRules(standing.rules, matterOf(state, review, contract)).decides;
  const action = rule?.then.action === "deny" ? denialOf(state, review, contract) : "approve";
  if (rule?.name !== name || !action) throw new LeftToPeople("the rules or the session changed meanwhile");
  if (!actionsFor(state, review, contract).includes(action))
    throw new LeftToPeople("it may not be approved as it stands");
  if (standing.needsTwoPeople) throw new LeftToPeople("its pipeline needs two people");
  const hindrance = standing.earlier.find((hold) => standsInTheWay(hold, pending, review, rule, standing.rules));
  if (hindrance) throw new LeftToPeople(HINDRANCES[hindrance.fate]);
  // An agent that is given no reason would be told that a person refused.
  const note = rule.then.reason ?? (rule.then.action === "deny" ? "A rule does not allow this." : undefined);
  const request = { action, expected_seq: state.seq, note };
  decideReview(pending, review, request, { fields: standing.fields }, { rule: name });
  return rule;
}

const HINDRANCES: Record<EarlierHold["fate"], string> = {
  refused: "the same hold was not approved earlier in this run",
  waits: "the same hold still waits in the session that this one was forked from",
  ruled: "a rule has decided this gate before, and nothing has run since",
};

function standsInTheWay(
  { opening, fate }: EarlierHold,
  { state, contract }: PendingWrite,
  review: OpenReview,
  rule: Rule,
  rules: CompiledRule[],
): boolean {
  // Either a change has undone the rule's yes, or its noes lead round in a circle.
  if (fate === "ruled")
    return review.subject === "gate" && opening.subject === "gate" && opening.agent === review.agent;
  if (rule.then.action !== "approve") return false;
  // A no to 900 says nothing of 40. A no to what this very rule would approve overrules it.
  if (opening.subject === "question")
    return applyRules(rules, matterOfQuestion(state.pipeline, opening)).decides === rule;
  // A stage that this version lacks may be this one under its old name.
  const isRenamed = Boolean(contract?.stages.size) && !contract?.stages.has(opening.agent ?? "");
  return opening.agent === review.agent || isRenamed;
}
