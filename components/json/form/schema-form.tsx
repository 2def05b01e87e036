import { clsx } from "clsx";
import {
  type ReactNode,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { isJsonObject, type Json } from "@/core/json/json.ts";
import { heldKey } from "@/core/json/typed.ts";
import type { FieldError } from "@/core/protocol/common.ts";
import { Field } from "./field.tsx";
import { FormContext } from "./form-context.ts";
import { Group } from "./group.tsx";
import { shapeOf, sourcesOf } from "./shape.ts";

interface SchemaFormProps {
  label: string;
  /** The value should fit them all. With none, the form follows the value's own shape. */
  schemas: readonly Json[];
  value: Json | undefined;
  onChange: (value: Json | undefined) => void;
  /** Told while a field holds text that is no value, and so is not in `value`. */
  onMistake: (mistake: string | undefined) => void;
  /** Rooted at `value`: see `payloadFaults`. */
  faults: readonly FieldError[];
  /** The field that takes the focus on opening, or the nearest one around it. */
  focusPath?: string;
  /** For people who do not program: the values alone, with no choice of types and no new keys where those are settled. */
  plain?: boolean;
  /** One value with no frame or heading, for a place that has its own. `optional` lets it be left out. */
  inline?: { optional: boolean };
  /** Take the height of a flex column. */
  fill?: boolean;
}

function focusField(form: HTMLElement, path: string): void {
  const around = [...form.querySelectorAll<HTMLElement>("[data-path]")].findLast((field) =>
    `${path}/`.startsWith(`${field.dataset.path}/`),
  );
  const control = (around ?? form).querySelector<HTMLElement>("[data-control]");
  control?.focus();
  if (!around) return;
  if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) control.select();
  control?.scrollIntoView({ block: "center" });
}

/** Edits a value without JSON. It draws what is open and copies only the path to what changes. */
export function SchemaForm(props: SchemaFormProps): ReactNode {
  const { label, schemas, value, onChange, onMistake, faults, focusPath, plain = false, inline, fill } = props;
  const form = useRef<HTMLFieldSetElement>(null);
  const sources = useMemo(() => sourcesOf(schemas), [schemas]);
  const shape = useMemo(() => shapeOf(sources), [sources]);
  const [isGroup] = useState(isJsonObject(value) && !(inline && heldKey(value)));
  const root = { name: label, path: "", depth: 0, value, onChange };

  const [wanted, setWanted] = useState({ path: focusPath });
  useEffect(() => {
    if (form.current && wanted.path !== undefined) focusField(form.current, wanted.path);
  }, [wanted]);

  const [mistakes, setMistakes] = useState<[field: string, mistake: string][]>([]);
  const report = useCallback((field: string, mistake: string | undefined): void => {
    setMistakes((known) => {
      const others = known.filter(([other]) => other !== field);
      return mistake === undefined ? others : [...others, [field, mistake]];
    });
  }, []);
  const mistake = mistakes[0]?.[1];
  const tell = useEffectEvent(onMistake);
  useLayoutEffect(() => {
    if (mistake === undefined) return;
    tell(mistake);
    return () => tell(undefined);
  }, [mistake]);

  const isInline = inline !== undefined;
  const takesFocus = focusPath !== undefined;
  const state = useMemo(
    () => ({ faults, plain, inline: isInline, takesFocus, report, focus: (path: string) => setWanted({ path }) }),
    [faults, plain, isInline, takesFocus, report],
  );
  return (
    <div
      className={clsx("relative", !inline && "overflow-y-auto rounded-lg border bg-surface", fill && "min-h-0 flex-1")}
    >
      <fieldset
        ref={form}
        aria-label={isGroup ? label : undefined}
        className={clsx(
          "min-w-0 [&_[aria-invalid=true]]:border-bad",
          inline ? "[&_textarea]:field-sizing-content [&_textarea]:max-h-96 [&_textarea]:min-h-16" : "px-3 py-2",
        )}
      >
        {isGroup &&
          faults
            .filter((fault) => fault.path === "")
            .map(({ message }) => (
              <p key={message} className="py-1 text-bad text-xs wrap-anywhere">
                {label} {message}
              </p>
            ))}
        <FormContext value={state}>
          {isGroup ? (
            <Group {...root} list={false} shape={shape} />
          ) : (
            <Field {...root} label={label} sources={sources} required optional={inline?.optional} fresh={false} />
          )}
        </FormContext>
      </fieldset>
    </div>
  );
}
