"use client";

import { clsx } from "clsx";
import { TriangleAlert, Workflow } from "lucide-react";
import { parseAsBoolean, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { everyPage } from "@/components/api/pages.ts";
import { Dialog } from "@/components/ui/dialog.tsx";
import { Link } from "@/components/ui/link.tsx";
import { pipelineHref } from "@/components/ui/links.ts";
import { PageHeader } from "@/components/ui/page-header.tsx";
import { EmptyState, ProblemNotice, Unloaded } from "@/components/ui/states.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import { countOf } from "@/components/ui/words.ts";
import { MOST_COUNTED, type PipelineSummary } from "@/core/protocol/pipeline-overview.ts";
import { ChecklistView } from "./checklist-view.tsx";
import { usePolled } from "./queries.ts";
import { atLeast } from "./words.ts";

const ROW = "flex w-full flex-wrap items-center gap-x-4 gap-y-1 px-4 py-2.5 text-left hover:bg-hover";
const TITLE = "min-w-0 max-md:w-full md:flex-1";

export function PipelinesPage(): ReactNode {
  const [judging, setJudging] = useQueryState("checklist", parseAsBoolean.withDefault(false));
  const { data, error, refetch } = usePolled(["list"], (client) =>
    Promise.all([everyPage((page) => client.pipelines.list.query(page)), client.pipelines.withoutPipeline.query()]),
  );
  if (!data) return <Unloaded error={error} refetch={refetch} label="Loading pipelines" />;
  const [pipelines, without] = data;
  return (
    <>
      <PageHeader title="Pipelines" />
      <ProblemNotice error={error} />
      <ul aria-label="Pipelines" className="*:border-b">
        {pipelines.map((pipeline) => (
          <PipelineRow key={pipeline.name} pipeline={pipeline} />
        ))}
        {without && (
          <li>
            <button type="button" className={ROW} onClick={() => setJudging(true)}>
              <span className={TITLE}>
                <span className="block font-medium">Sessions without a pipeline</span>
                <span className="block text-muted text-xs">
                  No contract checks them. See how they do on the checklist.
                </span>
              </span>
              <Counts {...without} />
              <span className="w-28 max-md:hidden" />
            </button>
          </li>
        )}
      </ul>
      {(pipelines[0] ?? without)?.capped && (
        <p className="px-4 py-2 text-faint text-xs">
          Counts are lower bounds: they cover the newest {MOST_COUNTED.toLocaleString("en")} running and as many waiting
          sessions.
        </p>
      )}
      {pipelines.length === 0 && <NoPipelines />}
      {judging && (
        <Dialog title="Sessions without a pipeline" size="lg" onClose={() => setJudging(null)}>
          <ChecklistView pipeline={null} />
        </Dialog>
      )}
    </>
  );
}

function PipelineRow({ pipeline }: { pipeline: PipelineSummary }): ReactNode {
  const { name, description, latest_version, versions, registered_at, live_workers, unserved } = pipeline;
  return (
    <li>
      <Link href={pipelineHref(name)} className={ROW}>
        <span className={TITLE}>
          <span className="block truncate">
            <span className="mr-2 font-medium">{name}</span> <span className="text-muted">{description}</span>
          </span>
          <span className="block truncate text-faint text-xs">
            {countOf(versions, "version")}; the latest is {latest_version}, registered{" "}
            <RelativeTime time={registered_at} />
          </span>
          {unserved.map(({ version, sessions }) => (
            <span key={version} className="wrap-anywhere mt-1 flex gap-1.5 font-medium text-warn text-xs">
              <TriangleAlert aria-hidden className="mt-px size-3.5 shrink-0" />
              {countOf(sessions, "session")} due on version {version} with no live worker
            </span>
          ))}
        </span>
        <Counts {...pipeline} />
        <span className="text-muted tabular-nums md:w-28 md:text-right">{countOf(live_workers, "live worker")}</span>
      </Link>
    </li>
  );
}

function Counts({ running, waiting, capped }: Pick<PipelineSummary, "running" | "waiting" | "capped">): ReactNode {
  const cell = "tabular-nums md:w-28 md:text-right";
  return (
    <>
      <span className={clsx(cell, running > 0 ? "text-info" : "text-faint")}>{atLeast(running, capped)} running</span>
      <span className={clsx(cell, waiting > 0 ? "text-warn" : "text-faint")}>{atLeast(waiting, capped)} waiting</span>
    </>
  );
}

function NoPipelines(): ReactNode {
  return (
    <EmptyState icon={Workflow} title="No pipelines yet">
      <p>
        A pipeline names your stages and what each needs, so that a missing field is caught at the handoff. Register one
        with the SDK, or:
      </p>
      <code className="whitespace-pre-wrap rounded-md border bg-sunken px-3 py-2 text-left text-ink text-xs">
        {`curl -X PUT --json '{"stages": [{"name": "extract"}, {"name": "score"}]}' ${location.origin}/api/v1/pipelines/leads/versions/1`}
      </code>
    </EmptyState>
  );
}
