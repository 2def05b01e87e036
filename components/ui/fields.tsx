import { clsx } from "clsx";
import { ChevronDown, Search } from "lucide-react";
import { type ComponentProps, type ReactNode, useId, useImperativeHandle, useRef } from "react";
import { ariaShortcut, ShortcutHint } from "@/components/shortcuts/shortcut-hint.tsx";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import type { Fields } from "@/components/ui/form.tsx";

// Below 16px, phones zoom in on a focused field.
const CONTROL =
  "w-full min-w-0 rounded-md border border-line-strong bg-surface text-[16px] text-ink placeholder:text-faint disabled:opacity-50 sm:text-sm";
const LABEL = "mb-1 block font-medium text-muted text-xs";
const TICK = "mt-0.5 size-4 shrink-0 accent-accent";

type FieldProps<Tag extends "input" | "textarea" | "select", Value = string> = Omit<
  ComponentProps<Tag>,
  "className" | "style"
> & {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  /** In place of `onChange`, where the new value is all that matters. */
  onValue?: (value: Value) => unknown;
};

/** The props that tie a field to a piece of state. */
export type Bound = { hideLabel?: boolean; value: string; onValue: (value: string) => void };

function reporting<Value>(onValue?: (value: Value) => unknown): (event: { target: { value: string } }) => void {
  return ({ target }) => onValue?.(target.value as Value);
}

function Field(props: { label: string; hideLabel?: boolean; children: (id: string) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="relative min-w-0">
      <label htmlFor={id} className={props.hideLabel ? "sr-only" : LABEL}>
        {props.label}
      </label>
      {props.children(id)}
    </div>
  );
}

export function TextInput({ label, hideLabel, onValue, ...rest }: FieldProps<"input">): ReactNode {
  return (
    <Field label={label} hideLabel={hideLabel}>
      {(id) => (
        <input
          id={id}
          autoComplete="off"
          className={clsx(CONTROL, "h-8 px-2.5")}
          onChange={reporting(onValue)}
          {...rest}
        />
      )}
    </Field>
  );
}

export function TextArea({ label, hideLabel, onValue, ...rest }: FieldProps<"textarea">): ReactNode {
  return (
    <Field label={label} hideLabel={hideLabel}>
      {(id) => (
        <textarea
          id={id}
          rows={2}
          className={clsx(CONTROL, "block px-2.5 py-1.5")}
          onChange={reporting(onValue)}
          {...rest}
        />
      )}
    </Field>
  );
}

/** The words that a person adds to a decision or a change. `noteIn` reads them from the form. */
export function NoteField(props: Partial<FieldProps<"textarea">>): ReactNode {
  return <TextArea label="Note" name="note" data-autofocus maxLength={20_000} {...props} />;
}

export function noteIn({ note }: Fields): string | undefined {
  return note?.trim() || undefined;
}

interface SelectProps<Value, Blank> extends FieldProps<"select", Value | (Blank extends string ? "" : never)> {
  /** The words on a first option, whose value is empty. */
  blank?: Blank;
  /** They follow any that are given as children. */
  options?: readonly Value[];
  labelOf?: (value: Value) => string;
}

export function Select<Value extends string, Blank extends string | undefined = undefined>(
  props: SelectProps<Value, Blank>,
): ReactNode {
  const { label, hideLabel, onValue, blank, options, labelOf = String, children, ...rest } = props;
  return (
    <Field label={label} hideLabel={hideLabel}>
      {(id) => (
        <>
          <select
            id={id}
            className={clsx(CONTROL, "h-8 appearance-none truncate pr-7 pl-2.5")}
            onChange={reporting(onValue)}
            {...rest}
          >
            {blank && <option value="">{blank}</option>}
            {children}
            {options?.map((value) => (
              <option key={value} value={value}>
                {labelOf(value)}
              </option>
            ))}
          </select>
          <ChevronDown aria-hidden className="pointer-events-none absolute right-2 bottom-2 size-4 text-faint" />
        </>
      )}
    </Field>
  );
}

type TickProps = Omit<FieldProps<"input", boolean>, "label" | "hideLabel"> & { label: ReactNode };

export function Checkbox({ label, onValue, ...rest }: TickProps): ReactNode {
  return (
    <label className="flex cursor-pointer items-start gap-2">
      <input type="checkbox" className={TICK} onChange={({ target }) => onValue?.(target.checked)} {...rest} />
      <span className="wrap-anywhere min-w-0">{label}</span>
    </label>
  );
}

/** A radio button whose whole row can be clicked. */
export function Choice({ label, ...rest }: Omit<TickProps, "onValue">): ReactNode {
  return (
    <label className="flex cursor-pointer items-start gap-2.5 rounded-md border px-2.5 py-1.5 hover:bg-hover has-checked:border-accent has-checked:bg-accent-soft">
      <input type="radio" className={TICK} {...rest} />
      <span className="wrap-anywhere min-w-0">{label}</span>
    </label>
  );
}

const LAYOUTS = {
  stack: "grid-cols-1",
  row: "grid-cols-2 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none",
  "row-if-wide": "sm:grid-cols-2",
};

interface ChoicesProps<Value> {
  label: string;
  hideLabel?: boolean;
  /** For a form that reads its fields on sending. */
  name?: string;
  layout?: keyof typeof LAYOUTS;
  options: readonly Value[];
  labelOf: (value: Value) => ReactNode;
  /** Quieter words after the label. */
  hintOf?: (value: Value) => ReactNode;
  value: Value | undefined;
  onValue: (value: Value) => void;
  /** A dialog starts on the chosen one, or else the first. */
  autoFocus?: boolean;
}

export function Choices<Value>(props: ChoicesProps<Value>): ReactNode {
  const { label, hideLabel, name, layout = "stack", options, labelOf, hintOf, value, onValue, autoFocus } = props;
  const group = useId();
  const chosen = options.indexOf(value as Value);
  if (options.length === 0) return null;
  return (
    <fieldset className={clsx("relative grid min-w-0 gap-1.5", LAYOUTS[layout])}>
      <legend className={hideLabel ? "sr-only" : LABEL}>{label}</legend>
      {options.map((option, place) => (
        <Choice
          // biome-ignore lint/suspicious/noArrayIndexKey: an option holds no state but whether it is chosen
          key={place}
          name={name ?? group}
          value={name && String(option)}
          checked={place === chosen}
          data-autofocus={(autoFocus && place === Math.max(0, chosen)) || undefined}
          onChange={() => onValue(option)}
          label={
            <>
              {labelOf(option)} {hintOf && <span className="text-muted">{hintOf(option)}</span>}
            </>
          }
        />
      ))}
    </fieldset>
  );
}

type SearchProps = FieldProps<"input"> & { shortcut?: string };

export function SearchInput({
  label,
  hideLabel: _,
  onValue,
  shortcut,
  ref,
  onKeyDown,
  ...rest
}: SearchProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useImperativeHandle(ref, () => input.current as HTMLInputElement);
  useShortcut({ shortcut, description: label }, () => input.current?.select());
  return (
    <div className="group relative flex min-w-0 flex-1 items-center text-faint">
      <Search aria-hidden className="pointer-events-none absolute left-2.5 size-3.5" />
      <input
        ref={input}
        type="search"
        aria-label={label}
        aria-keyshortcuts={ariaShortcut(shortcut)}
        placeholder={label}
        autoComplete="off"
        maxLength={500}
        className={clsx(CONTROL, "peer h-8 text-ellipsis pr-2 pl-8", shortcut && "placeholder-shown:not-focus:pr-8")}
        onChange={reporting(onValue)}
        onKeyDown={(event) => {
          onKeyDown?.(event);
          if (!shortcut || event.defaultPrevented || (event.key !== "Enter" && event.key !== "Escape")) return;
          // Hands the keyboard back to the page, keeping the search.
          event.preventDefault();
          event.currentTarget.blur();
        }}
        {...rest}
      />
      {shortcut && (
        <span className="pointer-events-none absolute right-2 hidden peer-[:placeholder-shown:not(:focus)]:flex">
          <ShortcutHint shortcut={shortcut} inline />
        </span>
      )}
    </div>
  );
}
