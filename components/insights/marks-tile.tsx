import { parseAsStringLiteral, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { marksUrl } from "@/components/marks/filters.ts";
import { Link } from "@/components/ui/link.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { countOf } from "@/components/ui/words.ts";
import { MOST_MARKS_COUNTED } from "@/core/protocol/mark.ts";
import type { Insights } from "@/core/protocol/reviews/insights.ts";
import { Shares, Tile } from "./tile.tsx";

const GROUPINGS = [
  { value: "agent_and_label", label: "Agent and label" },
  { value: "agent", label: "Agent" },
  { value: "label", label: "Label" },
] as const;
const GROUPING = parseAsStringLiteral(GROUPINGS.map(({ value }) => value)).withDefault("agent_and_label");

export function MarksTile({ insights, pipeline }: { insights: Insights; pipeline: string | null }): ReactNode {
  const [by, setBy] = useQueryState("marks_by", GROUPING);
  const { marks, buckets } = insights;
  if (marks.total === 0) {
    return (
      <Tile title="Marks">
        <p className="text-muted">
          No step was marked in this time.{" "}
          <Link href="/marks" className="text-accent underline">
            List all marks
          </Link>
        </p>
      </Tile>
    );
  }
  const covered = { pipeline, since: new Date(buckets[0] ?? 0) };
  const groups: { agent?: string; label?: string; count: number }[] = marks[`by_${by}`];
  const rows = groups.map(({ count, ...group }) => ({
    label: [group.agent, group.label].filter(Boolean).join(": "),
    href: marksUrl("/marks", { ...covered, ...group }),
    count,
    fill: "bg-warn",
  }));
  return (
    <Tile
      title="Marks"
      actions={<Tabs label="Count marks by" value={by} onChange={setBy} items={GROUPINGS} />}
      note={marks.sampled ? `From the latest ${MOST_MARKS_COUNTED.toLocaleString("en")} marks only.` : undefined}
    >
      <div className="max-h-80 overflow-y-auto">
        <Shares rows={rows} total={marks.total} />
      </div>
      <Link href={marksUrl("/marks", covered)} className="self-start text-accent text-xs hover:underline">
        List {countOf(marks.total, "mark")}
      </Link>
    </Tile>
  );
}
