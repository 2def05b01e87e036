import { isUtf8 } from "node:buffer";
import type { Json } from "../../core/json/json.ts";
import { closingQuote } from "../../core/json/reader.ts";
import { JsonError, parseJson } from "../../core/json/text.ts";
import type { ReadOptions } from "./options.ts";

/** `line` counts from the record's first line, which is 1. */
export type Parsed = { value: Json } | { problem: string; line: number };

export function parseRecord(bytes: Buffer, options: ReadOptions): Parsed {
  if (isUtf8(bytes)) return parseText(bytes.toString(), options);
  const lines = bytes.toString("latin1").split("\n");
  return {
    problem: "the text is not UTF-8; name its encoding, such as --encoding windows-1252",
    line: lines.findIndex((line) => !isUtf8(Buffer.from(line, "latin1"))) + 1,
  };
}

/** Another encoding can make a whole record look broken. A cut through the last character is no sign of one. */
export function parseBrokenRecord(bytes: Buffer): Parsed {
  const beforeCut = bytes.subarray(0, bytes.findLastIndex((byte) => byte > 0x20 && byte < 0x80) + 1);
  return isUtf8(beforeCut) ? parseText(bytes.toString().trimEnd(), { nan: "null" }) : parseRecord(beforeCut, {});
}

export function parseText(text: string, { nan }: ReadOptions): Parsed {
  try {
    return { value: parseJson(nan ? replaceNan(text, nan) : text) };
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    return { problem: explain(error), line: error.line ?? 1 };
  }
}

/** The error's own line and column count from the record's start, so they are left out. */
function explain(error: JsonError): string {
  const cause = error.message.replace(/^.*?line \d+, column \d+: /s, "");
  const place = error.path && error.code !== "too_deep" ? ` at ${error.path}` : "";
  if (error.code !== "not_a_number") return `invalid JSON${place}: ${cause}`;
  const [word] = cause.split(" ");
  return `${word}${place} is not a JSON number; pass --nan null to read it as null, or --nan text to keep it as text`;
}

function replaceNan(text: string, replacement: "null" | "text"): string {
  const token = /"|[+-]?\b(?:nan|infinity|inf)\b/gi;
  let result = "";
  let copied = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    if (match[0] === '"') {
      token.lastIndex = closingQuote(text, match.index) + 1 || text.length;
    } else {
      result += text.slice(copied, match.index) + (replacement === "null" ? "null" : `"${match[0]}"`);
      copied = token.lastIndex;
    }
  }
  return result + text.slice(copied);
}
