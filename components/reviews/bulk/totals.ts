import { isJsonNumber } from "../../../core/json/json.ts";
import { sumOf } from "../../../core/json/number.ts";
import type { Card, CardField } from "../../../core/protocol/reviews/card.ts";

/** What one field comes to over many cards. */
export interface Total {
  path: string;
  label: string;
  /** One for each currency or unit that the cards name. `unit` is empty where they name none. */
  sums: { unit: string; sum: string }[];
  /** The values that are in no sum, counted by the reason, such as "masked". */
  leftOut: [reason: string, count: number][];
}

// Numbers that name a thing or a moment, or that are a share of something, mean nothing when added.
const NO_QUANTITY =
  /(^| )(ids?|uuid|no|nr|num|number|code|key|ref|reference|sku|index|version|order|invoice|ticket|account|customer|user|iban|zip|postcode|phone|pin|port|year|month|day|date|time|timestamp|at|age|percent|percentage|rate|ratio|score|confidence|priority|status|lat|latitude|lng|lon|longitude)$/;
const UNIT = /(^| )(currency|currency code|ccy|unit)$/;

function wordsOf(text: string): string {
  return text
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .toLowerCase();
}

const isMasked = ({ value }: CardField): boolean => typeof value === "string" && value.includes("[masked");
const groupOf = ({ path }: CardField): string => path.slice(0, path.lastIndexOf("/") + 1);
const isNamed = (pattern: RegExp, { path, label }: CardField): boolean =>
  pattern.test(wordsOf(path)) || pattern.test(wordsOf(label));

/** The currency or unit that stands nearest to a field. Undefined where it cannot be read, or is not certain. */
function unitOf(field: CardField, { fields }: Card): string | undefined {
  const all = fields.filter((other) => other !== field && isNamed(UNIT, other));
  const beside = all.filter((other) => groupOf(other) === groupOf(field));
  const units = beside.length > 0 ? beside : all;
  if (units.some((unit) => isMasked(unit) || unit.missing || typeof unit.value === "object")) return undefined;
  return [...new Set(units.map(({ value }) => String(value).trim().slice(0, 40)))].join(" / ");
}

function totalOf(path: string, label: string, cards: Card[]): Total {
  const byUnit = new Map<string, Parameters<typeof sumOf>[0]>();
  const leftOut = new Map<string, number>();
  const leaveOut = (reason: string, count = 1): unknown => leftOut.set(reason, (leftOut.get(reason) ?? 0) + count);
  for (const card of cards) {
    const field = card.fields.find((one) => one.path === path);
    const unit = field && unitOf(field, card);
    if (!field || field.missing || field.value === null) leaveOut("missing");
    else if (isMasked(field)) leaveOut("masked");
    else if (!isJsonNumber(field.value)) leaveOut("not a number");
    else if (unit === undefined) leaveOut("in an unknown currency or unit");
    else byUnit.set(unit, [...(byUnit.get(unit) ?? []), field.value]);
  }
  const sums = [...byUnit].flatMap(([unit, values]) => {
    const sum = sumOf(values);
    if (sum === undefined) leaveOut("too long to add", values.length);
    return sum === undefined ? [] : { unit, sum: withCommas(sum) };
  });
  return { path, label, sums, leftOut: [...leftOut] };
}

/** A total for each field that is a quantity on at least one of the cards, which must be of one cause. */
export function totalsOf(cards: Card[]): Total[] {
  const quantities = cards
    .flatMap(({ fields }) => fields)
    .filter((field) => isJsonNumber(field.value) && !isNamed(NO_QUANTITY, field) && !isNamed(UNIT, field));
  const labels = new Map(quantities.map(({ path, label }) => [path, label]));
  return [...labels].map(([path, label]) => totalOf(path, label, cards));
}

function withCommas(decimal: string): string {
  return decimal.replace(/\d+/, (whole) => BigInt(whole).toLocaleString("en"));
}
