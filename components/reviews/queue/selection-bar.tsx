import { ListChecks, SlidersHorizontal, Wrench, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isTraced } from "@/components/api/abilities.ts";
import { asksForYesOrNo } from "@/components/reviews/bulk/fix-context.ts";
import { FixDialog } from "@/components/reviews/evidence/large-dialogs.ts";
import { reviewIdIn, reviewUrl } from "@/components/reviews/location.ts";
import { neighbour, type Row } from "@/components/reviews/queue/rows.ts";
import type { Selection } from "@/components/reviews/queue/use-selection.ts";
import { TriageDialog } from "@/components/reviews/team/triage-dialog.tsx";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import { Button } from "@/components/ui/button.tsx";

interface SelectionBarProps {
  selection: Selection;
  rows: Row[];
}

/** The shortcuts that select reviews, and what can be done with those selected. */
export function SelectionBar({ selection, rows }: SelectionBarProps): ReactNode {
  const [dialog, setDialog] = useState<"triage" | "fix" | null>(null);
  function extend(direction: 1 | -1): void {
    const from = reviewIdIn(location.pathname);
    const to = neighbour(rows, from, direction);
    if (to === null) return;
    selection.extend(to, from ?? to);
    history.replaceState(null, "", reviewUrl(to));
  }
  useShortcut({ shortcut: "m", description: "Select this review, or unselect it" }, () => {
    const id = reviewIdIn(location.pathname);
    if (id !== null) selection.toggle(id);
  });
  useShortcut({ shortcut: "shift+arrowdown", description: "Select downwards", repeats: true }, () => extend(1));
  useShortcut({ shortcut: "shift+arrowup", description: "Select upwards", repeats: true }, () => extend(-1));
  useShortcut({ shortcut: "shift+m", description: "Select all loaded reviews" }, selection.addAll);

  const { reviews } = selection;
  const cause = reviews[0]?.cause;
  if (cause === undefined) return null;
  const shareCause = reviews.every((review) => review.cause === cause);
  const verb = reviews.every(isTraced) ? "Close" : "Fix";
  function finish(): void {
    setDialog(null);
    selection.clear();
  }
  return (
    <section aria-label="Selected reviews" className="flex shrink-0 items-center gap-1.5 border-t bg-canvas p-2 pl-3">
      <span role="status" className="flex-1 whitespace-nowrap font-medium text-xs">
        {reviews.length} selected
      </span>
      <Button
        size="sm"
        icon={SlidersHorizontal}
        shortcut="shift+t"
        aria-label="Triage the selected"
        onClick={() => setDialog("triage")}
      >
        Triage
      </Button>
      {reviews.every(asksForYesOrNo) ? (
        <Button
          needs="operate"
          size="sm"
          icon={ListChecks}
          aria-label="Decide the selected"
          title="Approve or deny them, after seeing each"
          onClick={() => setDialog("fix")}
        >
          Decide
        </Button>
      ) : (
        <Button
          size="sm"
          icon={verb === "Fix" ? Wrench : ListChecks}
          aria-label={`${verb} the selected`}
          title={shareCause ? "Make one decision on all of them" : "Select reviews of one cause"}
          disabled={!shareCause}
          onClick={() => setDialog("fix")}
        >
          {verb}
        </Button>
      )}
      <Button variant="ghost" size="sm" icon={X} shortcut="escape" aria-label="Unselect all" onClick={finish} />
      {dialog === "triage" && <TriageDialog reviews={reviews} onClose={() => setDialog(null)} onDone={finish} />}
      {dialog === "fix" && (
        <FixDialog
          cause={cause}
          reviews={reviews}
          onClose={(hasDecided) => (hasDecided ? finish() : setDialog(null))}
        />
      )}
    </section>
  );
}
