import { type ReactNode, useId } from "react";
import { FoldedText } from "@/components/json/folded-text.tsx";
import { holdsText, type Settlement, type Settlements } from "@/components/reviews/decide/settlement.ts";
import { Button } from "@/components/ui/button.tsx";
import { Choice, TextArea } from "@/components/ui/fields.tsx";
import { fieldName } from "@/core/json/field-name.ts";
import type { Json } from "@/core/json/json.ts";
import { stringifyJson } from "@/core/json/text.ts";
import type { Conflict } from "@/core/protocol/reviews/review.ts";

const SIDES = "grid grid-cols-[repeat(auto-fit,minmax(9rem,1fr))] gap-2";

interface ConflictListProps {
  conflicts: Conflict[];
  /** Absent once the review is decided. */
  onKeep?: (settlements: Settlements) => void;
}

export function ConflictList({ conflicts, onKeep }: ConflictListProps): ReactNode {
  return (
    <div className="space-y-3">
      {conflicts.map(({ path, values }) => (
        <fieldset key={path} className="min-w-0">
          <Legend path={path} />
          <div className={SIDES}>
            {values.map(({ agent, value }) => (
              <div key={agent} className="min-w-0 rounded-lg border">
                <div className="flex h-9 items-center justify-between gap-2 border-b pr-1 pl-2.5">
                  <span className="truncate font-medium">{agent}</span>
                  {onKeep && (
                    <Button
                      needs="decide"
                      size="sm"
                      aria-label={`Keep the value from ${agent}`}
                      onClick={() => onKeep({ [path]: { agent } })}
                    >
                      Keep
                    </Button>
                  )}
                </div>
                <SideValue value={value} />
              </div>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}

interface ConflictPickerProps {
  conflict: Conflict;
  settlement: Settlement | undefined;
  onChange: (settlement: Settlement) => void;
}

export function ConflictPicker({ conflict, settlement, onChange }: ConflictPickerProps): ReactNode {
  const group = useId();
  const { path, values } = conflict;
  const picked = settlement && "agent" in settlement ? settlement.agent : undefined;
  const typed = settlement && "text" in settlement ? settlement.text : undefined;
  const isText = holdsText(conflict);
  function startTyping(): void {
    const { value = isText ? "" : null } = values.find(({ agent }) => agent === picked) ?? values[0] ?? {};
    onChange({ text: isText ? String(value) : stringifyJson(value, 2) });
  }
  return (
    <fieldset className="min-w-0 space-y-2">
      <Legend path={path} />
      <div className={SIDES}>
        {values.map(({ agent, value }) => (
          <div key={agent} className="min-w-0 rounded-md bg-sunken">
            <Choice
              name={group}
              label={<span className="font-medium">{agent}</span>}
              data-autofocus={(picked ?? values[0]?.agent) === agent || undefined}
              checked={picked === agent}
              onChange={() => onChange({ agent })}
            />
            <SideValue value={value} />
          </div>
        ))}
      </div>
      <Choice name={group} label="Another value" checked={typed !== undefined} onChange={startTyping} />
      {typed !== undefined && (
        <TextArea
          label={isText ? "Your value" : "Your value, as JSON"}
          rows={Math.min(10, typed.split("\n").length + 1)}
          spellCheck={isText}
          value={typed}
          onValue={(typed) => onChange({ text: typed })}
        />
      )}
    </fieldset>
  );
}

function Legend({ path }: { path: string }): ReactNode {
  return <legend className="wrap-anywhere mb-1.5 font-medium font-mono text-xs">{fieldName(path)}</legend>;
}

function SideValue({ value }: { value: Json | undefined }): ReactNode {
  if (value === undefined) return <p className="px-2.5 py-2 text-muted text-xs italic">Removes it</p>;
  return (
    <div className="px-2.5 py-2 font-mono text-xs">
      <FoldedText text={stringifyJson(value, 2)} limit={400} />
    </div>
  );
}
