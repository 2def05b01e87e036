import { clsx } from "clsx";
import { type ReactNode, startTransition, useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import { useReview } from "@/components/api/evidence.ts";
import { DrawnAhead } from "@/components/shortcuts/ahead.ts";
import { EvidencePane } from "./evidence-pane.tsx";
import { FixDialog, RepairDialog } from "./large-dialogs.ts";

/** Someone who moves on sooner than this is passing through, and drawing ahead would only slow them. */
const RESTED_MS = 80;

interface EvidencePanesProps {
  reviewId: string;
  nextId: string | null;
  backUrl: string;
  onDecided: (reviewId: string) => void;
}

/** The review on screen, and under it the next one: laid out and kept current, but not seen, heard or reported. */
export function EvidencePanes({ reviewId, nextId, backUrl, onDecided }: EvidencePanesProps): ReactNode {
  const { isPending } = useReview(reviewId);
  const [restedOn, setRestedOn] = useState<string>();
  useEffect(() => {
    if (isPending) return;
    const timer = setTimeout(() => {
      startTransition(() => setRestedOn(reviewId));
      RepairDialog.preload();
      FixDialog.preload();
    }, RESTED_MS);
    return () => clearTimeout(timer);
  }, [reviewId, isPending]);

  // One function throughout, so that showing a pane does not draw it again.
  const latest = useRef(onDecided);
  useLayoutEffect(() => {
    latest.current = onDecided;
  });
  const decided = useCallback((id: string) => latest.current(id), []);

  const ids = nextId !== null && restedOn === reviewId ? [reviewId, nextId] : [reviewId];
  return (
    <div className="relative isolate min-w-0 flex-1">
      {ids.map((id) => (
        <section
          key={id}
          aria-label={id === reviewId ? "Evidence" : undefined}
          className={clsx(
            "@container absolute inset-0 flex flex-col short:overflow-y-auto",
            id !== reviewId && "-z-1 [content-visibility:hidden]",
          )}
        >
          <DrawnAhead value={id !== reviewId}>
            <EvidencePane reviewId={id} backUrl={backUrl} onDecided={decided} />
          </DrawnAhead>
        </section>
      ))}
    </div>
  );
}
