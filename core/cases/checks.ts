import { jsonEqual } from "../json/equal.ts";
import { getOwn, isContainer, isJsonObject, type Json } from "../json/json.ts";
import { childPointer, parentPointer, valueAt } from "../json/pointer.ts";
import { isMask, splitAtMasks } from "../masking/patterns.ts";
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

/** Equality, in which anything may stand where the expected value has a mask. */
function fits(expected: Json | undefined, found: Json | undefined): boolean {
  if (isMasked(expected)) return true;
  if (typeof expected === "string" && typeof found === "string") return fitsText(expected, found);
  if (Array.isArray(expected) && Array.isArray(found))
    return expected.length === found.length && expected.every((item, index) => fits(item, found[index]));
  if (!isJsonObject(expected) || !isJsonObject(found)) return jsonEqual(expected, found);
  const [wanted, given] = [Object.keys(expected), Object.keys(found)];
  const isMet = (key: string): boolean => masksIn(key).length > 0 || fits(expected[key], getOwn(found, key));
  return wanted.length === given.length && wanted.every(isMet);
}

function fitsText(expected: string, found: string): boolean {
  const [first = "", ...rest] = splitAtMasks(expected).filter((_, place) => place % 2 === 0);
  const last = rest.pop();
  if (last === undefined) return expected === found;
  let at = first.length;
  for (const seen of rest) {
    const index = found.indexOf(seen, at);
    if (index < 0) return false;
    at = index + seen.length;
  }
  return found.startsWith(first) && found.slice(at).endsWith(last);
}

/** Whether a value is masked as a whole. */
export function isMasked(value: unknown): value is string {
  return typeof value === "string" && isMask(value);
}

/** Whether masks hide all that the person entered, or all that tells it from the wrong value. */
export function isHidden({ path, was, expected, list }: Check): boolean {
  const isAllMasks = (value: Json | undefined): boolean => {
    const inner = isContainer(value) ? Object.values(value) : [];
    return isMasked(value) || (inner.length > 0 && inner.every(isAllMasks));
  };
  return (
    masksIn(path).length > 0 || isAllMasks(expected) || (!list && masksIn(expected).length > 0 && fits(expected, was))
  );
}

/** Each mask in a value, with the path of the text that holds it. */
export function masksIn(value: Json | undefined, path = ""): { path: string; mask: string }[] {
  if (typeof value === "string") return splitAtMasks(value).flatMap((mask, place) => (place % 2 ? { path, mask } : []));
  return isContainer(value)
    ? Object.entries(value).flatMap(([key, item]) => masksIn(item, childPointer(path, key)))
    : [];
}
