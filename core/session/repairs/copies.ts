import { parsePointer } from "../../json/pointer.ts";
import { isTypeTag } from "../../json/typed.ts";
import type { Copies, Position } from "../../protocol/entry.ts";
import type { DecisionRequest } from "../../protocol/reviews/review.ts";
import { describeChanges } from "../history/changes.ts";
import type { OpenReview, SessionState } from "../state.ts";
import { type Edited, refuseFaults } from "./edit-checks.ts";

// An engine may hand due steps their own copies of values, which no edit of the payload reaches.

/** What the steps that are due in one graph have been handed. The root graph, `""`, speaks for all, and any other for its tasks, `graph\ntask`. */
export interface HandedOut {
  graph: string;
  keys?: string[];
}

/** Undefined where nothing changes. */
export function withCopies(position: Position, { graph, keys }: HandedOut): Position | undefined {
  const before = position.copies ?? [];
  const others = graph === "" ? [] : before.filter((one) => one.graph !== graph && !one.graph.startsWith(`${graph}\n`));
  if (!keys && others.length === before.length) return undefined;
  const copies: Copies[] = keys ? [...others, { graph, keys }] : others;
  return { ...position, copies: copies.length > 0 ? copies : undefined };
}

export function refuseIfCopied(
  { position: { copies } }: SessionState,
  { before, after }: Edited,
  deciding?: Pick<DecisionRequest, "action"> & { review: OpenReview },
): void {
  if (!copies || deciding?.action === "reject") return;
  // A person who goes past a failed step may add what it should have given.
  const standsIn = deciding?.review.kind === "failed_step" && deciding.action !== "retry";
  const copied = new Set(copies.flatMap(({ keys }) => keys));
  const faults = describeChanges(before, after)
    .filter(({ path, change }) => copied.has(parsePointer(path)[0] ?? "") && !(standsIn && change === "added"))
    .map(({ path }) => ({
      path: `/payload${isTypeTag(parsePointer(path).at(-1)) ? path.slice(0, path.lastIndexOf("/")) : path}`,
      message: "cannot be changed, since the steps that are due already have their own copy",
    }));
  refuseFaults(faults, "The edit would not run");
}
