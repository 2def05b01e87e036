"use client";

import { type ReactNode, useRef } from "react";
import { PERIODS } from "@/components/sessions/list/session-filters.ts";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import { Select, TextInput } from "@/components/ui/fields.tsx";
import { AUDIT_ACTIONS } from "@/core/protocol/admin/audit.ts";
import { actionWords, type Filters } from "./filters.ts";

interface FilterBarProps {
  filters: Filters;
  onChange: (part: Partial<Filters>) => void;
}

export function FilterBar({ filters, onChange }: FilterBarProps): ReactNode {
  const first = useRef<HTMLInputElement>(null);
  useShortcut({ shortcut: "/", description: "Filter the log" }, () => first.current?.select());
  const bind = (
    name: Exclude<keyof Filters, "from" | "to">,
  ): { hideLabel: true; value: string; onChange: (event: { target: { value: string } }) => void } => ({
    hideLabel: true,
    value: filters[name] ?? "",
    onChange: ({ target }) => onChange({ [name]: target.value || null }),
  });
  return (
    <search className="grid shrink-0 grid-cols-6 gap-2 border-b px-4 py-2 max-md:*:col-span-2 md:grid-cols-5">
      <TextInput ref={first} label="Who" placeholder="Who" maxLength={400} {...bind("actor")} />
      <TextInput label="Session" placeholder="Session id" maxLength={200} {...bind("session")} />
      <TextInput label="Pipeline" placeholder="Pipeline" maxLength={200} {...bind("pipeline")} />
      <div className="max-md:col-span-3!">
        <Select label="Action" {...bind("action")}>
          <option value="">Any action</option>
          {AUDIT_ACTIONS.map((action) => (
            <option key={action} value={action}>
              {actionWords(action)}
            </option>
          ))}
        </Select>
      </div>
      <div className="max-md:col-span-3!">
        <Select label="Time" {...bind("time")}>
          <option value="">Any time</option>
          {Object.entries(PERIODS).map(([period, { label }]) => (
            <option key={period} value={period}>
              {label}
            </option>
          ))}
          <option value="dates">Between dates</option>
        </Select>
      </div>
      {filters.time === "dates" &&
        (["from", "to"] as const).map((end) => (
          <div key={end} className="max-md:col-span-3! md:nth-last-2:col-start-4">
            <TextInput
              type="date"
              label={end === "from" ? "First day" : "Last day"}
              max="9999-01-01"
              defaultValue={filters[end]?.toISOString().slice(0, 10)}
              onChange={({ target }) => onChange({ [end]: target.valueAsDate })}
            />
          </div>
        ))}
    </search>
  );
}
