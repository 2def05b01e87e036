import { jsonEqual } from "../json/equal.ts";
import { getOwn, isContainer, isJsonObject, type Json } from "../json/json.ts";
import { childPointer, parentPointer, valueAt } from "../json/pointer.ts";
import { holdsMask } from "../masking/patterns.ts";
import type { Check } from "../protocol/reviews/case.ts";

export function copiesIn(list: Json | undefined, item: Json | undefined): number {
  return Array.isArray(list) ? list.filter((held) => jsonEqual(held, item)).length : 0;
}

/** What a check looks at. For an item that was removed, that is its list. */
export function pathChecked({ path, list }: Check): string {
  return list ? parentPointer(path) : path;
}

export function meets(result: Json, check: Check): boolean {
  const found = valueAt(result, pathChecked(check));
  if (!check.list) return fits(check.expected, found);
  return Array.isArray(found) && found.length === check.list.length && copiesIn(found, check.was) <= check.list.copies;
}

/** Equality, in which anything may stand where the expected value is masked. */
function fits(expected: Json | undefined, found: Json | undefined): boolean {
  if (isMasked(expected)) return true;
  if (Array.isArray(expected) && Array.isArray(found))
    return expected.length === found.length && expected.every((item, index) => fits(item, found[index]));
  if (!isJsonObject(expected) || !isJsonObject(found)) return jsonEqual(expected, found);
  const [wanted, given] = [Object.keys(expected), Object.keys(found)];
  return (
    wanted.length === given.length && wanted.every((key) => holdsMask(key) || fits(expected[key], getOwn(found, key)))
  );
}

export function isMasked(value: unknown): value is string {
  return typeof value === "string" && holdsMask(value);
}

/** Whether nothing of what the person entered can be seen. */
export function isHidden({ path, expected }: Check): boolean {
  const isAllMasks = (value: Json | undefined): boolean => {
    const inner = isContainer(value) ? Object.values(value) : [];
    return isMasked(value) || (inner.length > 0 && inner.every(isAllMasks));
  };
  return holdsMask(path) || isAllMasks(expected);
}

/** Each masked text in a value, with its path. */
export function masksIn(value: Json | undefined, path = ""): { path: string; mask: string }[] {
  if (isMasked(value)) return [{ path, mask: value }];
  return isContainer(value)
    ? Object.entries(value).flatMap(([key, item]) => masksIn(item, childPointer(path, key)))
    : [];
}
