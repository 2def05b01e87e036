"use client";

import { SearchX, TriangleAlert } from "lucide-react";
import { parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { type ReactNode, useState } from "react";
import { everyPage } from "@/components/api/pages.ts";
import { problemOf } from "@/components/api/trpc.ts";
import { BudgetBadge } from "@/components/pipelines/budget-badge.tsx";
import { FourEyesBadge } from "@/components/pipelines/four-eyes-badge.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { Select } from "@/components/ui/fields.tsx";
import { Link } from "@/components/ui/link.tsx";
import { pipelineHref, sessionsHref } from "@/components/ui/links.ts";
import { Notice } from "@/components/ui/notice.tsx";
import { PageHeader } from "@/components/ui/page-header.tsx";
import { EmptyState, Loading, ProblemNotice, Unloaded } from "@/components/ui/states.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { countOf } from "@/components/ui/words.ts";
import type { Unserved, VersionSummary } from "@/core/protocol/pipeline-overview.ts";
import { ChecklistView } from "./checklist-view.tsx";
import { MigrateTab } from "./migrate-tab.tsx";
import { usePolled } from "./queries.ts";
import { StagesTab } from "./stages-tab.tsx";
import { VersionsTab } from "./versions-tab.tsx";
import { WorkersTab } from "./workers-tab.tsx";

const TABS = [
  { value: "stages", label: "Stages" },
  { value: "versions", label: "Versions" },
  { value: "migrate", label: "Migrate" },
  { value: "checklist", label: "Checklist" },
  { value: "workers", label: "Workers" },
] as const;

const VIEW = {
  version: parseAsString,
  tab: parseAsStringLiteral(TABS.map(({ value }) => value)).withDefault("stages"),
};

export function PipelinePage({ name }: { name: string }): ReactNode {
  const { data, error, refetch } = usePolled(["versions", name], (client) =>
    everyPage((page) => client.pipelines.versions.query({ name, ...page })),
  );
  if (problemOf(error)?.code === "not_found") {
    return (
      <EmptyState icon={SearchX} title="There is no such pipeline">
        <p>No version of {name} is registered.</p>
        <ButtonLink href="/pipelines">See all pipelines</ButtonLink>
      </EmptyState>
    );
  }
  if (!data?.[0]) return <Unloaded error={error} refetch={refetch} label="Loading the pipeline" />;
  return <Pipeline name={name} versions={data} latest={data[0].version} />;
}

function Pipeline({ name, versions, latest }: { name: string; versions: VersionSummary[]; latest: string }): ReactNode {
  const [view, setView] = useQueryStates(VIEW, { history: "push" });
  // A deploy must not swap the version under someone who is reading it, or migrating to it.
  const [opened] = useState(latest);
  const version = view.version ?? opened;
  const workers = usePolled(["workers", name], (client) => client.pipelines.workers.query({ name }));
  const shared = { name, version, versions };
  const known = versions.some((one) => one.version === version);
  const panels = {
    stages: <StagesTab name={name} version={version} />,
    versions: <VersionsTab {...shared} onChoose={(chosen) => setView({ version: chosen })} />,
    migrate: <MigrateTab {...shared} />,
    checklist: <ChecklistView pipeline={name} version={version} />,
    workers: workers.data ? (
      <WorkersTab workers={workers.data.workers} />
    ) : (
      !workers.error && <Loading label="Loading workers" />
    ),
  };
  return (
    <>
      <PageHeader
        title={
          <>
            <Link href="/pipelines" className="font-normal text-muted hover:text-ink">
              Pipelines
            </Link>
            <span className="mx-2 font-normal text-faint">/</span>
            {name}
          </>
        }
      >
        <div className="mr-auto flex items-center gap-3">
          <div className="w-44">
            <Select
              label="Version"
              hideLabel
              options={versions.map((one) => one.version)}
              labelOf={(one) => `Version ${one}${one === latest ? " (latest)" : ""}`}
              value={version}
              onValue={(one) => setView({ version: one })}
            >
              {!known && <option value={version}>Choose a version</option>}
            </Select>
          </div>
          {known && <FourEyesBadge name={name} version={version} />}
          {known && <BudgetBadge name={name} version={version} />}
        </div>
        <div className="flex max-w-full overflow-x-auto max-sm:w-full">
          <Tabs label="View" value={view.tab} onChange={(tab) => setView({ tab })} items={TABS} />
        </div>
      </PageHeader>
      <div className="mx-auto flex w-full max-w-[100rem] flex-1 flex-col gap-4 p-4">
        <ProblemNotice error={workers.error} />
        {workers.data?.unserved.map((unserved) => (
          <UnservedNotice key={unserved.version} name={name} latest={latest} unserved={unserved} />
        ))}
        {known ? (
          panels[view.tab]
        ) : (
          <EmptyState icon={SearchX} title="There is no such version">
            <p>
              {name} has no version {version}. Choose another above.
            </p>
          </EmptyState>
        )}
      </div>
    </>
  );
}

function UnservedNotice({ name, latest, unserved }: { name: string; latest: string; unserved: Unserved }): ReactNode {
  const { version, stages, sessions } = unserved;
  const migrateHref = `${pipelineHref(name)}?${new URLSearchParams({ tab: "migrate", version: latest, from: version })}`;
  return (
    <Notice tone="warn" icon={TriangleAlert} role="status">
      <p>
        No live worker serves version {version}, where{" "}
        <Link href={sessionsHref(name, version, "running")} className="underline">
          {countOf(sessions, "session")}
        </Link>{" "}
        {sessions === 1 ? "is" : "are"} due at {stages.join(", ")}. Start a worker for it
        {version !== latest && (
          <>
            , or{" "}
            <Link href={migrateHref} className="underline">
              migrate to version {latest}
            </Link>
          </>
        )}
        .
      </p>
    </Notice>
  );
}
