import type { ReactNode } from "react";
import { formatDuration } from "@/components/timeline/entry-line.ts";
import { RelativeTime } from "@/components/ui/time.tsx";
import { countOf } from "@/components/ui/words.ts";
import { type Insights, MOST_DECISIONS, MOST_QUEUED } from "@/core/protocol/reviews/insights.ts";
import { Figure, Shares, Tile } from "./tile.tsx";

const SAMPLE = `From the latest ${MOST_DECISIONS.toLocaleString("en")} decisions only.`;

export function RecoveredTile({
  recovered,
  failed_again,
  rejected,
  running,
  sampled,
}: Insights["outcomes"]): ReactNode {
  const total = recovered + failed_again + rejected + running;
  return (
    <Tile title="Recovered" note={`Recovered: the session completed with no further failure. ${sampled ? SAMPLE : ""}`}>
      <Figure value={total ? `${Math.floor((100 * recovered) / total)}%` : "–"}>
        {total ? `of ${countOf(total, "decided failure")}` : "No failure of this time has been decided"}
      </Figure>
      <Shares
        rows={[
          { label: "Recovered", count: recovered, fill: "bg-good" },
          { label: "Failed again", count: failed_again, fill: "bg-bad" },
          { label: "Rejected or cancelled", count: rejected, fill: "bg-faint" },
          { label: "Still running", count: running, fill: "bg-info" },
        ]}
      />
    </Tile>
  );
}

function ageText(hours: number): string {
  return hours < 24 ? countOf(hours, "hour") : countOf(hours / 24, "day");
}

function ageLabel(from: number, to: number | undefined): string {
  if (to === undefined) return `Over ${ageText(from)}`;
  return from === 0 ? `Under ${ageText(to)}` : `${ageText(from)} to ${ageText(to)}`;
}

export function QueueTile({ open, oldest_at, ages, sampled }: Insights["queue"]): ReactNode {
  const rows = ages.map(({ from_hours, count }, index) => {
    const next = ages[index + 1];
    return { label: ageLabel(from_hours, next?.from_hours), count, fill: from_hours < 24 ? "bg-accent" : "bg-warn" };
  });
  return (
    <Tile
      title="Queue age"
      note={sampled ? `From the oldest ${MOST_QUEUED.toLocaleString("en")} open reviews only.` : undefined}
    >
      <Figure value={`${open.toLocaleString("en")}${sampled ? "+" : ""}`}>
        open now{oldest_at && ", the oldest from "}
        {oldest_at && <RelativeTime time={oldest_at} />}
      </Figure>
      <Shares rows={rows} />
    </Tile>
  );
}

export function DecisionTimeTile({ count, median_ms, p90_ms, sampled }: Insights["decisions"]): ReactNode {
  const covered = count
    ? `From opening to decision, over ${countOf(count, "review")}.`
    : "No review was decided by a person.";
  return (
    <Tile title="Time to decision" note={sampled ? SAMPLE : covered}>
      <div className="grid grid-cols-2 gap-4 md:grid-cols-1">
        <Figure value={median_ms === null ? "–" : formatDuration(median_ms)}>median</Figure>
        <Figure value={p90_ms === null ? "–" : formatDuration(p90_ms)}>90th percentile</Figure>
      </div>
    </Tile>
  );
}
