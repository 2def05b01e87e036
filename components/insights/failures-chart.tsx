import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, ResponsiveContainer, Tooltip, XAxis, YAxis } from "recharts";
import type { Series } from "@/core/protocol/reviews/insights.ts";
import { colourOf } from "./series.ts";

const AXIS = { tickLine: false, axisLine: false, tick: { fill: "var(--color-faint)", fontSize: 11 } };
const compact = new Intl.NumberFormat("en", { notation: "compact" });

interface ChartProps {
  labels: string[];
  series: Series[];
}

export function FailuresChart({ labels, series }: ChartProps): ReactNode {
  const data = labels.map((label, bucket) => ({ label, bucket }));
  return (
    <ResponsiveContainer>
      <BarChart data={data} accessibilityLayer={false} margin={{ top: 8, right: 8, bottom: 0, left: 0 }}>
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis dataKey="label" minTickGap={20} {...AXIS} />
        <YAxis allowDecimals={false} width={36} tickFormatter={(count: number) => compact.format(count)} {...AXIS} />
        <Tooltip
          cursor={{ fill: "var(--color-hover)" }}
          isAnimationActive={false}
          content={({ activeIndex }) => <BucketTip labels={labels} series={series} bucket={Number(activeIndex)} />}
        />
        {series.map((each, index) => (
          <Bar
            key={each.key}
            dataKey={({ bucket }: { bucket: number }) => each.counts[bucket]}
            stackId="failures"
            fill={colourOf(each, index)}
            stroke="var(--color-surface)"
            maxBarSize={44}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </ResponsiveContainer>
  );
}

function BucketTip({ labels, series, bucket }: ChartProps & { bucket: number }): ReactNode {
  return (
    <div className="w-60 space-y-1 rounded-lg border bg-raised px-3 py-2 text-xs shadow-float">
      <p className="font-medium">{labels[bucket]}</p>
      {series.map((each, index) => (
        <p key={each.key} className="flex items-center gap-2">
          <span className="size-2 shrink-0 rounded-xs" style={{ background: colourOf(each, index) }} />
          <span className="flex-1 truncate text-muted">{each.name}</span>
          <span className="tabular-nums">{each.counts[bucket]?.toLocaleString("en")}</span>
        </p>
      ))}
    </div>
  );
}
