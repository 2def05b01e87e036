import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { saveLines } from "@/components/cases/downloads.ts";
import { SaveAsTest } from "@/components/cases/save-as-test.tsx";
import { DialogButton } from "@/components/ui/button.tsx";
import { startOf } from "@/components/ui/days.ts";
import { TextInput } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { REVIEW_KIND_LOOKS } from "@/components/ui/status.tsx";
import type { DecisionFilter } from "@/core/protocol/reviews/case.ts";
import type { Filters } from "../location.ts";

/** What can be made of the decided reviews that a list's filters name. Those know nothing of a search. */
export function DecidedBar({ filters }: { filters: Filters }): ReactNode {
  const { status, cause, kind, pipeline, team, rule, q } = filters;
  if ((status === "open" && cause === null) || q.trim() !== "") return null;
  const filter = {
    cause: cause ?? undefined,
    kind: kind ?? undefined,
    pipeline: pipeline ?? undefined,
    team: team ?? undefined,
    rule: rule ?? undefined,
  };
  return (
    <div className="flex h-12 shrink-0 items-center gap-1 border-t px-2">
      <SaveAsTest variant="ghost" filter={filter}>
        Save repairs as tests
      </SaveAsTest>
      <DialogButton
        variant="ghost"
        size="sm"
        icon={Download}
        dialog={(close) => <ExportDialog filter={filter} onClose={close} />}
      >
        Export decisions
      </DialogButton>
    </div>
  );
}

function ExportDialog({ filter, onClose }: { filter: DecisionFilter; onClose: () => void }): ReactNode {
  const [first, setFirst] = useState<Date | null>(null);
  const [last, setLast] = useState<Date | null>(null);
  const isBackwards = first !== null && last !== null && last < first;
  const { cause, kind, pipeline, team, rule } = filter;
  const scope = [
    cause && "this cause",
    kind && `the kind "${REVIEW_KIND_LOOKS[kind].label}"`,
    pipeline,
    team && `the team ${team}`,
    rule && `the rule ${rule}`,
  ].filter(Boolean);
  function download(): void {
    saveLines("decisions", { ...filter, since: startOf(first), until: startOf(last, 1) });
    onClose();
  }
  return (
    <FormDialog
      title="Export decisions"
      description={`A line of JSON for each decision${scope.length > 0 ? ` of ${scope.join(", ")}` : ""}, with its input, proposal, correction and reason. Secrets are masked.`}
      size="sm"
      submit="Download"
      disabled={isBackwards}
      onSubmit={download}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <TextInput
          type="date"
          label="First day"
          max="9998-01-01"
          onChange={({ target }) => setFirst(target.valueAsDate)}
        />
        <TextInput
          type="date"
          label="Last day"
          max="9998-01-01"
          onChange={({ target }) => setLast(target.valueAsDate)}
        />
      </div>
      <p role="status" className="text-muted text-xs">
        {isBackwards ? "The last day is before the first." : "Leave both empty for all days."}
      </p>
    </FormDialog>
  );
}
