import { clsx } from "clsx";
import { Check, FlagTriangleRight } from "lucide-react";
import type { ReactNode } from "react";
import { type StepRef, useMarks } from "@/components/marks/use-marks.ts";
import { ForeignText } from "@/components/ui/masked-text.tsx";
import { shorten } from "@/core/json/describe.ts";
import { LOOKS_RIGHT } from "@/core/protocol/constants.ts";

export function MarkLabel({ children }: { children: string }): ReactNode {
  const [Icon, colours] =
    children === LOOKS_RIGHT ? [Check, "bg-good-soft text-good"] : [FlagTriangleRight, "bg-warn-soft text-warn"];
  return (
    <span
      className={clsx(
        "inline-flex h-5 min-w-0 max-w-full items-center gap-1 rounded px-1.5 font-medium text-xs",
        colours,
      )}
    >
      <Icon aria-hidden className="size-3 shrink-0" />
      <span className="sr-only">Marked: </span>
      <span className="truncate">{children}</span>
    </span>
  );
}

/** A step's labels and its latest note, in brief. */
export function StepMarks(step: StepRef): ReactNode {
  const marks = useMarks(step);
  if (marks.length === 0) return null;
  const note = marks.findLast((mark) => mark.note)?.note;
  return (
    <span className="mt-0.5 flex flex-wrap items-center gap-x-2 gap-y-0.5">
      <MarkLabel>{[...new Set(marks.map(({ label }) => label))].join(", ")}</MarkLabel>{" "}
      {note && (
        <span className="line-clamp-2 text-muted text-xs wrap-anywhere">
          “<ForeignText text={shorten(note, 500)} />”
        </span>
      )}
    </span>
  );
}
