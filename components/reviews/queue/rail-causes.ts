import type { Cause } from "@/core/protocol/reviews/fix.ts";
import { withVaryingPartsLeftOut } from "@/core/session/reviews/cause.ts";

/** A cause has its oldest review's title, whose amounts and names would be wrong for the other requests. */
export function causeName({ kind, title, agent, count }: Cause): string {
  if (count === 1) return title;
  if (kind === "approval" && agent !== null) return `Approvals for \`${agent}\``;
  return kind === "question" ? withVaryingPartsLeftOut(title) : title;
}

/** Keeps each cause in its place: arrivals join at the end, and one that has left stays with a count of 0. */
export function holdOrder(shown: Cause[], fresh: Cause[]): Cause[] {
  const current = new Map(fresh.map((each) => [each.cause, each]));
  const known = new Set(shown.map(({ cause }) => cause));
  return [
    ...shown.map((each) => current.get(each.cause) ?? { ...each, count: 0 }),
    ...fresh.filter(({ cause }) => !known.has(cause)),
  ];
}

/** The cause after (1) or before (-1) this one. Null stands for all reviews, which come before the first. */
export function neighbourCause(causes: Cause[], cause: string | null, direction: 1 | -1): string | null {
  const ids = [null, ...causes.filter((each) => each.count > 0 || each.cause === cause).map((each) => each.cause)];
  const index = Math.max(0, ids.indexOf(cause)) + direction;
  return ids[Math.min(ids.length - 1, Math.max(0, index))] ?? null;
}
