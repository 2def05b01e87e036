import { Plus } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { faultsUnder } from "@/components/json/faults.ts";
import { SchemaForm } from "@/components/json/form/schema-form.tsx";
import type { AnswerControl } from "@/components/reviews/decide/answer.ts";
import { Button } from "@/components/ui/button.tsx";
import { Choices, TextInput } from "@/components/ui/fields.tsx";
import { parseJson, stringifyJson } from "@/core/json/text.ts";
import type { FieldError } from "@/core/protocol/common.ts";

interface AnswerFieldProps {
  control: AnswerControl;
  text: string;
  /** Given no text while a field is unreadable, so that an earlier value of it cannot be sent. */
  onChange: (text: string) => void;
  errors?: FieldError[];
  autoFocus?: boolean;
}

export function AnswerField(props: AnswerFieldProps): ReactNode {
  const { control, text, onChange, autoFocus = true } = props;
  if (control.kind !== "choice")
    return control.kind === "form" ? <AnswerForm {...props} /> : <OptionalAnswer {...props} />;
  const { description } = control.schema;
  return (
    <div className="space-y-1.5">
      <Choices
        label="Answer"
        options={control.options}
        labelOf={({ label }) => label}
        value={control.options.find((option) => option.text === text)}
        onValue={(option) => onChange(option.text)}
        autoFocus={autoFocus}
      />
      {typeof description === "string" && <p className="wrap-anywhere text-muted text-xs">{description}</p>}
    </div>
  );
}

/** It has to be asked for, so that a remark such as "ok" goes into the note and never reaches the agent as its answer. */
function OptionalAnswer({ text, onChange }: AnswerFieldProps): ReactNode {
  const [isWanted, setWanted] = useState(text !== "");
  if (!isWanted) {
    return (
      <div>
        <Button size="sm" icon={Plus} onClick={() => setWanted(true)}>
          Add an answer
        </Button>
      </div>
    );
  }
  return (
    <TextInput
      label="Answer"
      placeholder="The agent gets exactly this text as its answer."
      autoFocus
      value={text}
      onValue={onChange}
    />
  );
}

function AnswerForm({ control: { schema }, text, onChange, errors, autoFocus = true }: AnswerFieldProps): ReactNode {
  const schemas = useMemo(() => [schema], [schema]);
  const faults = useMemo(() => faultsUnder("/answer", errors), [errors]);
  const [value, setValue] = useState(() => (text === "" ? undefined : parseJson(text)));
  const [mistaken, setMistaken] = useState(false);
  const textOf = (answer: typeof value): string => (answer === undefined ? "" : stringifyJson(answer));
  return (
    <SchemaForm
      plain
      label="Answer"
      schemas={schemas}
      value={value}
      faults={faults}
      focusPath={autoFocus ? "" : undefined}
      onChange={(next) => {
        setValue(next);
        if (!mistaken) onChange(textOf(next));
      }}
      onMistake={(mistake) => {
        setMistaken(mistake !== undefined);
        onChange(mistake === undefined ? textOf(value) : "");
      }}
    />
  );
}
