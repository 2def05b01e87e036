import { ExactNumber } from "./json.ts";

type JsonNumber = number | ExactNumber;

/** `sign` × 0.`digits` × 10^`magnitude`, with no zero at either end of `digits`. */
type Decimal = { sign: -1 | 0 | 1; digits: string; magnitude: bigint };

/** Keeps `1e999999999` from being written out in full. */
const MAX_WHOLE_DIGITS = 4096;

/** The value of a JSON number's text: a plain number where that writes back the same. */
export function numberFromText(text: string): JsonNumber {
  const value = Number(text);
  return String(value) === text ? value : new ExactNumber(text);
}

function toDecimal(value: JsonNumber): Decimal {
  const [mantissa = "", exponent = "0"] = String(value).split(/e/i);
  const negative = mantissa.startsWith("-");
  const [whole = "", fraction = ""] = mantissa.slice(negative ? 1 : 0).split(".");
  const digits = whole + fraction;
  const start = digits.search(/[1-9]/);
  if (start < 0) return { sign: 0, digits: "", magnitude: 0n };
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return {
    sign: negative ? -1 : 1,
    digits: digits.slice(start, end),
    magnitude: BigInt(exponent) + BigInt(whole.length - start),
  };
}

/** Orders two numbers by their exact decimal value: negative, zero or positive. */
export function compareNumbers(a: JsonNumber, b: JsonNumber): number {
  const nearestA = Number(a);
  const nearestB = Number(b);
  if (nearestA !== nearestB) return nearestA < nearestB ? -1 : 1;
  if (typeof a === "number" && typeof b === "number") return 0;
  const left = toDecimal(a);
  const right = toDecimal(b);
  if (left.sign !== right.sign) return left.sign - right.sign;
  if (left.magnitude !== right.magnitude) return left.magnitude < right.magnitude ? -left.sign : left.sign;
  if (left.digits === right.digits) return 0;
  return left.digits < right.digits ? -left.sign : left.sign;
}

/** One spelling for each value: `2.0`, `2` and `20e-1` all give `2`. */
export function canonicalNumber(value: JsonNumber): string {
  if (typeof value === "number") return String(value);
  const nearest = Number(value);
  if (Number.isFinite(nearest) && compareNumbers(value, nearest) === 0) return String(nearest);
  const { sign, digits, magnitude } = toDecimal(value);
  return `${sign < 0 ? "-" : ""}0.${digits}e${magnitude}`;
}

/** The exact value of a whole number, however it is spelled. */
export function toBigInt(value: JsonNumber): bigint | undefined {
  const { sign, digits, magnitude } = toDecimal(value);
  if (sign === 0) return 0n;
  if (magnitude < digits.length || magnitude > MAX_WHOLE_DIGITS) return undefined;
  return BigInt(sign) * BigInt(digits.padEnd(Number(magnitude), "0"));
}

/** Decided on the decimal digits, where 19.99 is a multiple of 0.01; in binary floating point it is not. */
export function isMultipleOf(value: number, step: number): boolean {
  if (!Number.isFinite(value) || !Number.isFinite(step) || step === 0) return value === 0;
  if (value === 0) return true;
  const a = toDecimal(value);
  const b = toDecimal(step);
  const shift = a.magnitude - BigInt(a.digits.length) - (b.magnitude - BigInt(b.digits.length));
  return shift >= 0n && (BigInt(a.digits) * 10n ** shift) % BigInt(b.digits) === 0n;
}

/** The exact sum, with as many decimals as the longest of them is written with. Undefined if it is too long to write. */
export function sumOf(values: JsonNumber[]): string | undefined {
  const parts = values.map((value) => {
    const [mantissa = "", exponent = "0"] = String(value).split(/e/i);
    const [whole = "", fraction = ""] = mantissa.split(".");
    return { digits: whole + fraction, decimals: fraction.length - Number(exponent) };
  });
  if (parts.some(({ digits, decimals }) => digits.length + Math.abs(decimals) > MAX_WHOLE_DIGITS)) return undefined;
  const scale = Math.max(0, ...parts.map(({ decimals }) => decimals));
  const sum = parts.reduce(
    (total, { digits, decimals }) => total + BigInt(digits) * 10n ** BigInt(scale - decimals),
    0n,
  );
  const text = String(sum < 0n ? -sum : sum).padStart(scale + 1, "0");
  return `${sum < 0n ? "-" : ""}${scale > 0 ? `${text.slice(0, -scale)}.${text.slice(-scale)}` : text}`;
}
