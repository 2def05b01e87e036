"use client";

import type { ReactNode } from "react";
import { everyPage } from "@/components/api/every-page.ts";
import { usePolled } from "@/components/pipelines/queries.ts";
import { Select, TextInput } from "@/components/ui/fields.tsx";
import type { SessionFilters } from "./session-filters.ts";

const REFRESH_MS = 30_000;

interface PipelineFilterProps {
  filters: SessionFilters;
  onChange: (part: Partial<SessionFilters>) => void;
}

export function PipelineFilter({ filters: { pipeline, version }, onChange }: PipelineFilterProps): ReactNode {
  const pipelines = usePolled(
    ["names"],
    (client) => everyPage((page) => client.pipelines.list.query(page)),
    REFRESH_MS,
  );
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
    onChange: ({ target }: { target: { value: string } }) => onChange({ version: target.value || null }),
  };
  return (
    <>
      <Select
        label="Pipeline"
        hideLabel
        value={pipeline ?? ""}
        onChange={({ target }) => onChange({ pipeline: target.value || null, version: null })}
      >
        <Options any="Any pipeline" chosen={pipeline} names={pipelines.data?.map(({ name }) => name)} />
      </Select>
      {pipeline ? (
        <Select {...versionField}>
          <Options any="Any version" chosen={version} names={versions.data?.map((each) => each.version)} />
        </Select>
      ) : (
        // Without a pipeline, a version is a free label.
        <TextInput {...versionField} placeholder="Version" maxLength={200} />
      )}
    </>
  );
}

function Options({ any, chosen, names = [] }: { any: string; chosen: string | null; names?: string[] }): ReactNode {
  return [...new Set(["", ...names, chosen ?? ""])].map((name) => (
    <option key={name} value={name}>
      {name || any}
    </option>
  ));
}
