import { DateTime, Info } from "luxon";
import { describeValue } from "../../core/json/describe.ts";
import { isJsonNumber, type Json } from "../../core/json/json.ts";
import type { Fields } from "./fields.ts";
import { InputError } from "./input-error.ts";
import type { ReadOptions } from "./options.ts";

type Day = { year: number; month: number; day: number };

export const STEP_TIME_FIELDS = ["timestamp", "time", "ts", "created_at", "finished_at", "completed_at", "started_at"];

const MONTHS = Info.months("long", { locale: "en" }).map((name) => name.toLowerCase());
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?:t?(\d\d)(\d\d)(\d\d)(?!\d)|$)/;
const CLOCK =
  /(?:t|,? (?:at )?)(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?(?: ?(?<half>[ap])\.?m\b\.?)?/;
const OFFSET = /^(?:utc|gmt)? ?([+-](?:[01]?\d|2[0-3]))(?::?([0-5]\d))?(?: [a-z]+| \(.*\)|\[.*\])?$/;

/** Reads a time in any usual spelling and gives it in RFC 3339, UTC. `path` names the field in an error. */
export function readTime(value: Json, path: string, options: ReadOptions): string {
  try {
    const time = typeof value === "string" || isJsonNumber(value) ? parseTime(String(value), options) : undefined;
    if (time?.isValid && time.year > 1 && time.year < 9998) return time.toJSDate().toISOString();
    throw new InputError("which is not a time; write it like 2026-03-04T09:30:00Z");
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${path} is ${describeValue(value)}, ${error.message}`);
  }
}

/** Whether some choice of flags would read it. A field called `time` may as well hold a duration. */
export function looksLikeTime(value: Json): boolean {
  return (["dmy", "mdy"] as const).some((dateOrder) => {
    try {
      return Boolean(readTime(value, "", { dateOrder, timeZone: "utc" }));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  });
}

export function takeStepTime(step: Fields): Json | undefined {
  return step.take("timestamp", "handoff_timestamp") ?? step.takeIf(looksLikeTime, ...STEP_TIME_FIELDS);
}

function parseTime(written: string, options: ReadOptions): DateTime | undefined {
  if (written.length > 100) return undefined;
  const plain = written.trim().toLowerCase().replace(/\s+/g, " ").replace(WEEKDAY, "");
  if (/^\d+(?:\.\d+)?(?:e\+?\d+)?$/.test(plain) && !/^(?:\d{8}|\d{14})$/.test(plain)) return fromEpoch(Number(plain));
  const text = plain
    .replace(COMPACT, (_, year, month, day, hour = "00", minute = "00", second = "00") => {
      return `${year}-${month}-${day}t${hour}:${minute}:${second}`;
    })
    // `date` and C's asctime put the year last.
    .replace(/^([a-z]+ \d\d?) (\d\d?:.*) (\d{4})$/, "$1 $3 $2");
  const clock = CLOCK.exec(text);
  const day = parseDay(text.slice(0, clock?.index), options);
  const zone = parseZone(clock ? text.slice(clock.index + clock[0].length).trim() : "", options);
  const { hour = "0", minute = "0", second = "0", fraction = "", half } = clock?.groups ?? {};
  if (!day || !zone || (half && Number(hour) > 12)) return undefined;
  const time = {
    hour: half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour),
    minute: Number(minute),
    second: Number(second),
    millisecond: Number(fraction.padEnd(3, "0").slice(0, 3)),
  };
  return DateTime.fromObject({ ...day, ...time }, { zone });
}

/** Seconds, or milli-, micro- or nanoseconds: only one of them puts a number between the years 1973 and 5138. */
function fromEpoch(count: number): DateTime | undefined {
  const microseconds = [count * 1e6, count * 1e3, count, count / 1e3].find((value) => value >= 1e14 && value < 1e17);
  return microseconds === undefined ? undefined : DateTime.fromMillis(Math.floor(Math.round(microseconds) / 1000));
}

function parseDay(text: string, { dateOrder }: ReadOptions): Day | undefined {
  const parts = text.replace(/(?<=\d)(?:st|nd|rd|th)\b/, "").split(/[-/., ]+/);
  const [first = "", second = "", third = ""] = parts;
  if (parts.length !== 3) return undefined;
  if (/^\d{4}$/.test(first)) return toDay(first, second, third);
  if (!/^\d{4}$/.test(third)) {
    if (/^\d\d$/.test(third)) throw new InputError("whose year is unclear; write the year with four digits");
    return undefined;
  }
  if (monthNamed(first)) return toDay(third, first, second);
  const dayFirst = toDay(third, second, first);
  const monthFirst = toDay(third, first, second);
  if (monthNamed(second) || dateOrder === "dmy") return dayFirst;
  if (dateOrder === "mdy") return monthFirst;
  if (!dayFirst || !monthFirst || dayFirst.day === monthFirst.day) return dayFirst ?? monthFirst;
  throw new InputError(
    "which can be read two ways; pass --date-order dmy (day first) or --date-order mdy (month first)",
  );
}

function toDay(year: string, month: string, day: string): Day | undefined {
  const date = { year: Number(year), month: monthNamed(month) || Number(month), day: Number(day) };
  return /^\d\d?$/.test(day) && date.month >= 1 && date.month <= 12 ? date : undefined;
}

/** From 1 to 12, or 0. */
function monthNamed(word: string): number {
  return word.length < 3 ? 0 : MONTHS.findIndex((name) => name.startsWith(word)) + 1;
}

function parseZone(text: string, { timeZone }: ReadOptions): string | undefined {
  if (text === "") return timeZone ?? "utc";
  if (/^(?:z|ut|utc|gmt)$/.test(text)) return "utc";
  const offset = OFFSET.exec(text);
  if (offset) return `utc${offset[1]}:${offset[2] ?? "00"}`;
  if (text.includes("/")) return text;
  if (!/^[a-z]{2,5}$/.test(text)) return undefined;
  // CST alone stands for Chicago, Havana and Shanghai.
  if (timeZone) return timeZone;
  throw new InputError("whose zone is an abbreviation; name the zone, such as --time-zone America/New_York");
}
