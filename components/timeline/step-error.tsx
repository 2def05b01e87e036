import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { FoldedText } from "@/components/json/folded-text.tsx";
import type { StepError } from "@/core/protocol/session.ts";

export function StepErrorView({ error }: { error: StepError }): ReactNode {
  return (
    <div className="rounded-lg border border-bad/20 bg-bad-soft px-3 py-2.5 font-mono text-xs leading-5">
      <p className="wrap-anywhere font-semibold text-bad">{error.type || "Error"}</p>
      <FoldedText text={error.message} />
      {error.stack && (
        <details className="group mt-1">
          <summary className="flex w-fit list-none items-center gap-1 rounded font-medium font-sans text-muted hover:text-ink">
            <ChevronRight aria-hidden className="size-3.5 group-open:rotate-90" />
            Stack
          </summary>
          <div className="mt-1 text-muted">
            <FoldedText text={error.stack} limit={4000} />
          </div>
        </details>
      )}
    </div>
  );
}
