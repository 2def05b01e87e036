import { subjectAsApproved, subjectOf } from "../cards/subject.ts";
import { type Contract, tryCompileSchema } from "../contracts/contract.ts";
import type { Json } from "../json/json.ts";
import { childAt } from "../json/pointer.ts";
import type { Rule } from "../protocol/admin/rule.ts";
import type { FieldError } from "../protocol/common.ts";
import type { ReviewOpening } from "../protocol/reviews/review.ts";
import { ROUTING_FIELDS } from "../protocol/reviews/routing-fields.ts";
import { isWorkflow } from "../session/repairs/waiting-calls.ts";
import { allows } from "../session/reviews/verdict.ts";
import type { OpenReview, SessionState } from "../session/state.ts";
import type { CompiledRule } from "./compile.ts";

/** What rules see of a review. */
export interface Matter {
  pipeline: string | null;
  kind: string;
  agent: string | null;
  call?: string;
  /** Asked for only if a rule's `match` fits. */
  values(): Json;
  /** Whether it asks for a yes or a no. Any other review can only be routed. */
  asksYesOrNo: boolean;
}

/** A question's matter does not depend on its session. */
export function matterOfQuestion(pipeline: string | null, { kind, agent, call, data }: ReviewOpening): Matter {
  return { pipeline, kind, agent, call: call?.name, values: () => call?.arguments ?? data ?? {}, asksYesOrNo: true };
}

export function matterOf(state: SessionState, review: OpenReview, contract: Contract | null): Matter {
  if (review.subject === "question") return matterOfQuestion(state.pipeline, review);
  const { kind, agent, call } = review;
  const subject = subjectOf(state, review, contract);
  return {
    pipeline: state.pipeline,
    kind,
    agent,
    call: call?.name,
    values: () => call?.arguments ?? ownPart(state, review, subject?.values ?? state.payload),
    asksYesOrNo: subject !== undefined && kind === "approval",
  };
}

/** With the values that a decision has let through, which lead from `before` to `after`. */
export function matterAsApproved(
  before: SessionState,
  after: SessionState,
  review: OpenReview,
  contract: Contract | null,
): Matter {
  const approved = (): Json => subjectAsApproved(before, after, review, contract)?.values ?? after.payload;
  return { ...matterOf(before, review, contract), values: () => ownPart(before, review, approved()) };
}

/** What rules would see if the gate before a stage asked now. */
export function matterOfGate({ pipeline, payload }: SessionState, agent: string): Matter {
  return { pipeline, kind: "approval", agent, values: () => payload, asksYesOrNo: true };
}

/** A workflow's payload holds every call of the run, and `refund#2` must not be judged by the values of `refund`. */
function ownPart(state: SessionState, { key, agent, subject }: OpenReview, values: Json): Json {
  if (!isWorkflow(state) || key === undefined || subject === "question") return values;
  const own = childAt(values, key);
  return own === undefined ? {} : { [agent ?? key]: own };
}

export interface Ruling {
  /** The rule that was taken, if it has an action and no earlier one stands in its way. */
  decides?: Rule;
  /** The first rule that could not be judged. */
  unjudged?: { rule: Rule; doubts: FieldError[] };
  /** The rule whose routing applies, unless the review is decided at once. */
  routes?: Rule;
}

/**
 * The first rule that fits is taken. One that cannot be judged may have fitted, so nothing decides, and it routes. A later
 * one may have been the one to fit, so its reservation comes first.
 */
export function applyRules(rules: CompiledRule[], matter: Matter): Ruling {
  const ruling: Ruling = {};
  for (const rule of rules) {
    const isDeciding = rule.then.action !== undefined;
    // A rule that decides is about approvals and questions, and must not keep a failure from the rule that routes it.
    if (rule.on === "completed" || (isDeciding && !matter.asksYesOrNo) || !matches(rule, matter)) continue;
    const { holds, fits, doubts } = rule.judge(matter.values());
    if (!holds) continue;
    if (!fits) ruling.unjudged ??= { rule, doubts };
    if (isDeciding && !ruling.unjudged) ruling.decides = rule;
    if (rule.then.reserved || (!ruling.routes && routes(rule))) ruling.routes = rule;
    if (fits || rule.then.reserved) break;
  }
  return ruling;
}

function matches({ match = {} }: Rule, matter: Pick<Matter, "pipeline" | "kind" | "agent" | "call">): boolean {
  return (["call", "pipeline", "kind", "agent"] as const).every(
    (field) => match[field] === undefined || match[field] === matter[field],
  );
}

function routes({ then }: Rule): boolean {
  return ROUTING_FIELDS.some((field) => then[field === "due_at" ? "due_in_ms" : field] !== undefined);
}

/** Why a rule that fits must leave this review to a person, judging by the review alone. */
export function needsPerson({ then }: Rule, review: ReviewOpening): string | undefined {
  const { call } = review;
  if (review.errors?.length) return "its gate could not be judged";
  if (review.needs_person) return "its agent is in doubt about it";
  if (then.action !== "approve") return undefined;
  if (review.response_schema !== undefined) return "it needs an answer";
  if (review.delegation) return "it has criteria that a person must confirm";
  if (call && !allows(call, "approve")) return "it may not be approved as it stands";
  if (call?.parameters !== undefined && !tryCompileSchema(call.parameters, "", [])?.accepts(call.arguments))
    return "its arguments do not fit its parameters";
  return undefined;
}
