"use client";

import { Plus, X } from "lucide-react";
import { type ReactNode, useId, useMemo, useState } from "react";
import { fieldOf, newStep, type Step, type StepKind, type ValueType, withStep } from "@/components/fixes/rows.ts";
import { CONVERSION_WORDS } from "@/components/fixes/words.ts";
import { Button } from "@/components/ui/button.tsx";
import { Select, TextArea, TextInput } from "@/components/ui/fields.tsx";
import { isJsonObject, type Json } from "@/core/json/json.ts";
import { childPointer } from "@/core/json/pointer.ts";
import { CONVERSIONS } from "@/core/protocol/reviews/repair.ts";

const LABELS: Record<StepKind, string> = {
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
const OFFERED: StepKind[] = ["add", "restore", "copy", "move", "remove", "convert", "test", "patch"];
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

interface StepListProps {
  label: string;
  steps: Step[];
  onChange: (steps: Step[]) => void;
  /** One session's value, whose fields are offered. */
  example: Json;
  /** Pointers to the fields at fault. A new row starts on the first. */
  faults: string[];
  canRestore: boolean;
}

export function StepList({ label, steps, onChange, example, faults, canRestore }: StepListProps): ReactNode {
  const listId = useId();
  const paths = useMemo(() => pathsIn(example), [example]);
  const [addedId, setAddedId] = useState<number>();
  function add(kind: StepKind): void {
    const step = newStep(kind, { field: kind === "test" ? "" : fieldOf(faults[0] ?? "") });
    setAddedId(step.id);
    onChange(withStep(steps, step));
  }
  return (
    <fieldset className="min-w-0 space-y-1.5">
      <legend className="font-medium text-muted text-xs">{label}</legend>
      {steps.map((step) => (
        <StepRow
          key={step.id}
          step={step}
          listId={listId}
          isNew={step.id === addedId}
          onChange={(change) => onChange(steps.map((each) => (each === step ? { ...step, ...change } : each)))}
          onRemove={() => onChange(steps.filter((each) => each !== step))}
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

interface StepRowProps {
  step: Step;
  listId: string;
  isNew: boolean;
  onChange: (change: Partial<Step>) => void;
  onRemove: () => void;
}

function StepRow({ step, listId, isNew, onChange, onRemove }: StepRowProps): ReactNode {
  const { kind } = step;
  const hasSource = kind === "copy" || kind === "move";
  const hasValue = kind === "add" || kind === "replace" || kind === "test";
  const startsOnValue = hasValue && step.field !== "";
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
        value={step[key]}
        onChange={({ target }) => onChange({ [key]: target.value })}
      />
    </div>
  );
  const text = {
    hideLabel: true,
    value: step.text,
    onChange: ({ target }: { target: { value: string } }) => onChange({ text: target.value }),
  };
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
              value={step.to}
              onChange={({ target }) => onChange({ to: target.value as Step["to"] })}
            >
              {CONVERSIONS.map((to) => (
                <option key={to} value={to}>
                  {CONVERSION_WORDS[to]}
                </option>
              ))}
            </Select>
          </>
        )}
        {hasValue && (
          <>
            {kind === "test" ? "is" : "to"}
            <div className="min-w-20 flex-1">
              {step.type === "boolean" ? (
                <Select label="Value" {...text} value={String(step.text !== "false")}>
                  <option>true</option>
                  <option>false</option>
                </Select>
              ) : (
                <TextInput label="Value" placeholder="value" autoFocus={isNew && startsOnValue} {...text} />
              )}
            </div>
            <Select
              label="Type"
              hideLabel
              value={step.type}
              onChange={({ target }) => onChange({ type: target.value as ValueType })}
            >
              {Object.entries(VALUE_TYPES).map(([type, words]) => (
                <option key={type} value={type}>
                  {words}
                </option>
              ))}
            </Select>
          </>
        )}
      </div>
      <Button variant="ghost" icon={X} aria-label="Delete this row" onClick={onRemove} />
    </fieldset>
  );
}
