import { useQuery } from "@tanstack/react-query";
import { use, useDeferredValue, useEffect } from "react";
import { useActor } from "@/components/api/me.ts";
import { useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import { DrawnAhead } from "@/components/shortcuts/ahead.ts";
import { VIEWER_BEAT_MS } from "@/core/protocol/constants.ts";

/** Passing over a review on the way to another is not having it open. */
const ARRIVAL_MS = 300;
/** One for each tab. `randomUUID` exists only over HTTPS and on localhost. */
const viewer_id = crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Reports that this tab shows a review, and gives the other people who have it open. */
export function useViewers(review_id: string): string[] {
  const { teamwork } = useTRPCClient();
  const actor = useActor();
  // Deferred, so that showing a review does not wait for these requests to be sent.
  const isAhead = useDeferredValue(use(DrawnAhead));
  useEffect(() => {
    if (isAhead) return;
    let isReported = false;
    function report(isShown: boolean): void {
      if (!isShown && !isReported) return;
      isReported = isShown;
      // The next beat makes up for a lost report, and a tab that falls silent counts as gone.
      teamwork.view.mutate({ viewer_id, review_id: isShown ? review_id : null }).catch(() => {});
    }
    const beat = (): void => report(!document.hidden);
    const arrival = setTimeout(beat, ARRIVAL_MS);
    const timer = setInterval(beat, VIEWER_BEAT_MS);
    document.addEventListener("visibilitychange", beat);
    return () => {
      clearTimeout(arrival);
      clearInterval(timer);
      document.removeEventListener("visibilitychange", beat);
      report(false);
    };
  }, [teamwork, review_id, isAhead]);

  const { data = [] } = useQuery(
    useTRPC().teamwork.viewers.queryOptions(
      { review_id, viewer_id },
      { refetchInterval: VIEWER_BEAT_MS / 3, gcTime: 0, enabled: !isAhead },
    ),
  );
  return data.filter((viewer) => viewer !== actor);
}
