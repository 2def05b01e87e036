import { useQuery } from "@tanstack/react-query";
import { type ReactNode, type Ref, useRef } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { PERIOD_NAMES, PERIODS } from "@/components/sessions/list/session-filters.ts";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import type { Bound } from "@/components/ui/fields.tsx";
import { Select, TextInput } from "@/components/ui/fields.tsx";
import { AUDIT_ACTIONS } from "@/core/protocol/admin/audit.ts";
import { ACTOR_KINDS, actionWords, type Filters, filterFor, POLL_MS } from "./filters.ts";

interface FilterBarProps {
  filters: Filters;
  onChange: (part: Partial<Filters>) => void;
}

export function FilterBar({ filters, onChange }: FilterBarProps): ReactNode {
  const first = useRef<HTMLSelectElement>(null);
  useShortcut({ shortcut: "/", description: "Filter the log" }, () => first.current?.focus());
  const bind = (name: Exclude<keyof Filters, "from" | "to">): Bound => ({
    hideLabel: true,
    value: filters[name] ?? "",
    onValue: (value) => onChange({ [name]: value || null }),
  });
  return (
    <search className="grid shrink-0 grid-cols-6 gap-2 border-b px-4 py-2 max-md:*:col-span-2 md:grid-cols-5">
      <WhoSelect ref={first} filters={filters} onChange={onChange} />
      <TextInput label="Session" placeholder="Session id" maxLength={200} {...bind("session")} />
      <TextInput label="Pipeline" placeholder="Pipeline" maxLength={200} {...bind("pipeline")} />
      <div className="max-md:col-span-3!">
        <Select label="Action" blank="Any action" options={AUDIT_ACTIONS} labelOf={actionWords} {...bind("action")} />
      </div>
      <div className="max-md:col-span-3!">
        <Select
          label="Time"
          blank="Any time"
          options={[...PERIOD_NAMES, "dates"]}
          labelOf={(time) => (time === "dates" ? "Between dates" : PERIODS[time].label)}
          {...bind("time")}
        />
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

function WhoSelect({ filters, onChange, ref }: FilterBarProps & { ref: Ref<HTMLSelectElement> }): ReactNode {
  const { data: actors = [] } = useQuery(useTRPC().audit.actors.queryOptions(undefined, { refetchInterval: POLL_MS }));
  const optionOf = ({ actor_id, actor }: Pick<Filters, "actor_id" | "actor">): string =>
    actor_id || actor ? JSON.stringify({ actor_id, actor }) : "";
  const chosen = optionOf(filters);
  const isListed = chosen === "" || actors.some((one) => optionOf(filterFor(one)) === chosen);
  return (
    <Select
      ref={ref}
      label="Who"
      hideLabel
      value={chosen}
      onChange={({ target }) => onChange(target.value ? JSON.parse(target.value) : { actor_id: null, actor: null })}
    >
      <option value="">Anyone</option>
      {!isListed && <option value={chosen}>{filters.actor ?? filters.actor_id}</option>}
      {Object.entries(ACTOR_KINDS).map(([kind, words]) => {
        const ofKind = actors.filter(({ actor_kind }) => actor_kind === kind);
        return (
          ofKind.length > 0 && (
            <optgroup key={kind} label={words.many}>
              {ofKind.map((one) => (
                <option key={optionOf(filterFor(one))} value={optionOf(filterFor(one))}>
                  {one.actor_name} ({words.one})
                </option>
              ))}
            </optgroup>
          )
        );
      })}
    </Select>
  );
}
