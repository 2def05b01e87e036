import type { ReactNode } from "react";
import { checksUrl } from "@/components/spot-checks/location.ts";
import { Link } from "@/components/ui/link.tsx";
import { MOST_CHECKS_COUNTED, type SpotCheckCounts } from "@/core/protocol/spot-check.ts";
import { Tile } from "./tile.tsx";

const CELL = "py-1 pl-3 text-right tabular-nums";

export function SpotChecksTile({ counts, pipeline }: { counts: SpotCheckCounts; pipeline: string | null }): ReactNode {
  const { by_rule, sampled } = counts;
  if (by_rule.length === 0) return null;
  const linked = (rule: string, status: "open" | "wrong", count: number): ReactNode =>
    count === 0 ? (
      0
    ) : (
      <Link href={checksUrl("/spot-checks", { rule, status, pipeline })} className="text-accent underline">
        {count.toLocaleString("en")}
      </Link>
    );
  return (
    <Tile
      title="Spot checks"
      note={sampled ? `From the latest ${MOST_CHECKS_COUNTED.toLocaleString("en")} checks only.` : undefined}
    >
      <table className="w-full max-w-2xl text-xs">
        <thead className="text-faint">
          <tr className="*:font-normal">
            <th className="text-left">Rule</th>
            <th className={CELL}>Checked</th>
            <th className={CELL}>Wrong</th>
            <th className={CELL}>To check</th>
          </tr>
        </thead>
        <tbody>
          {by_rule.map(({ rule, open, right, wrong }) => (
            <tr key={rule} className="border-t">
              <th scope="row" className="wrap-anywhere text-left font-normal">
                {rule}
              </th>
              <td className={CELL}>{(right + wrong).toLocaleString("en")}</td>
              <td className={CELL}>{linked(rule, "wrong", wrong)}</td>
              <td className={CELL}>{linked(rule, "open", open)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Tile>
  );
}
