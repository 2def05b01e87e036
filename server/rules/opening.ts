import type { Entry } from "../../core/protocol/entry.ts";
import type { ReviewOpening } from "../../core/protocol/reviews/review.ts";
import type { CompiledRule } from "../../core/rules/compile.ts";
import { applyRules, type Matter, matterOf, needsPerson, type Ruling } from "../../core/rules/judge.ts";
import { routeOf } from "../../core/rules/routing.ts";
import type { PendingWrite } from "../../core/session/pending.ts";
import { fieldName } from "../../core/session/reviews/openings.ts";
import { cleanText } from "../db/text.ts";
import type { Runtime } from "../runtime.ts";
import type { OpenedReviewRow, RuledColumns } from "../store/commit.ts";
import type { Command } from "../store/write.ts";

/** Routes the rows of the reviews that a write opens, and keeps from people those that a rule is about to decide. */
export async function ruleOnOpened(
  runtime: Runtime,
  command: Command,
  { state, contract, entries }: PendingWrite,
  rows: OpenedReviewRow[],
): Promise<OpenedReviewRow[]> {
  // What is imported has happened already, and nobody is late for it.
  if (command.name === "import") return rows;
  const rules = await runtime.rulebook.current();
  if (rules.length === 0) return rows;
  const open = new Map(state.reviews.map((review) => [review.review_id, review]));
  const reason = entries.map(reopening).find(Boolean);
  return rows.map((row) => {
    const review = open.get(row.review_id);
    return review
      ? { ...row, ...ruledColumns(rules, review, matterOf(state, review, contract), row.created_at, reason) }
      : row;
  });
}

/** Whoever takes a run back or aside gets to see its holds, or that would be a way round one that waits. */
function reopening(entry: Entry): string | undefined {
  if (entry.kind === "start") return entry.forked_from && "a fork opened it";
  return entry.kind === "revert" || entry.kind === "migration" ? `a ${entry.kind} opened it` : undefined;
}

export function ruledColumns(
  rules: CompiledRule[],
  review: ReviewOpening,
  matter: Matter,
  openedAt: string,
  reopened?: string,
): RuledColumns {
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
): Pick<RuledColumns, "rule" | "rule_outcome" | "rule_note"> {
  if (unjudged) {
    const [first] = unjudged.doubts.map(({ path, message }) => `${fieldName(path) || "its data"} ${message}`);
    return { rule: unjudged.rule.name, rule_outcome: "unjudged", rule_note: cleanText(first ?? "") };
  }
  if (!decides) return routes ? { rule: routes.name, rule_outcome: "routed" } : {};
  const rule_note = reopened ?? needsPerson(decides, review);
  return { rule: decides.name, rule_outcome: rule_note ? "left" : "pending", rule_note };
}
