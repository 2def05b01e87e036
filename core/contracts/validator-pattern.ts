import { RE2JS } from "re2js";

export type Pattern = { test(text: string): boolean; toString(): string; size: number };

/** In parts, with repeats written out: what a pattern costs to keep, and to match for each character. */
const LARGEST_PATTERN = 20_000;

const SECONDS = String.raw`\d+(?:[.,]\d+)?S`;
const TIME = String.raw`T(?:\d+H(?:\d+M)?(?:${SECONDS})?|\d+M(?:${SECONDS})?|${SECONDS})`;
const DATE = String.raw`(?:\d+Y(?:\d+M)?(?:\d+D)?|\d+M(?:\d+D)?|\d+D)`;

/** zod's ISO duration looks ahead in the middle, so it is swapped for a pattern that accepts the same strings. */
const EQUIVALENTS = new Map([
  [
    String.raw`^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$`,
    String.raw`^P(?:\d+W|${DATE}(?:${TIME})?|${TIME})$`,
  ],
]);

const ESCAPE = String.raw`\\(?:[pPu]\{[\w=]*\}|u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|u\w{4}|x\w\w|c[A-Za-z]|[^])`;
const TOKEN = new RegExp(String.raw`${ESCAPE}|\[(?:\\[^]|[^\]\\])*\]|\(\?<?[=!]|\{\d+(?:,\d*)?\}|[^]`, "gu");
const CLASS_TOKEN = new RegExp(`${ESCAPE}|[^]`, "gu");
const NAMED_SET = /^\\(?:[sS]$|[pP]\{)/;
const UNSUPPORTED = /^(?:\(\?<?[=!]|\\[1-9k])/;
const VARIABLE_WIDTH = /^(?:[(*+?]|\{\d+,)/;

/**
 * Compiles a JavaScript regular expression to run in linear time, or throws the reason why it cannot.
 * A look-ahead at a fixed distance from `^` becomes an anchored match of its own.
 */
export function compilePattern(source: string): Pattern {
  if (source.length > LARGEST_PATTERN) throw new Error(`it is longer than ${LARGEST_PATTERN} characters`);
  checkSyntax(source);
  const tokens: string[] = (EQUIVALENTS.get(source) ?? source).match(TOKEN) ?? [];
  const size = sizeOf(tokens);
  if (size > LARGEST_PATTERN) throw new Error(`with its repeats written out it has more than ${LARGEST_PATTERN} parts`);
  const checks: { regex: RE2JS; expected: boolean }[] = [];
  if (tokens[0] === "^" && !hasTopLevelChoice(tokens)) {
    for (let index = 1; index < tokens.length; index++) {
      const token = tokens[index] as string;
      if (token === "(?=" || token === "(?!") {
        const end = groupEnd(tokens, index);
        if (/^[*+?{]/.test(tokens[end + 1] ?? "")) break;
        const body = tokens.splice(index, end + 1 - index).slice(1);
        checks.push({ regex: compileTokens([...tokens.slice(0, index), "(?:", ...body]), expected: token === "(?=" });
        index--;
      } else if (VARIABLE_WIDTH.test(token)) {
        break;
      }
    }
  }
  checks.push({ regex: compileTokens(tokens), expected: true });
  return {
    test: (text: string): boolean => checks.every(({ regex, expected }) => regex.test(text) === expected),
    size,
    // ajv tells patterns apart by this text.
    toString: (): string => source,
  };
}

function sizeOf(tokens: readonly string[]): number {
  const groupStarts: number[] = [];
  let size = 0;
  let last = 0;
  for (const token of tokens) {
    const repeats = /^\{(?:\d+,)?(\d+),?\}$/.exec(token)?.[1];
    if (repeats !== undefined) size += last * Math.max(0, Number(repeats) - 1);
    else {
      if (nesting(token) > 0) groupStarts.push(size);
      size += 1;
      last = token === ")" ? size - (groupStarts.pop() ?? 0) : 1;
    }
  }
  return size;
}

function checkSyntax(source: string): void {
  try {
    new RegExp(source, "u");
  } catch {
    // Patterns written without the u flag may hold escapes such as `\-` that it forbids.
    new RegExp(source);
  }
}

function nesting(token: string | undefined): number {
  if (token === ")") return -1;
  return token?.startsWith("(") ? 1 : 0;
}

function groupEnd(tokens: readonly string[], start: number): number {
  let end = start;
  for (let depth = 1; depth > 0 && end < tokens.length; ) depth += nesting(tokens[++end]);
  return end;
}

function hasTopLevelChoice(tokens: readonly string[]): boolean {
  let depth = 0;
  return tokens.some((token) => {
    depth += nesting(token);
    return depth === 0 && token === "|";
  });
}

function compileTokens(tokens: readonly string[]): RE2JS {
  return RE2JS.compile(RE2JS.translateRegExp(tokens.map(translate).join("")));
}

/** Spells out what RE2 would read differently from JavaScript. */
function translate(token: string): string {
  if (UNSUPPORTED.test(token)) {
    throw new Error("back-references, look-behind, and look-ahead other than right after ^ are not supported");
  }
  if (token === ".") return String.raw`[^\n\r\u2028\u2029]`;
  if (NAMED_SET.test(token)) return `[${rangesOf(token)}]`;
  if (!token.startsWith("[")) return joinSurrogates(token);
  return `[${token.slice(1, -1).replace(CLASS_TOKEN, translateInClass)}]`;
}

function translateInClass(token: string): string {
  if (NAMED_SET.test(token)) return rangesOf(token);
  if (token === "[") return "\\[";
  return token === "\\b" ? "\\x08" : joinSurrogates(token);
}

function joinSurrogates(token: string): string {
  return /^\\u\w{4}\\u/.test(token) ? JSON.parse(`"${token}"`) : token;
}

const knownRanges = new Map<string, string>();

/** RE2's `\s` is ASCII only and it lacks many Unicode properties, so JavaScript is asked what a set holds. */
function rangesOf(set: string): string {
  const known = knownRanges.get(set);
  if (known !== undefined) return known;
  const member = new RegExp(set, "u");
  let ranges = "";
  let start = -1;
  for (let code = 0; code <= 0x110000; code++) {
    if (code < 0x110000 && member.test(String.fromCodePoint(code))) {
      if (start < 0) start = code;
    } else if (start >= 0) {
      ranges += `\\u{${start.toString(16)}}-\\u{${(code - 1).toString(16)}}`;
      start = -1;
    }
  }
  knownRanges.set(set, ranges);
  return ranges;
}
