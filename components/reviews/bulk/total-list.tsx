import type { ReactNode } from "react";
import { byCause, type Subject } from "@/components/reviews/bulk/subjects.ts";
import { totalsOf } from "@/components/reviews/bulk/totals.ts";
import { Sentence } from "@/components/ui/sentence.tsx";

/** Each cause has its own totals: one's amount may be paid out, and another's taken in. */
export function TotalList({ subjects }: { subjects: Subject[] }): ReactNode {
  const causes = byCause(subjects);
  const lines = [...causes].flatMap(([cause, some]) => {
    const of = causes.size > 1 ? [some[0]?.pipeline, some[0]?.title].filter(Boolean).join(": ") : "";
    return totalsOf(some.flatMap(({ card }) => card ?? [])).map((total) => ({
      ...total,
      cause,
      of,
      count: some.length,
    }));
  });
  if (lines.length === 0) return null;
  return (
    <ul aria-label="Totals" className="space-y-0.5 rounded-lg bg-sunken px-3 py-2">
      {lines.map(({ cause, path, label, sums, leftOut, of, count }) => (
        <li key={cause + path} className="wrap-anywhere">
          {label} in total:{" "}
          <span className="font-semibold text-base tabular-nums">
            {sums
              .map(({ sum, unit }) => `${sum} ${unit || (sums.length > 1 ? "with no currency or unit" : "")}`.trim())
              .join(" and ") || "unknown"}
          </span>
          {of && (
            <span className="text-muted">
              {" "}
              for {count} like “<Sentence text={of} />”
            </span>
          )}
          {leftOut.length > 0 && (
            <span className="block text-warn">
              Not in this total: {leftOut.map(([reason, many]) => `${many} ${reason}`).join(", ")}.
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
