import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { Choices, Select } from "@/components/ui/fields.tsx";
import { REVIEW_KIND_LOOKS } from "@/components/ui/status.tsx";
import { LARGEST_PAGE_SIZE, REVIEW_KINDS } from "@/core/protocol/constants.ts";
import { Entry, Part, useEditing } from "./form-parts.tsx";

const OCCASIONS = { review: "Reviews, as they open", completed: "Sessions, once completed" };

export function MatchFields(): ReactNode {
  const { form, change } = useEditing();
  const pipelines = useQuery(
    useTRPC().pipelines.list.queryOptions({ limit: LARGEST_PAGE_SIZE }, { staleTime: "static", gcTime: 0 }),
  );
  return (
    <Part title="Applies to">
      <Choices
        label="Occasion"
        hideLabel
        layout="row"
        options={["review", "completed"] as const}
        labelOf={(on) => OCCASIONS[on]}
        value={form.on}
        onValue={(on) => change({ on })}
      />
      <div className="grid grid-cols-2 items-start gap-2.5 sm:grid-cols-4">
        <Entry
          label="Pipeline"
          field="pipeline"
          placeholder="Any"
          maxLength={200}
          known={pipelines.data?.items.map(({ name }) => name)}
        />
        {form.on === "review" && (
          <>
            <Select
              label="Kind"
              blank="Any"
              options={REVIEW_KINDS}
              labelOf={(kind) => REVIEW_KIND_LOOKS[kind].label}
              value={form.kind}
              onValue={(kind) => change({ kind })}
            />
            <Entry label="Agent or stage" field="agent" placeholder="Any" maxLength={200} />
            <Entry label="Call" field="call" placeholder="Any" maxLength={500} />
          </>
        )}
      </div>
    </Part>
  );
}
