import type { Json } from "../../core/json/json.ts";
import { readUtf8, STANDARD_INPUT } from "./bytes.ts";
import { DecodeError } from "./decode.ts";
import {
  CLOSE_ARRAY,
  COMMA,
  type Extent,
  findExtent,
  LARGEST_RECORD_MB,
  OPEN_ARRAY,
  opensValue,
  skipBrokenRecord,
} from "./extent.ts";
import type { ReadOptions } from "./options.ts";
import { parseBrokenRecord, parseRecord, parseText } from "./parse.ts";
import { ByteWindow } from "./window.ts";

/** How far to look ahead at text that is not a record. */
const LONGEST_WORD = 1000;

export interface Origin {
  file: string;
  line?: number;
  /** The position in the file's array, from 1: a whole array may stand on one line. */
  item?: number;
}

/** `bytes` is the length of its text. */
type Content = { value: Json; bytes: number } | { problem: string };
export type FileRecord = Content & { origin: Origin };

export interface RecordOptions extends ReadOptions {
  /** Tells from an array's first item that the array is one record, and not a list of records. */
  isPartOfRecord?: (firstItem: Json) => boolean;
}

export function describeOrigin({ file, line, item }: Origin): string {
  const name = file === STANDARD_INPUT ? "standard input" : file;
  return `${name}${line === undefined ? "" : `:${line}`}${item === undefined ? "" : ` (record ${item})`}`;
}

/** Streams the records of a file, one in memory at a time. What cannot be read comes as a problem, never a throw. */
export function readRecords(file: string, options: RecordOptions = {}): AsyncGenerator<FileRecord> {
  return splitRecords(readUtf8(file, options.encoding), file, options);
}

export async function* splitRecords(
  utf8: AsyncIterable<Buffer>,
  file: string,
  options: RecordOptions = {},
): AsyncGenerator<FileRecord> {
  const window = new ByteWindow(utf8);
  let list: { line: number; items: number; damaged: boolean } | undefined;
  try {
    for (let byte = await skipSeparators(window); byte !== undefined; byte = await skipSeparators(window)) {
      if (list && byte === CLOSE_ARRAY) {
        window.take(1);
        list = undefined;
      } else if (!list && byte === OPEN_ARRAY && !(await isOneRecord(window, options))) {
        window.take(1);
        list = { line: window.line, items: 0, damaged: false };
      } else {
        const extent = opensValue(byte) ? await findExtent(window, 0) : await findWord(window, list !== undefined);
        if (extent.outcome === "unfinished" && window.fault instanceof DecodeError) {
          window.take(extent.end);
          break;
        }
        const { line, ...content } = await takeRecord(window, extent, options);
        if (list && extent.outcome !== "closed" && "problem" in content) {
          list.damaged = true;
          if ((await window.byteAt(0)) === undefined) content.problem += "; no later record of the array could be read";
        }
        yield { ...content, origin: { file, line, ...(list && { item: ++list.items }) } };
      }
    }
    if (window.fault instanceof DecodeError) {
      yield { problem: window.fault.message, origin: { file, line: window.line } };
    } else if (window.fault) {
      yield { problem: `cannot be read: ${window.fault.message}`, origin: { file } };
    } else if (list && !list.damaged) {
      const problem = `the array that starts on line ${list.line} is never closed; the file may have been cut off`;
      yield { problem, origin: { file, line: window.line } };
    }
  } finally {
    await window.close();
  }
}

/** Gives the next byte that matters. Files joined with `cat` have byte-order marks in the middle. */
async function skipSeparators(window: ByteWindow): Promise<number | undefined> {
  for (;;) {
    const byte = await window.byteAt(0);
    if (byte === undefined) return undefined;
    if (byte <= 0x20 || byte === COMMA) window.take(1);
    else if (byte === 0xef && (await window.byteAt(1)) === 0xbb && (await window.byteAt(2)) === 0xbf) window.take(3);
    else if (opensValue(byte) || !(await skipRemark(window))) return byte;
  }
}

/** A comment or a Markdown fence between records holds no data. */
async function skipRemark(window: ByteWindow): Promise<boolean> {
  await window.byteAt(LONGEST_WORD);
  const remark = /^(?:#|\/\/|```)[^\r\n]*/.exec(window.bytes.toString("latin1", 0, LONGEST_WORD))?.[0];
  if (remark === undefined || remark.length === LONGEST_WORD) return false;
  window.take(remark.length);
  return true;
}

async function isOneRecord(window: ByteWindow, options: RecordOptions): Promise<boolean> {
  if (!options.isPartOfRecord) return false;
  let start = 1;
  while (((await window.byteAt(start)) ?? 0xff) <= 0x20) start++;
  if (!opensValue(window.bytes[start])) return false;
  const { end, outcome } = await findExtent(window, start);
  if (outcome !== "closed") return false;
  const first = parseText(window.bytes.toString("utf8", start, end), { nan: "null" });
  return "value" in first && options.isPartOfRecord(first.value);
}

/** Something other than an object or array. A plain value in a list, such as `null`, must not cost its neighbours. */
async function findWord(window: ByteWindow, inList: boolean): Promise<Extent> {
  await window.byteAt(LONGEST_WORD);
  const start = window.bytes.toString("latin1", 0, LONGEST_WORD);
  const word = inList ? /^(?:"(?:[^"\\\n]|\\.)*"|[\w.+-]+)(?=\s*[,\]])/.exec(start) : null;
  return word ? { end: word[0].length, outcome: "closed" } : { end: start.length, outcome: "broken" };
}

async function takeRecord(
  window: ByteWindow,
  extent: Extent,
  options: ReadOptions,
): Promise<Content & { line: number }> {
  const { line } = window;
  if (extent.outcome === "closed") {
    const parsed = parseRecord(window.take(extent.end), options);
    return "value" in parsed ? { ...parsed, bytes: extent.end, line } : { ...parsed, line: line + parsed.line - 1 };
  }
  const looksLikeJson = opensValue(window.bytes[0]);
  const { text, lastLine } = await skipBrokenRecord(window, extent.outcome === "too_large" ? 0 : extent.end);
  const skipped = lastLine > line ? ` (lines ${line} to ${lastLine} were skipped)` : "";
  if (extent.outcome === "too_large") {
    return { problem: `the record is larger than ${LARGEST_RECORD_MB} MB${skipped}`, line };
  }
  const parsed = looksLikeJson ? parseBrokenRecord(text) : undefined;
  if (parsed && "problem" in parsed) return { problem: parsed.problem + skipped, line: line + parsed.line - 1 };
  const found = JSON.stringify(
    text
      .toString()
      .split(/[\r\n]/, 1)[0]
      ?.slice(0, 40),
  );
  return { problem: `expected a JSON object or array, but found ${found}${skipped}`, line };
}
