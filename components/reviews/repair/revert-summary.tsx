import type { ReactNode } from "react";
import { ChangeList } from "@/components/json/changes/change-list.tsx";
import { PayloadNote } from "@/components/json/payload-note.tsx";
import { countOf } from "@/components/ui/words.ts";
import type { RevertPreview } from "@/core/protocol/session.ts";

const MOST_NAMED = 8;

export function RevertSummary({ preview }: { preview: RevertPreview }): ReactNode {
  const { steps, next, changes, payload_note } = preview;
  const agents = [...new Set(steps.map((step) => step.agent))];
  const named = agents.slice(0, MOST_NAMED).join(", ") + (agents.length > MOST_NAMED ? ", …" : "");
  return (
    <div className="flex flex-col gap-2">
      <p className="wrap-anywhere text-muted">
        {steps.length === 0 ? "No step is abandoned." : `Abandons ${countOf(steps.length, "step")} by ${named}.`}
        {next.length > 0 && (
          <>
            {" "}
            The run goes on at <b className="font-medium text-ink">{next.join(", ")}</b>.
          </>
        )}
      </p>
      {payload_note ? (
        <PayloadNote>{payload_note} The revert leaves it as it is.</PayloadNote>
      ) : (
        <ChangeList changes={changes} label="Changes from the revert" compact />
      )}
    </div>
  );
}
