import type { ReactNode } from "react";
import { StateView } from "@/components/json/tree/state-view.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import type { PipelineVersion } from "@/core/protocol/pipeline.ts";
import { useFourEyes } from "./queries.ts";
import { Names, reducersOf, Term } from "./stage-contract.tsx";

/** In the graph's place: what a pipeline without stages still does for its sessions. */
export function NoStages({ pipeline }: { pipeline: PipelineVersion }): ReactNode {
  const { name, version, description, sensitive = [], input } = pipeline;
  const needsTwo = useFourEyes(name, version);
  const own = new URLSearchParams({ pipeline: name });
  const reducers = reducersOf(pipeline);
  return (
    <section aria-label="Rules" className="wrap-anywhere w-full max-w-2xl space-y-4">
      {description && <p className="text-muted">{description}</p>}
      <div>
        <h2 className="font-semibold">This pipeline has no stages</h2>
        <p className="text-muted">
          Its agents, or their framework, choose what runs next. It names their sessions and gives them these rules.
          Register a new version to change them.
        </p>
      </div>
      <dl className="divide-y rounded-lg border px-3">
        <Term name="Decided by">{needsTwo ? "Two people" : "One person"}</Term>
        <Term name="Masks">
          <Names names={sensitive} none="Only what is masked everywhere" />
        </Term>
        {reducers.length > 0 && (
          <Term name="Reducers">
            <Names names={reducers} />
          </Term>
        )}
        {input !== undefined && (
          <Term name="First payload">
            <StateView value={input} label="First payload schema" />
          </Term>
        )}
      </dl>
      <div className="flex flex-wrap gap-2">
        <ButtonLink href={`/sessions?${own}`}>See its sessions</ButtonLink>
        <ButtonLink href={`/reviews?${own}`}>See its reviews</ButtonLink>
      </div>
    </section>
  );
}
