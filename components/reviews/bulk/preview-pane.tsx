import { clsx } from "clsx";
import { Inbox, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { ResultList } from "@/components/fixes/result-list.tsx";
import type { Preview } from "@/components/fixes/use-preview.ts";
import { Button } from "@/components/ui/button.tsx";
import { EmptyState, Loading, ProblemNotice } from "@/components/ui/states.tsx";
import { countOf } from "@/components/ui/words.ts";

interface PreviewPaneProps {
  preview: Preview;
  mistake: string | undefined;
  isRetry: boolean;
}

function summaryOf({ results, applying, unseen }: Preview): string {
  const left = results.length - applying.length;
  return [
    `Would apply to ${applying.length.toLocaleString("en")} of ${countOf(results.length, "review")}.`,
    left > 0 && `${left.toLocaleString("en")} would be left out, for the reasons shown.`,
    unseen > 0 && `${unseen.toLocaleString("en")} more are not previewed, and get it where it passes the same checks.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function PreviewPane({ preview, mistake, isRetry }: PreviewPaneProps): ReactNode {
  const { results, isCurrent, error } = preview;
  return (
    <section
      aria-label="Preview"
      className="flex h-80 min-w-0 flex-col gap-1.5 lg:sticky lg:top-0 lg:h-[min(34rem,62vh)]"
    >
      <div className="flex items-center justify-between gap-2">
        <p role="status" className={clsx("wrap-anywhere font-medium", mistake && "text-warn")}>
          {mistake ?? (isCurrent ? summaryOf(preview) : error ? "No preview" : "Trying it on each session…")}
        </p>
        <Button
          variant="ghost"
          size="sm"
          icon={RotateCw}
          aria-label="Preview again"
          disabled={!!mistake}
          onClick={preview.reload}
        />
      </div>
      {error ? (
        <ProblemNotice error={error} />
      ) : results.length > 0 ? (
        <div inert={!isCurrent} className={clsx("flex min-h-0 flex-1 flex-col", !isCurrent && "opacity-40")}>
          <ResultList label="Each session" results={results} isPreview isRetry={isRetry} />
        </div>
      ) : isCurrent ? (
        <EmptyState icon={Inbox} title="No open review is left" />
      ) : (
        !mistake && <Loading />
      )}
    </section>
  );
}
