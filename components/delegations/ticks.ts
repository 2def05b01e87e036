import { useSyncExternalStore } from "react";

// Ticks are given beside the evidence and sent from a dialog, so they live outside both.
const ticksByReview = new Map<string, string[]>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The criteria that the operator has ticked on this review, if any. */
export function useTicks(reviewId: string | undefined): string[] | undefined {
  const read = (): string[] | undefined => ticksByReview.get(reviewId ?? "");
  return useSyncExternalStore(subscribe, read, read);
}

export function setTick(reviewId: string, id: string, ticked: boolean): void {
  const others = (ticksByReview.get(reviewId) ?? []).filter((other) => other !== id);
  ticksByReview.set(reviewId, ticked ? [...others, id] : others);
  for (const listener of listeners) listener();
}
