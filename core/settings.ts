import { Refusal } from "./refusal.ts";

type Field = string | number | boolean | null | string[] | undefined;

/** What a form edits. Its lists are sets. */
export type SettingFields = Record<string, Field>;

function isSame(a: Field, b: Field): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.every((item) => b.includes(item)) && b.every((item) => a.includes(item));
}

/** Those of `expected` that no longer hold. One that was shown masked cannot be compared. */
export function changedFields(expected: SettingFields, now: SettingFields): string[] {
  const isKnown = (value: Field): boolean => value !== undefined && !String(value).includes("[masked");
  return Object.keys(expected).filter((field) => isKnown(expected[field]) && !isSame(expected[field], now[field]));
}

/** A field that already has its new value is no conflict, so a request whose answer was lost can be sent again. */
export function refuseIfChanged(expected: SettingFields | undefined, now: SettingFields, wanted: SettingFields): void {
  const changed = changedFields(expected ?? {}, now).filter((field) => !isSame(wanted[field], now[field]));
  if (changed.length === 0) return;
  const errors = changed.map((field) => ({ path: `/expected/${field}`, message: "no longer holds" }));
  const detail = "Someone else has changed this since it was read, so nothing was saved. Read it again first.";
  throw new Refusal("stale_setting", detail, { errors });
}

/** Applies what one person changed in `opened` to what another has made of it. */
export function mergeEdits<Value extends SettingFields>(opened: Value, mine: Partial<Value>, theirs: Value): Value {
  const merged = Object.entries(opened).map(([field, old]) => {
    const [own, other] = [mine[field], theirs[field]];
    if (own === undefined || isSame(own, old)) return [field, other];
    if (!Array.isArray(old) || !Array.isArray(own) || !Array.isArray(other)) return [field, own];
    const kept = other.filter((item) => own.includes(item) || !old.includes(item));
    return [field, [...new Set([...kept, ...own.filter((item) => !old.includes(item))])]];
  });
  return Object.fromEntries(merged);
}
