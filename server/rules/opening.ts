import { ruleOnWrite } from "../../core/rules/opening.ts";
import type { PendingWrite } from "../../core/session/pending.ts";
import type { Runtime } from "../runtime.ts";
import type { OpenedReviewRow } from "../store/commit.ts";
import type { Command } from "../store/write.ts";

/** Routes the rows of the reviews that a write opens, and keeps from people those that a rule is about to decide. */
export async function ruleOnOpened(
  runtime: Runtime,
  command: Command,
  pending: PendingWrite,
  rows: OpenedReviewRow[],
): Promise<OpenedReviewRow[]> {
  // What is imported has happened already, and nobody is late for it.
  const rules = command.name === "import" ? [] : await runtime.rulebook.current();
  if (rules.length === 0) return rows;
  const ruled = ruleOnWrite(rules, pending);
  return rows.map((row) => ({ ...row, ...ruled.get(row.review_id) }));
}
