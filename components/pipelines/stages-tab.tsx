import { clsx } from "clsx";
import dynamic from "next/dynamic";
import { useQueryState } from "nuqs";
import { type ReactNode, useMemo, useSyncExternalStore } from "react";
import { Loading, ProblemNotice, Unloaded } from "@/components/ui/states.tsx";
import { countOf } from "@/components/ui/words.ts";
import { MOST_COUNTED, RATE_SAMPLE } from "@/core/protocol/pipeline-overview.ts";
import { NoStages } from "./no-stages.tsx";
import { useDefinition, usePolled } from "./queries.ts";
import { StageContract } from "./stage-contract.tsx";
import { StageFacts, type StagesProps } from "./stage-facts.tsx";
import { placeStages } from "./stages.ts";
import { leadsToText } from "./words.ts";

const StageGraph = dynamic(() => import("./stage-graph.tsx"), {
  ssr: false,
  loading: () => (
    <div className="flex h-60 rounded-lg border bg-sunken">
      <Loading label="Drawing the graph" />
    </div>
  ),
});

const WIDE = "(min-width: 48rem)";

function onWidthChange(listener: () => void): () => void {
  const media = matchMedia(WIDE);
  media.addEventListener("change", listener);
  return () => media.removeEventListener("change", listener);
}

export function StagesTab({ name, version }: { name: string; version: string }): ReactNode {
  const { data: pipeline, error, refetch } = useDefinition(name, version);
  const traffic = usePolled(["traffic", name, version], (client) => client.pipelines.traffic.query({ name, version }));
  const stages = useMemo(() => (pipeline ? placeStages(pipeline) : []), [pipeline]);
  const [named, choose] = useQueryState("stage");
  const wide = useSyncExternalStore(
    onWidthChange,
    () => matchMedia(WIDE).matches,
    () => false,
  );
  const chosen = stages.find((stage) => stage.name === named) ?? stages[0];
  if (!pipeline) return <Unloaded error={error} refetch={refetch} label="Loading stages" />;
  if (!chosen) return <NoStages pipeline={pipeline} />;

  const shared = {
    stages,
    traffic: new Map(traffic.data?.stages.map((row) => [row.stage, row])),
    chosen: chosen.name,
    onChoose: choose,
  };
  const contract = <StageContract key={chosen.name} stage={chosen} pipeline={pipeline} />;
  return (
    <>
      {pipeline.description && <p className="wrap-anywhere text-muted">{pipeline.description}</p>}
      <ProblemNotice error={traffic.error} />
      <div className="space-y-2">
        {wide ? <StageGraph key={version} {...shared} /> : <StageList {...shared}>{contract}</StageList>}
        <p className="min-h-4 text-faint text-xs">
          {traffic.data && (
            <>
              {traffic.data.capped
                ? `Due and waiting are lower bounds: they count the server's newest ${MOST_COUNTED.toLocaleString("en")} running and as many waiting sessions.`
                : "Due and waiting count every unfinished session."}{" "}
              Failure rates cover this version's newest {countOf(traffic.data.sampled, "session")} (at most{" "}
              {RATE_SAMPLE.sessions} of the pipeline's last {RATE_SAMPLE.among.toLocaleString("en")}), and the last{" "}
              {RATE_SAMPLE.entries} entries of each, retries included.
            </>
          )}
        </p>
      </div>
      {wide && contract}
    </>
  );
}

function StageList({ stages, traffic, chosen, onChoose, children }: StagesProps & { children: ReactNode }): ReactNode {
  return (
    <ol aria-label="Stages" className="space-y-2">
      {stages.map((stage) => (
        <li
          key={stage.name}
          className={clsx(
            "rounded-lg border",
            stage.fork !== undefined && "ml-5",
            stage.name === chosen && "border-accent",
          )}
        >
          <button
            type="button"
            aria-expanded={stage.name === chosen}
            onClick={() => onChoose(stage.name)}
            className="flex w-full flex-col rounded-lg px-3 py-2 text-left"
          >
            <StageFacts stage={stage} traffic={traffic.get(stage.name)} />
            {stage.fork === undefined && (
              <span className="wrap-anywhere text-muted text-xs">Then {leadsToText(stage)}</span>
            )}
          </button>
          {stage.name === chosen && <div className="border-t p-3 pt-2">{children}</div>}
        </li>
      ))}
    </ol>
  );
}
