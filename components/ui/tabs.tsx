"use client";

import { clsx } from "clsx";
import type { KeyboardEvent, ReactNode } from "react";

interface TabsProps<Value extends string> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  items: readonly { value: Value; label: ReactNode }[];
}

/** The strip alone: the caller draws what the chosen tab shows. */
export function Tabs<Value extends string>({ label, value, onChange, items }: TabsProps<Value>): ReactNode {
  function move(event: KeyboardEvent<HTMLElement>): void {
    const current = items.findIndex((item) => item.value === value);
    const target = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = (target + items.length) % items.length;
    onChange(items[index]?.value ?? value);
    event.currentTarget.querySelectorAll("button")[index]?.focus();
  }
  return (
    <div role="tablist" aria-label={label} onKeyDown={move} className="inline-flex shrink-0 rounded-md bg-hover p-0.5">
      {items.map((item) => (
        <button
          key={item.value}
          type="button"
          role="tab"
          aria-selected={item.value === value}
          tabIndex={item.value === value ? 0 : -1}
          onClick={() => onChange(item.value)}
          className={clsx(
            "inline-flex h-6 items-center gap-1.5 whitespace-nowrap rounded px-2.5 font-medium text-xs",
            item.value === value ? "bg-surface text-ink shadow-xs" : "text-muted hover:text-ink",
          )}
        >
          {item.label}
        </button>
      ))}
    </div>
  );
}
