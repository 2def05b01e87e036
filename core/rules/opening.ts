import { fieldName } from "../json/field-name.ts";
import { formatPointer, parsePointer } from "../json/pointer.ts";
import { stringifyJson } from "../json/text.ts";
import type { Rule } from "../protocol/admin/rule.ts";
import type { RuleOutcome } from "../protocol/constants.ts";
import type { Entry } from "../protocol/entry.ts";
import type { ReviewOpening } from "../protocol/reviews/review.ts";
import type { PendingWrite } from "../session/pending.ts";
import type { CompiledRule } from "./compile.ts";
import { applyRules, type Matter, matterOf, needsPerson, type Ruling } from "./judge.ts";
import { type Route, routeOf } from "./routing.ts";

/** Where a review goes, and what the rules have made of it, as its row has it. */
export interface Ruled extends Route {
  rule?: string;
  rule_outcome?: RuleOutcome;
  rule_note?: string;
  routed_by?: string;
}

/** By id, for each review that a write opens and leaves open. */
export function ruleOnWrite(
  rules: CompiledRule[],
  { state, contract, entries, context }: PendingWrite,
): Map<string, Ruled> {
  const opened = new Set(entries.flatMap(({ opens = [] }) => opens.map(({ review_id }) => review_id)));
  const reopened = entries.map(reopening).find(Boolean);
  return new Map(
    state.reviews
      .filter(({ review_id }) => opened.has(review_id))
      .map((review) => [
        review.review_id,
        ruleOn(rules, review, matterOf(state, review, contract), context.now, reopened),
      ]),
  );
}

/** Whoever takes a run back or aside gets to see its holds, or that would be a way round one that waits. */
function reopening(entry: Entry): string | undefined {
  if (entry.kind === "start") return entry.forked_from && "a fork opened it";
  return entry.kind === "revert" || entry.kind === "migration" ? `a ${entry.kind} opened it` : undefined;
}

export function ruleOn(
  rules: CompiledRule[],
  review: ReviewOpening,
  matter: Matter,
  openedAt: string,
  reopened?: string,
): Ruled {
  const ruling = applyRules(rules, matter);
  return {
    ...routeOf(review, openedAt, ruling.routes),
    routed_by: ruling.routes?.name,
    ...outcomeOf(ruling, review, reopened),
  };
}

function outcomeOf(
  { decides, unjudged, routes }: Ruling,
  review: ReviewOpening,
  reopened: string | undefined,
): Pick<Ruled, "rule" | "rule_outcome" | "rule_note"> {
  if (unjudged) {
    const [first = ""] = unjudged.doubts.map(
      ({ path, message }) => `${inWordsOf(unjudged.rule, path) || "its data"} ${message}`,
    );
    // A key may hold what a text column cannot.
    return { rule: unjudged.rule.name, rule_outcome: "unjudged", rule_note: first.toWellFormed().replaceAll("\0", "") };
  }
  if (!decides) return routes ? { rule: routes.name, rule_outcome: "routed" } : {};
  const rule_note = reopened ?? needsPerson(decides, review);
  return { rule: decides.name, rule_outcome: rule_note ? "left" : "pending", rule_note };
}

/** A key that the rule does not name is the user's data, and may be part of a secret. */
function inWordsOf({ when = true }: Rule, path: string): string {
  const said = stringifyJson(when);
  const isKnown = (token: string): boolean => /^\d{1,6}$/.test(token) || said.includes(stringifyJson(token));
  return fieldName(formatPointer(parsePointer(path).map((token) => (isKnown(token) ? token : "*"))));
}
