import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Allowed } from "@/components/ui/allowed.tsx";
import { Link } from "@/components/ui/link.tsx";
import { type Insights, MOST_RULED } from "@/core/protocol/reviews/insights.ts";
import { Tile } from "./tile.tsx";

const COLUMNS = [
  ["approved", "Approved"],
  ["denied", "Denied"],
  ["routed", "Routed"],
  ["unjudged", "Not judged"],
  ["capped", "Past the cap"],
  ["left", "Left to people"],
] as const;

export function RulesTile({ rules, pipeline }: { rules: Insights["rules"]; pipeline: string | null }): ReactNode {
  if (rules.by_rule.length === 0) return null;
  const link = (rule: string, status: string, count: number): ReactNode =>
    count > 0 && (
      <Link
        href={`/reviews?${new URLSearchParams({ status, rule, ...(pipeline && { pipeline }) })}`}
        aria-label={`${count.toLocaleString("en")} ${status}, by ${rule}`}
        className="whitespace-nowrap text-accent hover:underline"
      >
        {count.toLocaleString("en")} {status}
      </Link>
    );
  return (
    <Tile
      title="What rules took"
      actions={
        <Allowed needs="administer">
          <Link href="/settings/rules" className="text-accent text-xs hover:underline">
            Change the rules
          </Link>
        </Allowed>
      }
      note={rules.sampled ? `From the latest ${MOST_RULED.toLocaleString("en")} such reviews only.` : undefined}
    >
      <ul className="divide-y text-xs md:max-h-96 md:overflow-y-auto">
        {rules.by_rule.map((taken) => (
          <li key={taken.rule} className="grid items-center gap-x-6 gap-y-2 py-2 md:grid-cols-[1fr_3fr]">
            <div className="min-w-0">
              <p className="wrap-anywhere font-medium text-sm">{taken.rule}</p>
              <p className="flex gap-3">
                {link(taken.rule, "open", taken.open)}
                {link(taken.rule, "decided", taken.total - taken.open)}
              </p>
            </div>
            <dl className="grid grid-cols-3 gap-2 sm:grid-cols-6">
              {COLUMNS.map(([column, label]) => (
                <div key={column}>
                  <dt className="text-muted">{label}</dt>
                  <dd className={clsx("text-sm tabular-nums", taken[column] === 0 ? "text-faint" : "font-semibold")}>
                    {taken[column].toLocaleString("en")}
                  </dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ul>
    </Tile>
  );
}
