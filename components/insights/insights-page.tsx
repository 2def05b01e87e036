"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChartColumn } from "lucide-react";
import { parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { useTRPCClient } from "@/components/api/trpc.ts";
import { usePipelineNames } from "@/components/pipelines/queries.ts";
import { Select } from "@/components/ui/fields.tsx";
import { PageHeader } from "@/components/ui/page-header.tsx";
import { EmptyState, ProblemNotice, Unloaded } from "@/components/ui/states.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { INSIGHT_RANGES, type Insights } from "@/core/protocol/reviews/insights.ts";
import { FailuresTile } from "./failures-tile.tsx";
import { InTimeTile } from "./in-time-tile.tsx";
import { MarksTile } from "./marks-tile.tsx";
import { RulesTile } from "./rules-tile.tsx";
import { SpotChecksTile } from "./spot-checks-tile.tsx";
import { DecisionTimeTile, QueueTile, RecoveredTile } from "./summary-tiles.tsx";
import { TokensTiles } from "./tokens-tile.tsx";

const FILTERS = { range: parseAsStringLiteral(INSIGHT_RANGES).withDefault("7d"), pipeline: parseAsString };
const RANGES = INSIGHT_RANGES.map((value) => ({ value, label: value.replace("h", " hours").replace("d", " days") }));
const REFRESH_MS = 15_000;

export function InsightsPage(): ReactNode {
  const client = useTRPCClient();
  const [{ range, pipeline }, setFilters] = useQueryStates(FILTERS);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  // On a timer, since every step's hint would outdate these totals.
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: ["insights", range, pipeline, timeZone],
    queryFn: () => client.insights.get.query({ range, pipeline: pipeline || undefined, time_zone: timeZone }),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
    staleTime: 0,
  });
  const names = new Set([...(usePipelineNames(false) ?? []), ...(pipeline ? [pipeline] : [])]);
  return (
    <>
      <PageHeader title="Insights">
        <div className="w-full sm:w-48">
          <Select
            label="Pipeline"
            hideLabel
            blank="All pipelines"
            options={[...names]}
            value={pipeline ?? ""}
            onValue={(name) => setFilters({ pipeline: name || null })}
          />
        </div>
        <Tabs label="Range" value={range} onChange={(value) => setFilters({ range: value })} items={RANGES} />
      </PageHeader>
      {data ? (
        <div aria-busy={isPlaceholderData} className="mx-auto flex w-full max-w-400 grow flex-col gap-4 p-4">
          <ProblemNotice error={error} />
          <Tiles insights={data} timeZone={timeZone} />
          <RulesTile rules={data.rules} pipeline={pipeline} />
          <TokensTiles tokens={data.tokens} />
          <SpotChecksTile counts={data.spot_checks} pipeline={pipeline} />
          <MarksTile insights={data} pipeline={pipeline} />
        </div>
      ) : (
        <Unloaded error={error} refetch={refetch} label="Loading insights" />
      )}
    </>
  );
}

function Tiles({ insights, timeZone }: { insights: Insights; timeZone: string }): ReactNode {
  const { failures, queue, decisions, outcomes } = insights;
  if (failures.total + queue.open + decisions.count === 0) {
    if (insights.marks.total + insights.spot_checks.by_rule.length + insights.tokens.total_tokens > 0)
      return <p className="text-muted">No reviews in this time.</p>;
    return (
      <EmptyState icon={ChartColumn} title="No reviews in this time">
        <p>Once a run stops, this page shows where and why, how long it waited, and whether it recovered.</p>
      </EmptyState>
    );
  }
  return (
    <>
      <div className="grid gap-4 md:grid-cols-3">
        <RecoveredTile {...outcomes} />
        <QueueTile {...queue} />
        <DecisionTimeTile {...decisions} />
      </div>
      <InTimeTile {...insights.in_time} />
      <div className="grid gap-4 lg:grid-cols-2">
        <FailuresTile insights={insights} by="stage" />
        <FailuresTile insights={insights} by="cause" />
      </div>
      <p className="text-faint text-xs">
        A failure is any review but an approval or a question. Times are in {timeZone}.
      </p>
    </>
  );
}
