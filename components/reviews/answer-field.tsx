"use client";

import { type ReactNode, useMemo } from "react";
import type { AnswerControl } from "@/components/reviews/answer.ts";
import { AnswerForm } from "@/components/reviews/answer-form.tsx";
import { JsonEditor } from "@/components/state/json-editor.tsx";
import { StateView } from "@/components/state/state-view.tsx";
import { Choice, Select, TextArea, TextInput } from "@/components/ui/fields.tsx";
import type { FieldError } from "@/core/protocol/common.ts";

const MOST_RADIO_BUTTONS = 7;
const LABEL = "mb-1 font-medium text-muted text-xs";

interface AnswerFieldProps {
  control: AnswerControl;
  text: string;
  onChange: (text: string) => void;
  errors?: FieldError[];
}

export function AnswerField(props: AnswerFieldProps): ReactNode {
  const { description } = props.control.schema;
  return (
    <div className="space-y-1.5">
      <Control {...props} />
      {typeof description === "string" && <p className="wrap-anywhere text-muted text-xs">{description}</p>}
    </div>
  );
}

function Control({ control, text, onChange, errors }: AnswerFieldProps): ReactNode {
  const faults = useMemo(
    () =>
      errors
        ?.filter(({ path }) => path.startsWith("/answer"))
        .map((error) => ({ ...error, path: error.path.slice("/answer".length) })),
    [errors],
  );
  const field = {
    label: "Answer",
    value: text,
    "data-autofocus": true,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  switch (control.kind) {
    case "optional":
      return <TextInput {...field} placeholder="Optional" />;
    case "text":
      return <TextArea {...field} rows={3} />;
    case "number":
      // A number input would round what JavaScript cannot hold.
      return <TextInput {...field} placeholder={control.schema.type === "integer" ? "A whole number" : "A number"} />;
    case "choice":
      if (control.options.length > MOST_RADIO_BUTTONS) {
        return (
          <Select {...field}>
            <option value="">Choose…</option>
            {control.options.map((option) => (
              <option key={option.text} value={option.text}>
                {option.label}
              </option>
            ))}
          </Select>
        );
      }
      return (
        <fieldset className="min-w-0 space-y-1.5">
          <legend className={LABEL}>Answer</legend>
          {control.options.map((option, index) => (
            <Choice
              key={option.text}
              name="answer"
              label={option.label}
              data-autofocus={option.text === text || (text === "" && index === 0) || undefined}
              checked={option.text === text}
              onChange={() => onChange(option.text)}
            />
          ))}
        </fieldset>
      );
    case "form":
      return <AnswerForm schema={control.schema} text={text} onChange={onChange} faults={faults ?? []} />;
    case "json":
      return (
        <div>
          <p className={LABEL}>Answer, as JSON</p>
          <JsonEditor label="Answer" text={text} onChange={onChange} faults={faults} focusPath="" />
          <details className="mt-2 space-y-1.5">
            <summary className="w-fit rounded text-muted text-xs">What it must fit</summary>
            <StateView value={control.schema} label="Schema" />
          </details>
        </div>
      );
  }
}
