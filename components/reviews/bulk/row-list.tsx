import { Plus, X } from "lucide-react";
import { type ReactNode, useId, useMemo, useState } from "react";
import { type FixRow, newRow, type RowKind, type ValueType, withRow } from "@/components/fixes/rows.ts";
import { CONVERSION_WORDS, fieldOf } from "@/components/fixes/words.ts";
import { Button } from "@/components/ui/button.tsx";
import { Select, TextArea, TextInput } from "@/components/ui/fields.tsx";
import { isJsonObject, type Json } from "@/core/json/json.ts";
import { childPointer } from "@/core/json/pointer.ts";
import { CONVERSIONS } from "@/core/protocol/reviews/repair.ts";

const LABELS: Record<RowKind, string> = {
  add: "Set",
  replace: "Replace",
  restore: "Restore",
  copy: "Copy",
  move: "Move",
  remove: "Remove",
  convert: "Convert",
  test: "Only if",
  patch: "JSON Patch",
};
const OFFERED: RowKind[] = ["add", "restore", "copy", "move", "remove", "convert", "test", "patch"];
const VALUE_TYPES: Record<ValueType, string> = { text: "text", number: "number", boolean: "true/false", json: "JSON" };
const MOST_FIELDS = 200;

function pathsIn(root: Json): string[] {
  const found = [{ path: "", value: root }];
  for (const { path, value } of found) {
    if (!isJsonObject(value)) continue;
    for (const [key, child] of Object.entries(value).slice(0, Math.max(0, MOST_FIELDS - found.length)))
      found.push({ path: childPointer(path, key), value: child });
  }
  return found.slice(1).map(({ path }) => path);
}

interface RowListProps {
  label: string;
  rows: FixRow[];
  onChange: (rows: FixRow[]) => void;
  /** One session's value, whose fields are offered. */
  example: Json;
  /** Pointers to the fields at fault. A new row starts on the first. */
  faults: string[];
  canRestore: boolean;
}

export function RowList({ label, rows, onChange, example, faults, canRestore }: RowListProps): ReactNode {
  const listId = useId();
  const paths = useMemo(() => pathsIn(example), [example]);
  const [addedId, setAddedId] = useState<number>();
  function add(kind: RowKind): void {
    const row = newRow(kind, { field: kind === "test" ? "" : fieldOf(faults[0] ?? "") });
    setAddedId(row.id);
    onChange(withRow(rows, row));
  }
  return (
    <fieldset className="min-w-0 space-y-1.5">
      <legend className="font-medium text-muted text-xs">{label}</legend>
      {rows.map((row) => (
        <RowFields
          key={row.id}
          row={row}
          listId={listId}
          isNew={row.id === addedId}
          onChange={(change) => onChange(rows.map((each) => (each === row ? { ...row, ...change } : each)))}
          onRemove={() => onChange(rows.filter((each) => each !== row))}
        />
      ))}
      <div className="flex flex-wrap gap-x-0.5">
        {OFFERED.filter((kind) => canRestore || kind !== "restore").map((kind) => (
          <Button key={kind} variant="ghost" size="sm" icon={Plus} onClick={() => add(kind)}>
            {LABELS[kind]}
          </Button>
        ))}
      </div>
      <datalist id={listId}>
        {[...new Set([...faults, ...paths])].map((path) => (
          <option key={path} value={fieldOf(path)} />
        ))}
      </datalist>
    </fieldset>
  );
}

interface RowFieldsProps {
  row: FixRow;
  listId: string;
  isNew: boolean;
  onChange: (change: Partial<FixRow>) => void;
  onRemove: () => void;
}

function RowFields({ row, listId, isNew, onChange, onRemove }: RowFieldsProps): ReactNode {
  const { kind } = row;
  const hasSource = kind === "copy" || kind === "move";
  const hasValue = kind === "add" || kind === "replace" || kind === "test";
  const startsOnValue = hasValue && row.field !== "";
  const field = (key: "field" | "from", label: string, isFirst: boolean): ReactNode => (
    <div className="min-w-24 flex-1">
      <TextInput
        label={label}
        hideLabel
        placeholder="field"
        list={listId}
        spellCheck={false}
        autoCapitalize="off"
        autoFocus={isNew && isFirst}
        value={row[key]}
        onValue={(typed) => onChange({ [key]: typed })}
      />
    </div>
  );
  const text = { hideLabel: true, value: row.text, onValue: (typed: string) => onChange({ text: typed }) };
  return (
    <fieldset aria-label={LABELS[kind]} className="flex min-w-0 items-start gap-1.5 rounded-lg bg-sunken p-1.5 pl-2.5">
      <span className="w-14 shrink-0 pt-1.5 font-medium">{LABELS[kind]}</span>
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-1.5 text-muted">
        {hasSource && <>{field("from", "From field", true)} to</>}
        {kind === "patch" ? (
          <div className="flex-1 font-mono">
            <TextArea
              label="JSON Patch"
              rows={4}
              spellCheck={false}
              autoFocus={isNew}
              placeholder='[{"op": "add", "path": "/tags/-", "value": "repaired"}]'
              {...text}
            />
          </div>
        ) : (
          field("field", "Field", !hasSource && !startsOnValue)
        )}
        {kind === "restore" && "to its last value"}
        {kind === "convert" && (
          <>
            to
            <Select
              label="Type"
              hideLabel
              options={CONVERSIONS}
              labelOf={(to) => CONVERSION_WORDS[to]}
              value={row.to}
              onValue={(to) => onChange({ to })}
            />
          </>
        )}
        {hasValue && (
          <>
            {kind === "test" ? "is" : "to"}
            <div className="min-w-20 flex-1">
              {row.type === "boolean" ? (
                <Select label="Value" options={["true", "false"]} {...text} value={String(row.text !== "false")} />
              ) : (
                <TextInput label="Value" placeholder="value" autoFocus={isNew && startsOnValue} {...text} />
              )}
            </div>
            <Select
              label="Type"
              hideLabel
              options={Object.keys(VALUE_TYPES) as ValueType[]}
              labelOf={(type) => VALUE_TYPES[type]}
              value={row.type}
              onValue={(type) => onChange({ type })}
            />
          </>
        )}
      </div>
      <Button variant="ghost" icon={X} aria-label="Delete this row" onClick={onRemove} />
    </fieldset>
  );
}
