import type { DecisionFilter } from "@/core/protocol/reviews/case.ts";

/** Has the browser save a file, as a click on a link would. */
function save(path: string, name: string): void {
  Object.assign(document.createElement("a"), { href: `/api/v1${path}`, download: name }).click();
}

export function saveLines(what: "cases" | "decisions", filter: DecisionFilter): void {
  const given = Object.entries(filter).filter(([, value]) => value !== undefined);
  save(`/${what}/export?${new URLSearchParams(given)}`, `${what}.jsonl`);
}

export function saveCases(filter: DecisionFilter): void {
  const { review_id } = filter;
  if (review_id === undefined) saveLines("cases", filter);
  else save(`/reviews/${encodeURIComponent(review_id)}/case`, `case-${review_id}.json`);
}
