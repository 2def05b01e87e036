import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { JsonEditor } from "@/components/json/editor/json-editor.tsx";
import { SchemaForm } from "@/components/json/form/schema-form.tsx";
import { suggestedCheckpoint } from "@/components/timeline/entry-line.ts";
import { Checkpoints } from "@/components/timeline/timeline.tsx";
import { useTimeline } from "@/components/timeline/use-timeline.ts";
import { Button } from "@/components/ui/button.tsx";
import { Unloaded } from "@/components/ui/states.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { isJsonObject, type Json } from "@/core/json/json.ts";
import type { FieldError } from "@/core/protocol/common.ts";
import type { EditControls, EditView } from "./use-edit.ts";

export type RepairTab = "edit" | "revert";

interface WorkAreaProps {
  sessionId: string;
  canRevert: boolean;
  controls: EditControls;
  startOn: RepairTab;
  startAt: number | undefined;
  /** Undefined while they load. */
  schemas: Json[] | undefined;
  faults: FieldError[];
  focusPath: string;
}

const TABS: { value: EditView | "revert"; label: string }[] = [
  { value: "revert", label: "Checkpoint" },
  { value: "form", label: "Form" },
  { value: "json", label: "JSON" },
];

/** The two things that a repair can change: the checkpoint to go back to, and the payload there. */
export function WorkArea(props: WorkAreaProps): ReactNode {
  const { sessionId, canRevert, controls, startOn, startAt, schemas, faults, focusPath } = props;
  const { unsaved, view, text, payload, edit, error } = controls;
  const [tab, setTab] = useState(startOn);
  const { items, complete } = useTimeline(sessionId);

  const [discards, setDiscards] = useState(0);
  // The arrow keys must get past a tab, so a view that they reach leaves the focus on the strip.
  const [takesFocus, setTakesFocus] = useState(true);

  function show(next: EditView | "revert"): void {
    // Leaving would drop the text that is at fault, and with it the reason not to save.
    if (tab === "edit" && controls.patchNow().mistake) return;
    setTakesFocus(!document.activeElement?.matches("[role=tab]:focus-visible"));
    if (next !== "revert") controls.setView(next);
    setTab(next === "revert" ? next : "edit");
  }

  function discard(): void {
    controls.discard();
    setTakesFocus(true);
    setDiscards(discards + 1);
  }

  function pick(seq: number): void {
    // An edit moves with the checkpoint, which needs it to be readable.
    if (!controls.patchNow().mistake) controls.update({ revertTo: seq >= unsaved.seenSeq ? null : seq });
  }

  const offered = useRef(startOn !== "revert" || unsaved.revertTo !== null);
  const offer = useEffectEvent(() => {
    const seq = startAt ?? suggestedCheckpoint(items ?? []);
    if (!offered.current && seq !== undefined && unsaved.revertTo === null) pick(seq);
    offered.current = true;
  });
  useEffect(() => {
    if (complete) offer();
  }, [complete]);

  const moment = unsaved.revertTo === null ? "as it is now" : `as it was at #${unsaved.revertTo}`;
  return (
    <div className="flex h-[46dvh] min-w-0 shrink-0 flex-col gap-2 lg:h-auto lg:min-h-0">
      <div className="flex min-h-7 flex-wrap items-center gap-x-3 gap-y-1">
        <Tabs
          label="What to change"
          value={tab === "edit" ? view : tab}
          onChange={show}
          items={TABS.filter(({ value }) => canRevert || value !== "revert")}
        />
        <p className="min-w-0 flex-1 truncate text-muted text-xs">
          {tab === "revert" && (edit.mistake ? "Mend the payload's JSON first." : "Pick the last entry to keep.")}
          {tab === "edit" && (edit.mistake ? "Mend the mistake to change views." : `The payload ${moment}`)}
        </p>
        {(unsaved.edit !== null || controls.isLeftOver) && (
          <Button size="sm" variant="ghost" onClick={discard}>
            Discard edit
          </Button>
        )}
      </div>
      {tab === "revert" ? (
        <Checkpoints
          sessionId={sessionId}
          selectedSeq={unsaved.revertTo ?? unsaved.seenSeq}
          onSelect={pick}
          autoFocus={takesFocus && startOn === "revert"}
        />
      ) : view === "form" && payload && schemas ? (
        <SchemaForm
          key={discards}
          label="Payload"
          schemas={schemas}
          value={payload}
          onChange={(next) => isJsonObject(next) && controls.setPayload(next)}
          onMistake={controls.setFormMistake}
          faults={faults}
          focusPath={takesFocus ? focusPath : undefined}
          fill
        />
      ) : text !== undefined ? (
        <JsonEditor
          text={text}
          onChange={controls.setText}
          label="Payload"
          faults={faults}
          focusPath={takesFocus ? focusPath : undefined}
          fill
        />
      ) : (
        <Unloaded error={error} refetch={controls.retry} />
      )}
    </div>
  );
}
