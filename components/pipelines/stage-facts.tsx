import { clsx } from "clsx";
import { Stamp } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge.tsx";
import { countOf } from "@/components/ui/words.ts";
import type { StageTraffic } from "@/core/protocol/pipeline-overview.ts";
import type { PlacedStage } from "./stages.ts";
import { gateOf, percent } from "./words.ts";

export interface StagesProps {
  stages: PlacedStage[];
  traffic: ReadonlyMap<string, StageTraffic>;
  chosen: string;
  onChoose: (name: string) => void;
}

/** What the graph and the list both say of a stage. */
export function StageFacts({ stage, traffic }: { stage: PlacedStage; traffic?: StageTraffic }): ReactNode {
  const gate = gateOf(stage.definition);
  const { parallel } = stage.definition;
  return (
    <>
      <span className="flex h-5 w-full items-center justify-between gap-2">
        <span className="truncate font-medium" title={stage.name}>
          {stage.name}
        </span>
        {gate && (
          <Badge tone="accent" icon={Stamp}>
            <span className="sr-only">Gate </span>
            {gate.at}
          </Badge>
        )}
      </span>
      <span className="flex min-h-10 flex-col justify-center gap-0.5 text-faint text-xs tabular-nums">
        {parallel && <span>{countOf(parallel.length, "parallel branch", "parallel branches")}</span>}
        {traffic && (!parallel || traffic.due + traffic.waiting > 0) && (
          <span className="flex gap-2.5">
            <span className={clsx(traffic.due > 0 && "font-medium text-info")}>
              {traffic.due.toLocaleString("en")} due
            </span>{" "}
            <span className={clsx(traffic.waiting > 0 && "font-medium text-warn")}>
              {traffic.waiting.toLocaleString("en")} waiting
            </span>
          </span>
        )}
        {traffic && !parallel && (
          <span className={clsx(traffic.failed > 0 && "text-bad")}>
            {traffic.steps === 0
              ? "No steps yet"
              : `${percent(traffic.failed, traffic.steps)} of ${countOf(traffic.steps, "step")} failed`}
          </span>
        )}
      </span>
    </>
  );
}
