import type { Span } from "./patterns.ts";

/** A mask, a bracket, a quote, the fence that ends a block of code, or a bare word. */
const TOKEN = /\[masked[:\da-f]{0,13}\]|[[\]{}()"]|(?<!\w\w)'|```|[^\s,:=>()[\]{}"'`\\]+/g;
const YAML_LINE = /\r?\n( *)(- )?(?:[\w-]{1,60}:(?: +|(?=\s)))?([^\r\n]*)/y;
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
    if (/^[[{(]$/.test(token)) depth += 1;
    else if (/^[\]})]$/.test(token)) depth -= 1;
    else {
      const closing = token === '"' || token === "'" ? CLOSING[token] : undefined;
      if (closing) closing.lastIndex = end;
      const value: Span = closing ? [end, closing.exec(text)?.index ?? text.length] : [found.index, end];
      if (closing) end = value[1] + 1;
      AFTER_KEY.lastIndex = end;
      // A bracket may open a remark, whose words are no values.
      const isValue = closing || /\d/.test(token) || /[:=>] ?$/.test(text.slice(found.index - 2, found.index));
      if (isValue && !AFTER_KEY.test(text)) values.push(value);
    }
  } while (depth > 0);
  return { values, end };
}

/** The values in the lines of YAML that follow `at`, under a name that is indented by `indent`. */
export function indentedValues(text: string, at: number, indent: number): { values: Span[]; end: number } {
  const values: Span[] = [];
  let end = at;
  YAML_LINE.lastIndex = at;
  for (let line = YAML_LINE.exec(text); line; line = YAML_LINE.exec(text)) {
    const [, spaces = "", dash = "", value = ""] = line;
    if (spaces.length + dash.length <= indent) break;
    end = YAML_LINE.lastIndex;
    const quotes = /^(["']).*\1$/.test(value) ? 1 : 0;
    values.push([end - value.length + quotes, end - quotes]);
  }
  return { values, end };
}
