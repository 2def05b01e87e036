import type { Insights, Series } from "@/core/protocol/reviews/insights.ts";

export function colourOf({ key }: Series, index: number): string {
  return key === null ? "var(--color-faint)" : `var(--color-series-${index + 1})`;
}

export function bucketLabels({ bucket, buckets }: Insights): string[] {
  const format = new Intl.DateTimeFormat(
    undefined,
    bucket === "hour" ? { hour: "numeric", minute: "2-digit" } : { month: "short", day: "numeric" },
  );
  return buckets.map((start) => format.format(new Date(start)));
}
