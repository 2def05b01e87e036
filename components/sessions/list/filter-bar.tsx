"use client";

import { clsx } from "clsx";
import { ListFilter } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button.tsx";
import { SearchInput, Select, TextInput } from "@/components/ui/fields.tsx";
import { SESSION_STATUS_LOOKS } from "@/components/ui/status.tsx";
import { SESSION_STATUSES } from "@/core/protocol/session.ts";
import { PipelineFilter } from "./pipeline-filter.tsx";
import { PERIODS, type SessionFilters } from "./session-filters.ts";

interface FilterBarProps {
  filters: SessionFilters;
  onChange: (part: Partial<SessionFilters>) => void;
}

export function FilterBar({ filters, onChange }: FilterBarProps): ReactNode {
  const { q: _, ...narrowing } = filters;
  const [unfolded, setUnfolded] = useState(Object.values(narrowing).some(Boolean));
  const bind = (
    name: keyof SessionFilters,
  ): { value: string; onChange: (event: { target: { value: string } }) => void } => ({
    value: filters[name] ?? "",
    onChange: (event) => onChange({ [name]: event.target.value || null }),
  });
  return (
    <search className="flex shrink-0 flex-wrap gap-2 border-b px-4 py-2">
      <h1 className="sr-only">Sessions</h1>
      <SearchInput
        label="Search sessions"
        placeholder="Search ids, external ids, users and payloads"
        shortcut="/"
        {...bind("q")}
      />
      <div className="lg:hidden">
        <Button
          icon={ListFilter}
          aria-label="Filters"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        />
      </div>
      <div
        className={clsx("w-full grid-cols-2 gap-2 sm:grid-cols-5 lg:grid lg:w-[44rem]", unfolded ? "grid" : "hidden")}
      >
        <Select label="Status" hideLabel {...bind("status")}>
          <option value="">Any status</option>
          {SESSION_STATUSES.map((status) => (
            <option key={status} value={status}>
              {SESSION_STATUS_LOOKS[status].label}
            </option>
          ))}
        </Select>
        <Select label="Started" hideLabel {...bind("started")}>
          <option value="">Any time</option>
          {Object.entries(PERIODS).map(([period, { label }]) => (
            <option key={period} value={period}>
              {label}
            </option>
          ))}
        </Select>
        <PipelineFilter filters={filters} onChange={onChange} />
        <TextInput label="User" hideLabel placeholder="User" maxLength={500} {...bind("user")} />
      </div>
    </search>
  );
}
