import type { ReactNode } from "react";
import { Link } from "@/components/ui/link.tsx";
import { countOf } from "@/components/ui/words.ts";
import { type Insights, MOST_DECISIONS } from "@/core/protocol/reviews/insights.ts";
import { Figure, Shares, Tile } from "./tile.tsx";

type Counts = Pick<Insights["in_time"], "in_time" | "late" | "overdue">;

const totalOf = ({ in_time, late, overdue }: Counts): number => in_time + late + overdue;
const shareOf = (counts: Counts): string => `${Math.floor((100 * counts.in_time) / totalOf(counts))}%`;
const COLUMNS = ["In time", "Late", "Overdue", "Share"];

export function InTimeTile({ by_team, sampled, ...all }: Insights["in_time"]): ReactNode {
  if (totalOf(all) === 0) return null;
  const sample = sampled ? ` From the latest ${MOST_DECISIONS.toLocaleString("en")} decisions only.` : "";
  return (
    <Tile
      title="Decided in time"
      note={`Those that are overdue now count as late. An escalated review counts for the team that had it first.${sample}`}
    >
      <div className="grid items-start gap-x-10 gap-y-3 md:grid-cols-2">
        <div className="space-y-3">
          <Figure value={shareOf(all)}>of {countOf(totalOf(all), "review")} with a due time</Figure>
          <Shares
            rows={[
              { label: "In time", count: all.in_time, fill: "bg-good" },
              { label: "Decided late", count: all.late, fill: "bg-warn" },
              { label: "Still overdue", count: all.overdue, fill: "bg-bad" },
            ]}
          />
        </div>
        {by_team.some(({ team }) => team !== null) && (
          <table className="w-full table-fixed text-right text-xs tabular-nums [&_td]:py-1 [&_th]:py-1 [&_th]:font-normal">
            <thead className="text-faint">
              <tr>
                <th scope="col" className="w-1/4 text-left sm:w-1/3">
                  Team
                </th>
                {COLUMNS.map((column) => (
                  <th key={column} scope="col">
                    {column}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {by_team.map(({ team, ...counts }) => (
                <tr key={team ?? ""} className="border-t">
                  <th scope="row" className="wrap-anywhere text-left">
                    {team === null ? (
                      <span className="text-muted">No team</span>
                    ) : (
                      <Link href={`/reviews?team=${encodeURIComponent(team)}`} className="hover:underline">
                        {team}
                      </Link>
                    )}
                  </th>
                  <td>{counts.in_time.toLocaleString("en")}</td>
                  <td>{counts.late.toLocaleString("en")}</td>
                  <td>{counts.overdue.toLocaleString("en")}</td>
                  <td className="font-medium">{shareOf(counts)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </Tile>
  );
}
