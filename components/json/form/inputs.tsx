import { type ReactNode, use, useMemo, useState } from "react";
import { JsonEditor } from "@/components/json/editor/json-editor.tsx";
import { faultsUnder } from "@/components/json/faults.ts";
import { isLongText, previewOf } from "@/components/json/preview.ts";
import { Button } from "@/components/ui/button.tsx";
import { Select, TextArea, TextInput } from "@/components/ui/fields.tsx";
import { countOf } from "@/components/ui/words.ts";
import { jsonEqual } from "@/core/json/equal.ts";
import { isJsonNumber, type Json } from "@/core/json/json.ts";
import { stringifyJson } from "@/core/json/text.ts";
import { FormContext, useTypedText } from "./form-context.ts";
import type { Shape } from "./shape.ts";
import { optionLabel, type Reading, readJson, readNumber } from "./values.ts";

/** Longer text is drawn only on request: laying it out takes the browser seconds. */
const LONGEST_DRAWN = 50_000;
const STILL_MASKED = "Type to replace the masked value";

export interface InputProps {
  name: string;
  path: string;
  shape: Shape;
  value: Json | undefined;
  onChange: (value: Json | undefined) => void;
  /** The id of the text that says what is wrong with it. */
  faultId: string | undefined;
  /** The value is a mask. Its replacement starts empty, and the secret stays until something is entered. */
  masked?: boolean;
}

function common({ name, faultId }: InputProps): { label: string } & Record<string, string | boolean | undefined> {
  const invalid = faultId !== undefined;
  return { label: name, hideLabel: true, "data-control": true, "aria-invalid": invalid, "aria-describedby": faultId };
}

export function TextField(props: InputProps & { long: boolean }): ReactNode {
  const { value, onChange } = props;
  const text = typeof value === "string" && !props.masked ? value : "";
  // Settled once, since swapping the element would drop the focus in mid-word.
  const [beganLong] = useState(isLongText(text));
  const [folded, setFolded] = useState(text.length > LONGEST_DRAWN);
  if (folded) {
    return (
      <Button size="sm" data-control onClick={() => setFolded(false)}>
        Edit {countOf(text.length, "character")}
      </Button>
    );
  }
  const field = {
    ...common(props),
    value: text,
    placeholder: props.masked ? STILL_MASKED : value === undefined ? "Not set" : undefined,
    onValue: onChange,
  };
  return props.long || beganLong || text.includes("\n") ? <TextArea {...field} rows={4} /> : <TextInput {...field} />;
}

/** A text input, since a number input would round what JavaScript cannot hold. */
export function NumberField(props: InputProps & { optional: boolean }): ReactNode {
  const { name, value, shape, optional, onChange } = props;
  const read = (typed: string): Reading => (optional && typed.trim() === "" ? { value: undefined } : readNumber(typed));
  const { text, mistake, type } = useTypedText(name, value, read, onChange);
  return (
    <>
      <TextInput
        {...common(props)}
        {...(mistake && { "aria-invalid": true })}
        value={text ?? (isJsonNumber(value) ? String(value) : "")}
        placeholder={props.masked ? STILL_MASKED : shape.whole ? "A whole number" : "A number"}
        onValue={type}
      />
      {mistake && <p className="mt-1 text-bad text-xs">{mistake}</p>}
    </>
  );
}

export function ChoiceField(props: InputProps & { options: Json[] }): ReactNode {
  const { options, value, onChange } = props;
  const chosen = options.findIndex((option) => jsonEqual(option, value));
  return (
    <Select {...common(props)} value={chosen} onValue={(typed) => onChange(options[Number(typed)] ?? null)}>
      {chosen < 0 && (
        <option value={-1} disabled>
          {value === undefined || props.masked ? "Choose…" : `Choose, in place of ${previewOf(value)}`}
        </option>
      )}
      {options.map((option, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an option's place is its value
        <option key={index} value={index}>
          {optionLabel(option)}
        </option>
      ))}
    </Select>
  );
}

export function JsonField({ name, path, value, onChange, focused }: InputProps & { focused: boolean }): ReactNode {
  const { faults } = use(FormContext);
  const { text, mistake, type } = useTypedText(name, value, readJson, onChange);
  const shown = useMemo(() => text ?? (value === undefined ? "" : stringifyJson(value, 2)), [text, value]);
  const inside = useMemo(() => faultsUnder(path, faults), [faults, path]);
  return (
    <>
      <JsonEditor label={name} text={shown} onChange={type} faults={inside} focusPath={focused ? "" : undefined} />
      {mistake && <p className="mt-1 text-bad text-xs wrap-anywhere">{mistake}</p>}
    </>
  );
}
