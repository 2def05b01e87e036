import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import { useRefresh } from "@/components/api/refresh.ts";
import { useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import { MarkList } from "@/components/marks/mark-list.tsx";
import { type StepRef, useMarks } from "@/components/marks/use-marks.ts";
import { Button } from "@/components/ui/button.tsx";
import { NoteField, TextInput } from "@/components/ui/fields.tsx";
import { sendOnEnter } from "@/components/ui/form.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { DEFAULT_MARK_LABEL, LONGEST_MARK_LABEL } from "@/core/protocol/constants.ts";

const LABELS_ON_SHOW = 6;

export interface NamedStep extends StepRef {
  agent: string;
}

/** Makes a mark with a label and a note, or changes the one that this person has made. */
export function MarkDialog({ step, onClose }: { step: NamedStep; onClose: () => void }): ReactNode {
  const { marks } = useTRPCClient();
  const refresh = useRefresh("marks");
  const own = useMarks(step).findLast(({ yours }) => yours);
  const [words, setWords] = useState({ label: own?.label ?? DEFAULT_MARK_LABEL, note: own?.note ?? "" });
  const { label, note } = words;
  const save = useMutation({
    async mutationFn() {
      const { sessionId: session_id, seq } = step;
      const { mark_id } = await marks.add.mutate({ session_id, seq, label: label.trim(), note: note.trim() });
      if (own && own.mark_id !== mark_id) await marks.takeBack.mutate({ session_id, mark_id: own.mark_id });
    },
    onSuccess() {
      void refresh();
      onClose();
    },
  });
  return (
    <FormDialog
      title={`Mark step #${step.seq} by ${step.agent}`}
      description="A mark changes nothing in the run. Insights counts marks by agent and label."
      size="sm"
      onClose={onClose}
      submit={own ? "Save" : "Mark"}
      disabled={label.trim() === ""}
      sending={save}
      onSubmit={() => save.mutate()}
    >
      <MarkList sessionId={step.sessionId} seq={step.seq} />
      <MarkFields words={words} onChange={setWords} />
    </FormDialog>
  );
}

interface Words {
  label: string;
  note: string;
}

export function MarkFields({ words, onChange }: { words: Words; onChange: (words: Words) => void }): ReactNode {
  const { label, note } = words;
  const setLabel = (label: string): void => onChange({ label, note });
  const { data: used = [] } = useQuery(useTRPC().marks.labels.queryOptions());
  const offered = [...new Set([DEFAULT_MARK_LABEL, ...used])];
  const listId = useId();
  return (
    <>
      <TextInput
        label="Label"
        data-autofocus
        list={listId}
        maxLength={LONGEST_MARK_LABEL}
        value={label}
        onValue={setLabel}
        onFocus={({ target }) => target.select()}
      />
      <datalist id={listId}>
        {offered.map((one) => (
          <option key={one} value={one} />
        ))}
      </datalist>
      <NoteField
        data-autofocus={undefined}
        value={note}
        onValue={(note) => onChange({ label, note })}
        onKeyDown={sendOnEnter}
      />
      {offered.length > 1 && (
        <fieldset className="flex min-w-0 flex-wrap gap-1.5">
          <legend className="mb-1 font-medium text-muted text-xs">Labels used before</legend>
          {offered.slice(0, LABELS_ON_SHOW).map((one) => (
            <Button key={one} size="sm" onClick={() => setLabel(one)}>
              <span className="max-w-48 truncate">{one}</span>
            </Button>
          ))}
        </fieldset>
      )}
    </>
  );
}
