import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";

interface TabsProps<Value extends string> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  items: readonly { value: Value; label: ReactNode }[];
}

/** The strip alone: the caller draws what the chosen tab shows. */
export function Tabs<Value extends string>({ label, value, onChange, items }: TabsProps<Value>): ReactNode {
  return (
    <Radix.Root asChild value={value} onValueChange={(next) => onChange(next as Value)}>
      <Radix.List aria-label={label} className="inline-flex shrink-0 rounded-md bg-hover p-0.5">
        {items.map((item) => (
          <Radix.Trigger
            key={item.value}
            value={item.value}
            aria-controls={undefined}
            // The browser's own focusing then chooses the tab, after an editor has handed over its text on losing the focus.
            onMouseDownCapture={(event) => event.stopPropagation()}
            onClick={() => item.value !== value && onChange(item.value)}
            className="inline-flex h-6 items-center gap-1.5 whitespace-nowrap rounded px-2.5 font-medium text-muted text-xs hover:text-ink aria-selected:bg-surface aria-selected:text-ink aria-selected:shadow-xs"
          >
            {item.label}
          </Radix.Trigger>
        ))}
      </Radix.List>
    </Radix.Root>
  );
}
