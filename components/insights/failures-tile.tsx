import dynamic from "next/dynamic";
import { parseAsStringLiteral, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { Loading } from "@/components/ui/states.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import type { Insights, Series } from "@/core/protocol/reviews/insights.ts";
import { bucketLabels, colourOf } from "./series.ts";
import { Tile } from "./tile.tsx";

const FailuresChart = dynamic(() => import("./failures-chart.tsx").then((module) => module.FailuresChart), {
  ssr: false,
  loading: () => <Loading label="Loading the chart" />,
});

const VIEWS = [
  { value: "chart", label: "Chart" },
  { value: "table", label: "Table" },
] as const;
const NUMBER = "py-1.5 pl-4 text-right tabular-nums";

export function FailuresTile({ insights, by }: { insights: Insights; by: "stage" | "cause" }): ReactNode {
  const [view, setView] = useQueryState(`by_${by}`, parseAsStringLiteral(["chart", "table"]).withDefault("chart"));
  const title = `Failures by ${by}`;
  const series = insights.failures[`by_${by}`];
  if (series.length === 0) {
    return (
      <Tile title={title}>
        <p className="py-12 text-center text-muted">Nothing failed in this time.</p>
      </Tile>
    );
  }
  const labels = bucketLabels(insights);
  const columns = view === "table" ? labels.map((label, index) => ({ label, index })).reverse() : [];
  return (
    <Tile title={title} actions={<Tabs label={`${title} as`} value={view} onChange={setView} items={VIEWS} />}>
      {view === "chart" && (
        <div role="img" aria-label={`${title}, per ${insights.bucket}. The table has the figures.`} className="h-52">
          <FailuresChart labels={labels} series={series} />
        </div>
      )}
      <div tabIndex={view === "table" ? 0 : undefined} className="overflow-x-auto">
        <table className="w-full">
          <thead className="whitespace-nowrap text-faint text-xs *:*:font-medium">
            <tr>
              <th className="text-left capitalize">{by}</th>
              <th className={NUMBER}>Failures</th>
              <th className={NUMBER}>Open</th>
              {columns.map(({ label, index }) => (
                <th key={index} className={NUMBER}>
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {series.map((each, rank) => (
              <tr key={each.key} className="border-t">
                <th scope="row" className="w-full min-w-44 py-1.5 text-left font-normal">
                  <SeriesName series={each} colour={colourOf(each, rank)} linked={by === "cause"} />
                </th>
                <td className={NUMBER}>{each.total.toLocaleString("en")}</td>
                <td className={NUMBER}>{each.open.toLocaleString("en")}</td>
                {columns.map(({ index }) => (
                  <td key={index} className={NUMBER}>
                    {each.counts[index]?.toLocaleString("en")}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Tile>
  );
}

function SeriesName({ series, colour, linked }: { series: Series; colour: string; linked: boolean }): ReactNode {
  const { key, name, pipeline, open } = series;
  return (
    <span className="flex gap-2">
      <span className="mt-1.5 size-2 shrink-0 rounded-xs" style={{ background: colour }} />
      {linked && key !== null ? (
        <Link
          href={`/reviews?cause=${encodeURIComponent(key)}${open > 0 ? "" : "&status=decided"}`}
          title={name}
          className="wrap-anywhere line-clamp-2 hover:text-accent hover:underline"
        >
          <Sentence text={name} />
        </Link>
      ) : (
        <span className="wrap-anywhere">
          {name} <span className="ml-1 text-faint text-xs">{pipeline}</span>
        </span>
      )}
    </span>
  );
}
