import { clsx } from "clsx";
import { ListFilter } from "lucide-react";
import { type ReactNode, useState } from "react";
import { PERIOD_NAMES } from "@/components/sessions/list/session-filters.ts";
import { Button } from "@/components/ui/button.tsx";
import { type Bound, SearchInput, Select, TextInput } from "@/components/ui/fields.tsx";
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
  const bind = (name: keyof SessionFilters): Bound => ({
    hideLabel: true,
    value: filters[name] ?? "",
    onValue: (value) => onChange({ [name]: value || null }),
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
        <Select
          label="Status"
          blank="Any status"
          options={SESSION_STATUSES}
          labelOf={(status) => SESSION_STATUS_LOOKS[status].label}
          {...bind("status")}
        />
        <Select
          label="Started"
          blank="Any time"
          options={PERIOD_NAMES}
          labelOf={(one) => PERIODS[one].label}
          {...bind("started")}
        />
        <PipelineFilter filters={filters} onChange={onChange} />
        <TextInput label="User" placeholder="User" maxLength={500} {...bind("user")} />
      </div>
    </search>
  );
}
