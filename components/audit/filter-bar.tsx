"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, type Ref, useRef } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { PERIODS } from "@/components/sessions/list/session-filters.ts";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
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
  const bind = (
    name: Exclude<keyof Filters, "from" | "to">,
  ): { hideLabel: true; value: string; onChange: (event: { target: { value: string } }) => void } => ({
    hideLabel: true,
    value: filters[name] ?? "",
    onChange: ({ target }) => onChange({ [name]: target.value || null }),
  });
  return (
    <search className="grid shrink-0 grid-cols-6 gap-2 border-b px-4 py-2 max-md:*:col-span-2 md:grid-cols-5">
      <WhoSelect ref={first} filters={filters} onChange={onChange} />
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

function WhoSelect({ filters, onChange, ref }: FilterBarProps & { ref: Ref<HTMLSelectElement> }): ReactNode {
  const { data: actors = [] } = useQuery(useTRPC().audit.actors.queryOptions(undefined, { refetchInterval: POLL_MS }));
  const keyOf = ({ actor_id, actor }: Pick<Filters, "actor_id" | "actor">): string =>
    actor_id || actor ? JSON.stringify({ actor_id, actor }) : "";
  const chosen = keyOf(filters);
  const isListed = chosen === "" || actors.some((one) => keyOf(filterFor(one)) === chosen);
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
                <option key={keyOf(filterFor(one))} value={keyOf(filterFor(one))}>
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
