import type { ReactNode } from "react";
import { everyPage } from "@/components/api/pages.ts";
import { usePipelineNames, usePolled } from "@/components/pipelines/queries.ts";
import { Select, TextInput } from "@/components/ui/fields.tsx";
import type { SessionFilters } from "./session-filters.ts";

const REFRESH_MS = 30_000;

interface PipelineFilterProps {
  filters: SessionFilters;
  onChange: (part: Partial<SessionFilters>) => void;
}

export function PipelineFilter({ filters: { pipeline, version }, onChange }: PipelineFilterProps): ReactNode {
  const pipelines = usePipelineNames(REFRESH_MS);
  const versions = usePolled(
    ["version-names", pipeline],
    async (client) =>
      pipeline ? everyPage((page) => client.pipelines.versions.query({ ...page, name: pipeline })) : [],
    REFRESH_MS,
  );
  const versionField = {
    label: "Version",
    hideLabel: true,
    value: version ?? "",
    onValue: (chosen: string) => onChange({ version: chosen || null }),
  };
  return (
    <>
      <Select
        label="Pipeline"
        hideLabel
        blank="Any pipeline"
        options={withChosen(pipeline, pipelines)}
        value={pipeline ?? ""}
        onValue={(name) => onChange({ pipeline: name || null, version: null })}
      />
      {pipeline ? (
        <Select
          {...versionField}
          blank="Any version"
          options={withChosen(
            version,
            versions.data?.map((each) => each.version),
          )}
        />
      ) : (
        // Without a pipeline, a version is a free label.
        <TextInput {...versionField} placeholder="Version" maxLength={200} />
      )}
    </>
  );
}

function withChosen(chosen: string | null, names: string[] = []): string[] {
  return chosen && !names.includes(chosen) ? [...names, chosen] : names;
}
