import { shorten } from "../json/describe.ts";
import { isContainer, isJsonNumber, isJsonObject, type Json } from "../json/json.ts";
import { measure } from "../json/measure.ts";
import { arrayIndex, parsePointer } from "../json/pointer.ts";
import { isTypeTag, untyped } from "../json/typed.ts";
import type { Card, CardField } from "../protocol/reviews/card.ts";

const MOST_KEPT_FIELDS = 20;
const MOST_KEPT_BYTES = 300;
const MOST_PREVIEWED = 4;
/** A number that comes after more characters than this would be cut off in a narrow row. */
const NARROW_ROW = 18;

/** `orderId` and `order_id` as people write them: `Order id`. */
export function inWords(tokens: string[]): string {
  const words = tokens
    .filter((token) => !isTypeTag(token))
    .map((token) => {
      const index = arrayIndex(token);
      const spaced = token.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/[_\s-]+/g, " ");
      return index === undefined ? spaced.replace(/\p{Lu}(?=\p{Ll})/gu, (letter) => letter.toLowerCase()) : index + 1;
    });
  const text = shorten(words.join(" ").trim(), 80) || "Details";
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For each path its schema's title or its last key, or all of its keys where that would not tell it from the others. */
export function labelsFor(paths: string[], titles: (string | undefined)[] = []): string[] {
  const keys = paths.map((path) => parsePointer(path).filter((token) => !isTypeTag(token)));
  const shortest = keys.map((tokens) => (arrayIndex(tokens.at(-1) ?? "") === undefined ? 1 : 2));
  const brief = keys.map((tokens, place) => titles[place] ?? inWords(tokens.slice(-(shortest[place] ?? 1))));
  const counts = new Map<string, number>();
  for (const label of brief) counts.set(label, (counts.get(label) ?? 0) + 1);
  return brief.map((label, place) => (counts.get(label) === 1 ? label : inWords(keys[place] ?? [])));
}

/** A value without braces or quotes, cut to about `most` characters. */
export function inOneLine(typed: Json, most: number): string {
  const value = untyped(typed);
  if (value === null) return "empty";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value) && (value.length === 0 || value.some((item) => isContainer(untyped(item)))))
    return `${value.length} ${value.length === 1 ? "item" : "items"}`;
  if (Array.isArray(value))
    return shorten(
      value
        .slice(0, most)
        .map((item) => inOneLine(item, most))
        .join(", "),
      most,
    );
  if (!isJsonObject(value))
    return shorten(
      String(value)
        .slice(0, most * 4)
        .replace(/\s+/g, " ")
        .trim(),
      most,
    );
  const fields = Object.entries(value).slice(0, 10);
  return shorten(fields.map(([key, inner]) => `${inWords([key])} ${inOneLine(inner, most)}`).join(", "), most);
}

function briefValue(value: Json): Json {
  return measure(value).bytes > MOST_KEPT_BYTES ? inOneLine(value, MOST_KEPT_BYTES) : value;
}

/** A card that is small enough for a row of the queue. Mask it first, or a secret may be cut where no mask finds it. */
export function briefCard({ title, source, fields }: Card): Card {
  const kept = fields.slice(0, MOST_KEPT_FIELDS).map(({ label, path, value, before, missing }) => ({
    label,
    path,
    value: briefValue(value),
    editable: false,
    missing,
    before: before === undefined ? undefined : briefValue(before),
  }));
  return { title, source, fields: kept };
}

/** The first values, and a number among them if there is one: an amount most often tells one approval from the next. */
export function previewOf({ fields }: Card): string {
  const say = ({ label, value, missing }: CardField): string =>
    `${label} ${missing ? "missing" : inOneLine(value, 60)}`;
  const first = fields.slice(0, MOST_PREVIEWED);
  const amount = fields.find(({ value }) => isJsonNumber(untyped(value)));
  const isInSight =
    !amount || (first.includes(amount) && first.slice(0, first.indexOf(amount)).map(say).join().length <= NARROW_ROW);
  const shown = isInSight ? first : [amount, ...first.filter((field) => field !== amount)];
  return shown.slice(0, MOST_PREVIEWED).map(say).join(" · ");
}

/** A reason such as `/body matches guarantee`, with its pointer as a label. */
export function withoutPointers(reason: string): string {
  return reason.replace(/(?<=^|\(|; )(?:\/[\w-]+)+(?= )/g, (path) => labelsFor([path]).join());
}
