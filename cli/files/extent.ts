import { type ByteWindow, CR, LF } from "./window.ts";

const OPEN_OBJECT = 0x7b;
export const OPEN_ARRAY = 0x5b;
export const CLOSE_ARRAY = 0x5d;
export const COMMA = 0x2c;
const CLOSE_OBJECT = 0x7d;
const COLON = 0x3a;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;

export const LARGEST_RECORD_MB = 128;

export interface Extent {
  /** Past the closing bracket, or past the byte at which the search gave up. */
  end: number;
  outcome: "closed" | "broken" | "unfinished" | "too_large";
}

export function opensValue(byte: number | undefined): boolean {
  return byte === OPEN_OBJECT || byte === OPEN_ARRAY;
}

/**
 * Finds the end of the object or array at `start` without parsing it. It gives up at the first sign that the
 * value was cut off, so that a truncated record cannot swallow the rest of the file.
 */
export async function findExtent(window: ByteWindow, start: number): Promise<Extent> {
  let offset = start;
  const open: number[] = [];
  let inString = false;
  let escaped = false;
  let previous = COLON;
  do {
    const { bytes } = window;
    while (offset < bytes.length) {
      const byte = bytes[offset++] as number;
      if (inString) {
        if (byte === LF || byte === CR) return { end: offset, outcome: "broken" };
        if (escaped) escaped = false;
        else if (byte === BACKSLASH) escaped = true;
        else if (byte === QUOTE) inString = false;
      } else if (byte > 0x20) {
        if (byte === QUOTE) {
          inString = true;
        } else if (opensValue(byte)) {
          const expected =
            open.at(-1) === OPEN_ARRAY ? previous === COMMA || previous === OPEN_ARRAY : previous === COLON;
          if (!expected) return { end: offset, outcome: "broken" };
          open.push(byte);
        } else if (byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) {
          if (open.pop() !== (byte === CLOSE_ARRAY ? OPEN_ARRAY : OPEN_OBJECT))
            return { end: offset, outcome: "broken" };
          if (open.length === 0) return { end: offset, outcome: "closed" };
        }
        previous = byte;
      }
    }
    if (offset - start > LARGEST_RECORD_MB * 2 ** 20) return { end: offset, outcome: "too_large" };
  } while (await window.extend());
  return { end: window.bytes.length, outcome: "unfinished" };
}

/**
 * Moves past a broken record, to the next line that opens a value and is indented no deeper. Gives the record's text
 * up to `keep` bytes, and the last line on which something was skipped.
 */
export async function skipBrokenRecord(window: ByteWindow, keep: number): Promise<{ text: Buffer; lastLine: number }> {
  const { indent } = window;
  const start = window.bytes.subarray(0, keep);
  let skipped = 0;
  let lastLine = window.line;
  let blanks = Number.POSITIVE_INFINITY;
  let found = false;
  do {
    const { bytes } = window;
    let offset = 0;
    let contentEnd = 0;
    for (; offset < bytes.length; offset++) {
      const byte = bytes[offset] as number;
      found = opensValue(byte) && blanks <= indent;
      if (found) break;
      if (byte === LF || byte === CR) blanks = 0;
      else if (byte <= 0x20) blanks++;
      else {
        contentEnd = offset + 1;
        // Some printers start a list's next item with `}, {`, whose blank is no indentation.
        if (byte === COMMA) blanks--;
        else if (byte !== CLOSE_OBJECT) blanks = Number.POSITIVE_INFINITY;
      }
    }
    window.take(contentEnd);
    if (contentEnd > 0) lastLine = window.line;
    window.take(offset - contentEnd);
    skipped += offset;
  } while (!found && (await window.extend()));
  return { text: start.subarray(0, skipped), lastLine };
}
