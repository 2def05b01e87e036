import type { Span } from "./patterns.ts";

/** A mask, a bracket, a quote, the fence that ends a block of code, or a bare word. */
const TOKEN = /\[masked[:\da-f]{0,13}\]|[[\]{}"']|```|[^\s,:=>()[\]{}"'`\\]+/g;
const AFTER_KEY = / {0,3}[:=]/y;

export const CLOSING: Record<string, RegExp> = {
  '"': /(?<!(?<!\\)\\)"|\n/g,
  "'": /(?<!(?<!\\)\\)'|\n/g,
  "`": /[`\n]/g,
  '"""': /"""/g,
};

/** The values, at any depth, of the object or list that text prints at `at`. It may be cut short. */
export function nestedValues(text: string, at: number): { values: Span[]; end: number } {
  const values: Span[] = [];
  let depth = 0;
  let end = at;
  do {
    TOKEN.lastIndex = end;
    const found = TOKEN.exec(text);
    if (!found || found[0] === "```") return { values, end: found?.index ?? text.length };
    const [token] = found;
    end = TOKEN.lastIndex;
    if (token === "{" || token === "[") depth += 1;
    else if (token === "}" || token === "]") depth -= 1;
    else {
      const closing = token === '"' || token === "'" ? CLOSING[token] : undefined;
      if (closing) closing.lastIndex = end;
      const value: Span = closing ? [end, closing.exec(text)?.index ?? text.length] : [found.index, end];
      if (closing) end = value[1] + 1;
      AFTER_KEY.lastIndex = end;
      if (!AFTER_KEY.test(text)) values.push(value);
    }
  } while (depth > 0);
  return { values, end };
}
