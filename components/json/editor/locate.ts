import { parsePointer } from "@/core/json/pointer.ts";
import { closingQuote } from "@/core/json/reader.ts";

export interface TextRange {
  from: number;
  to: number;
  /** False where the field is missing, and the range is the start of the nearest value around it. */
  found: boolean;
}

function skip(text: string, offset: number, characters: string): number {
  let at = offset;
  while (at < text.length && characters.includes(text.charAt(at))) at++;
  return at;
}

const SPACE = " \t\r\n";

function endOfValue(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '"') {
      at = closingQuote(text, at);
      if (at < 0) break;
      if (depth === 0) return at + 1;
    } else if (character === "{" || character === "[") {
      depth++;
    } else if (character === "}" || character === "]") {
      if (depth <= 1) return at + depth;
      depth--;
    } else if (depth === 0 && `,${SPACE}`.includes(character)) {
      return at;
    }
  }
  return text.length;
}

function startOfChild(text: string, start: number, token: string): number | undefined {
  const isObject = text[start] === "{";
  if (!isObject && text[start] !== "[") return undefined;
  const key = JSON.stringify(token);
  let at = skip(text, start + 1, SPACE);
  for (let index = 0; at < text.length && !"]}".includes(text.charAt(at)); index++) {
    const wanted = isObject ? text.startsWith(key, at) : String(index) === token;
    if (isObject) at = skip(text, endOfValue(text, at), `:${SPACE}`);
    if (wanted) return at;
    at = skip(text, endOfValue(text, at), `,${SPACE}`);
  }
  return undefined;
}

/** Where a pointer's value stands in JSON text. It scans, since the editor parses a large text only in part. */
export function locate(text: string, pointer: string): TextRange {
  let from = skip(text, 0, SPACE);
  const around = (): TextRange => ({ from, to: Math.min(from + 1, text.length), found: false });
  if (!/^(\/([^~]|~[01])*)?$/.test(pointer)) return around();
  for (const token of parsePointer(pointer)) {
    const child = startOfChild(text, from, token);
    if (child === undefined) return around();
    from = child;
  }
  return { from, to: endOfValue(text, from), found: true };
}
