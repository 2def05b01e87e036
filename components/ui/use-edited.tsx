import { useQueryClient } from "@tanstack/react-query";
import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { problemOf } from "@/components/api/trpc.ts";
import { Notice } from "@/components/ui/notice.tsx";
import { changedFields, mergeEdits, type SettingFields } from "@/core/settings.ts";

interface Edited<Value> {
  /** What the server held when the form was filled from it. Send it with the change. */
  expected: Value;
  /** What to fill the fields with, afresh whenever `key` changes. */
  values: Value;
  key: number;
  /** Says what happened, after a save that was refused as stale. */
  notice: ReactNode;
  /** The error, unless `notice` speaks for it. */
  otherwise(error: unknown): unknown;
  onError(error: unknown, typed: Partial<Value>): Promise<void>;
  onSuccess(saved: Value): void;
}

/**
 * For a form that edits a setting which others may change too. `labels` names the fields that it shows, and `choices`
 * gives a field's values the words that the form has for them.
 */
export function useEdited<Value extends SettingFields>(
  opened: Value,
  labels: Record<keyof Value, string>,
  read: () => Promise<Value | undefined>,
  choices: Partial<Record<keyof Value, Record<string, string>>> = {},
): Edited<Value> {
  const queryClient = useQueryClient();
  const shown = (all: Value): Value =>
    Object.fromEntries(Object.keys(labels).map((field) => [field, all[field]])) as Value;
  const [form, setForm] = useState({ expected: shown(opened), values: shown(opened), key: 0, theirs: [] as string[] });
  const { expected, values, key, theirs } = form;
  const isStale = (error: unknown): boolean => problemOf(error)?.code === "stale_setting";

  async function onError(error: unknown, typed: Partial<Value>): Promise<void> {
    const now = isStale(error) ? await read().catch(() => undefined) : undefined;
    if (!now) return setForm({ ...form, theirs: [] });
    const changed = changedFields(expected, now);
    setForm({ expected: shown(now), values: mergeEdits(expected, typed, now), key: key + 1, theirs: changed });
    void queryClient.invalidateQueries();
  }

  const notice = theirs.length > 0 && (
    <Notice tone="warn" icon={History} role="alert">
      <p>Nothing was saved, because someone else changed this after you opened it. It now stands as follows.</p>
      <ul className="list-disc pl-4">
        {theirs.map((field) => (
          <li key={field}>
            {labels[field]}: <span className="font-medium">{inWords(expected[field], choices[field])}</span>
          </li>
        ))}
      </ul>
      <p>The form has your changes on top of theirs. Check it, and save again.</p>
    </Notice>
  );
  return {
    expected,
    values,
    key,
    notice,
    otherwise: (error) => (notice && isStale(error) ? null : error),
    onError,
    onSuccess: (saved) => setForm({ ...form, expected: shown(saved), theirs: [] }),
  };
}

function inWords(value: SettingFields[string], words?: Record<string, string>): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return (
    [value]
      .flat()
      .map((one) => words?.[String(one)] ?? one)
      .join(", ") || "none"
  );
}
