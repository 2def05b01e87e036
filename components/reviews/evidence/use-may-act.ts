import { useLayoutEffect, useRef } from "react";
import { reviewIdIn } from "@/components/reviews/location.ts";
import { shortcutRegistry } from "@/components/shortcuts/registry.ts";
import { useToast } from "@/components/ui/toast.tsx";

/** A shortcut pressed this soon after a change was chosen before the change could be read. */
const REACTION_MS = 400;

/** Tells whether a shortcut or a click is meant for the evidence that is on screen. `seq` is that of its session. */
export function useMayAct(reviewId: string, seq: number | undefined): () => boolean {
  const toast = useToast();
  const drawn = useRef({ seq, changedAt: -Infinity });
  useLayoutEffect(() => {
    const before = drawn.current;
    const hasChanged = before.seq !== undefined && before.seq !== seq;
    drawn.current = { seq, changedAt: hasChanged ? performance.now() : before.changedAt };
  }, [seq]);
  return () => {
    // A shortcut pressed straight after j or k is meant for a review that is not on screen yet.
    const isOnScreen = reviewIdIn(location.pathname) === reviewId;
    if (isOnScreen && performance.now() - drawn.current.changedAt >= REACTION_MS) return true;
    if (isOnScreen) toast("This session has just changed. Look again, then choose.", "info");
    shortcutRegistry.loseLastKey();
    return false;
  };
}
