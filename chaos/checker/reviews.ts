import type { Evidence } from "./evidence.ts";
import { type Finding, groupBy } from "./finding.ts";
import { isAcknowledgement, type Write } from "./journal.ts";

export function decisionsByReview({ writes }: Evidence): Map<string, Write[]> {
  const decisions = [...writes.values()].filter(({ route }) => route === "decision");
  return groupBy(decisions, ({ target }) => target);
}

/** Each review has one decision, and everyone who tried was told the truth about whose it is. */
export function* checkReviews(evidence: Evidence): Iterable<Finding> {
  const { entries, reviews } = evidence.store;
  const sent = decisionsByReview(evidence);
  const recorded = groupBy(
    entries.filter(({ kind }) => kind === "decision"),
    ({ review_id }) => review_id,
  );
  const rows = new Set(reviews.map(({ review_id }) => review_id));
  for (const { review_id } of entries.flatMap(({ opens }) => opens ?? [])) {
    if (!rows.has(review_id)) yield { kind: "torn", detail: `${review_id} was opened, and is not in the queue` };
  }

  for (const { review_id, session_id, decision } of reviews) {
    const what = `${review_id} of ${session_id}`;
    const tries = sent.get(review_id) ?? [];
    const winners = tries.filter(({ answers }) => answers.some(isAcknowledgement));
    const inHistory = recorded.get(review_id) ?? [];
    if (winners.length > 1 || inHistory.length > 1) {
      const detail = `${what} has ${inHistory.length} decisions, and ${winners.length} were acknowledged`;
      yield { kind: "decided twice", detail };
    }
    if (!decision) yield { kind: "stuck", detail: `${what} is still open` };

    const claims = [...winners.map(({ actor, mark }) => ({ actor, note: mark })), ...inHistory];
    const named = tries.flatMap(({ answers }) => answers.filter(({ body }) => body.code === "already_decided"));
    const others = [
      ...claims
        .filter(({ actor, note }) => actor !== decision?.actor || note !== decision.note)
        .map(({ actor }) => actor),
      ...named.map(({ body }) => body.decided_by).filter((actor) => actor !== decision?.actor),
    ];
    for (const other of others) {
      yield {
        kind: "wrong winner",
        detail: `${what} is stored as decided by ${decision?.actor}, and said to be by ${other}`,
      };
    }
  }
}
