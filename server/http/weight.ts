import { closingQuote } from "../../core/json/reader.ts";

// Rough bytes of heap, with what is remembered about each value while it is checked and stored.
const CONTAINER = 200;
const FRACTION = 80;
const ITEM = 16;

/**
 * The heap that JSON's values will take, beyond their text: `[{},{},…]` takes seventy times its size.
 * `isWrapped` is for JSON that is sent inside a JSON string.
 */
export function heapForValues(text: string, isWrapped: boolean): number {
  let bytes = 0;
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code === 0x22 && !isWrapped) {
      offset = closingQuote(text, offset);
      if (offset < 0) break;
    } else if (code === 0x5b || code === 0x7b) bytes += CONTAINER;
    else if (code === 0x2e) bytes += FRACTION;
    else if (code === 0x2c) bytes += ITEM;
  }
  return bytes;
}
