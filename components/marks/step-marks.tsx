import { Flag } from "lucide-react";
import type { ReactNode } from "react";
import { type StepRef, useMarks } from "@/components/marks/use-marks.ts";

export function MarkLabel({ children }: { children: string }): ReactNode {
  return (
    <span className="inline-flex h-5 min-w-0 max-w-full items-center gap-1 rounded bg-warn-soft px-1.5 font-medium text-warn text-xs">
      <Flag aria-hidden className="size-3 shrink-0" />
      <span className="sr-only">Marked: </span>
      <span className="truncate">{children}</span>
    </span>
  );
}

/** A step's labels on one line, for its row and its message. */
export function StepMarks(step: StepRef): ReactNode {
  const labels = new Set(useMarks(step).map(({ label }) => label));
  return labels.size > 0 && <MarkLabel>{[...labels].join(", ")}</MarkLabel>;
}
