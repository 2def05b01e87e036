import type { ExactNumber } from "../../json/json.ts";
import { numberFromText } from "../../json/number.ts";

export type Amount = number | ExactNumber;

/** `1,500` and `1.500` are each a thousand and a half to some, and one and a half to others. */
const EITHER_WAY = /^([1-9]\d{0,2})[.,](\d{3})$/;
const UNGROUPED = /^(?<whole>\d*)(?:[.,](?<fraction>\d+))?$/;
const GROUPED = /^(?<whole>[1-9]\d{0,2}(?<by>[,.' ])\d{3}(?:\k<by>\d{3})*)(?:(?!\k<by>)[.,](?<fraction>\d+))?$/;

/** A number as people type it, with all of its digits. What could be read in two ways is not read at all. */
export function readAmount(typed: string): { value: Amount } | { mistake: string } {
  const text = typed.trim().replace(/\s/g, " ").replaceAll("’", "'").replace("−", "-");
  if (/^-?[1-9](\.\d+)?e[+-]?\d{1,3}$/i.test(text)) return { value: numberFromText(text) };
  const sign = text.startsWith("-") ? "-" : "";
  const digits = text.slice(sign.length);
  const [, before, after] = EITHER_WAY.exec(digits) ?? [];
  // Nobody writes three zeros after a decimal comma.
  if (before && !digits.endsWith(",000")) {
    const small = typedForm(Number(`${before}.${after}`));
    return { mistake: `could be read in two ways. Write ${sign}${before}${after} or ${sign}${small}` };
  }
  const { whole = "", fraction = "" } = (GROUPED.exec(digits) ?? UNGROUPED.exec(digits))?.groups ?? {};
  if (whole + fraction === "") return { mistake: "must be a number, such as 50 or 12.5" };
  const plain = `${BigInt(whole.replace(/\D/g, ""))}.${fraction}`.replace(/\.?0*$/, "");
  return { value: plain === "0" ? 0 : numberFromText(sign + plain) };
}

/** The text that `readAmount` reads as this number. */
export function typedForm(value: Amount): string {
  const text = String(value);
  return EITHER_WAY.test(text.replace("-", "")) ? `${text}0` : text;
}

/** With commas between thousands. It is not rounded, as `toLocaleString` would. */
export function amountInWords(value: Amount): string {
  return String(value).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

export const TIME_UNITS = { days: 86_400_000, hours: 3_600_000, minutes: 60_000, seconds: 1000 };
export type TimeUnit = keyof typeof TIME_UNITS;

/** In the largest unit that leaves a whole number. */
export function inUnits(milliseconds: number): { count: number; unit: TimeUnit } {
  const units = Object.keys(TIME_UNITS) as TimeUnit[];
  const unit = units.find((one) => milliseconds % TIME_UNITS[one] === 0) ?? "seconds";
  return { count: milliseconds / TIME_UNITS[unit], unit };
}

/** Without the dust of binary fractions, by which 0.07 times 100 is not 7. */
export function scaled(value: number, by: number): number {
  return Number((value * by).toPrecision(15));
}
