"use client";

import { clsx } from "clsx";
import { ChevronDown, Search } from "lucide-react";
import { type ComponentProps, type ReactNode, useId, useImperativeHandle, useRef } from "react";
import { ariaShortcut, ShortcutHint } from "@/components/shortcuts/shortcut-hint.tsx";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";

// Below 16px, phones zoom in on a focused field.
const CONTROL =
  "w-full min-w-0 rounded-md border border-line-strong bg-surface text-[16px] text-ink placeholder:text-faint disabled:opacity-50 sm:text-sm";

type FieldProps<Tag extends "input" | "textarea" | "select"> = Omit<ComponentProps<Tag>, "className" | "style"> & {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
};

function Field(props: { label: string; hideLabel?: boolean; children: (id: string) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="relative min-w-0">
      <label htmlFor={id} className={props.hideLabel ? "sr-only" : "mb-1 block font-medium text-muted text-xs"}>
        {props.label}
      </label>
      {props.children(id)}
    </div>
  );
}

export function TextInput({ label, hideLabel, ...rest }: FieldProps<"input">): ReactNode {
  return (
    <Field label={label} hideLabel={hideLabel}>
      {(id) => <input id={id} autoComplete="off" className={clsx(CONTROL, "h-8 px-2.5")} {...rest} />}
    </Field>
  );
}

export function TextArea({ label, hideLabel, ...rest }: FieldProps<"textarea">): ReactNode {
  return (
    <Field label={label} hideLabel={hideLabel}>
      {(id) => <textarea id={id} rows={2} className={clsx(CONTROL, "block px-2.5 py-1.5")} {...rest} />}
    </Field>
  );
}

export function Select({ label, hideLabel, ...rest }: FieldProps<"select">): ReactNode {
  return (
    <Field label={label} hideLabel={hideLabel}>
      {(id) => (
        <>
          <select id={id} className={clsx(CONTROL, "h-8 appearance-none truncate pr-7 pl-2.5")} {...rest} />
          <ChevronDown aria-hidden className="pointer-events-none absolute right-2 bottom-2 size-4 text-faint" />
        </>
      )}
    </Field>
  );
}

type TickProps = Omit<FieldProps<"input">, "label" | "hideLabel"> & { label: ReactNode };

export function Checkbox({ label, ...rest }: TickProps): ReactNode {
  return (
    <label className="flex cursor-pointer items-start gap-2">
      <input type="checkbox" className="mt-0.5 size-4 shrink-0 accent-accent" {...rest} />
      <span className="wrap-anywhere min-w-0">{label}</span>
    </label>
  );
}

/** A radio button whose whole row can be clicked. */
export function Choice({ label, ...rest }: TickProps): ReactNode {
  return (
    <label className="flex cursor-pointer items-start gap-2.5 rounded-md border px-2.5 py-1.5 hover:bg-hover has-checked:border-accent has-checked:bg-accent-soft">
      <input type="radio" className="mt-0.5 size-4 shrink-0 accent-accent" {...rest} />
      <span className="wrap-anywhere min-w-0">{label}</span>
    </label>
  );
}

type SearchProps = FieldProps<"input"> & { shortcut?: string };

export function SearchInput({ label, hideLabel: _, shortcut, ref, onKeyDown, ...rest }: SearchProps): ReactNode {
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
        className={clsx(CONTROL, "peer h-8 pr-2 pl-8")}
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
