import { type Command, InvalidArgumentError, Option } from "commander";
import { Info } from "luxon";

/** The flags that settle what a file leaves unclear. */
export interface ReadOptions {
  encoding?: string;
  nan?: "null" | "text";
  dateOrder?: "dmy" | "mdy";
  timeZone?: string;
}

export function addReadOptions(command: Command): Command {
  command
    .addOption(new Option("--date-order <order>", "how to read a date such as 03/04/2026").choices(["dmy", "mdy"]))
    .option("--time-zone <zone>", "the zone of times that name none, such as Europe/Berlin (default: UTC)", parseZone);
  return addTextOptions(command);
}

/** Those that any file of JSON may need, whatever its records mean. */
export function addTextOptions(command: Command): Command {
  return command
    .addOption(new Option("--nan <as>", "what NaN and Infinity become").choices(["null", "text"]))
    .option(
      "--encoding <name>",
      "for files that are not UTF-8 and have no byte-order mark, such as windows-1252",
      parseEncoding,
    );
}

function parseZone(name: string): string {
  const zone = /^[+-]/.test(name) ? `UTC${name}` : name;
  if (Info.normalizeZone(zone).isValid) return zone;
  throw new InvalidArgumentError("Give a zone such as Europe/Berlin, or an offset such as +01:00.");
}

function parseEncoding(name: string): string {
  // TextDecoder takes ASCII's names for windows-1252, in which no byte is wrong.
  if (/^\s*(?:(?:us-)?ascii|ansi_x3\.4-1968)\s*$/i.test(name)) return "utf-8";
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InvalidArgumentError(
      "Give a name such as windows-1252, iso-8859-15, utf-16le, shift_jis (for cp932), gbk (for cp936), big5 or euc-kr.",
    );
  }
}
