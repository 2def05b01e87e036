/** What stands for a secret where it need not be told from another. */
export const PLAIN_MASK = "[masked]";

/** A keyed hash tells one mask from another without saying anything of its secret. */
export const MASKS = /\[masked:[\da-f]{12}\]/g;

export function isMask(text: string): boolean {
  return /^\[masked(?::[\da-f]{12})?\]$/.test(text);
}

const NAME =
  "(?:password|passwd|passphrase|secret|secret[_-]?(?:access[_-]?)?key|api[_-]?key|private[_-]?key|authorization|cookie|(?:access|refresh|auth|id|api|session|bearer)[_-]?token|(?<![a-z_-])token)";

/**
 * The secret is the first group. To stay linear, each pattern starts with fixed text, and a run after it is either
 * bounded, or cannot fail once it is long, or cannot contain another start. Runs are written `x{16}x*`, since
 * `x{16,}` overflows the engine's stack on megabytes.
 */
const PATTERNS = [
  /\bBearer +(?=[\w.~+/-]{0,24}[\w~+/][\d._~+/=-][\w=]|[\w.~+/-]{20})([\w~+/-][\w.~+/-]{4}[\w.~+/-]*[\w~+/-]=*)/dgi,
  /\bBasic +(?=[A-Za-z\d+/]{1,40}?(?:[\d+=]|[a-z][A-Z][A-Za-z]{0,3}[A-Z]))([A-Za-z\d+/]{12}[A-Za-z\d+/]*={0,2}|[A-Za-z\d+/]{6,11}={1,2})/dg,
  /(?<![\w-])(sk-[\w-]{16}[\w-]*|[sr]k_(?:live|test)_\w{10}\w*|whsec_[\w+/=]{16}[\w+/=]*|(?:AKIA|ASIA)[A-Z\d]{16}|gh[pousr]_\w{20}\w*|github_pat_\w{20}\w*|glpat-[\w-]{20}[\w-]*|xox[a-z]-[\w-]{10}[\w-]*|AIza[\w-]{35}|npm_[A-Za-z\d]{30}[A-Za-z\d]*|hf_[A-Za-z\d]{30}[A-Za-z\d]*)/dg,
  /(?<![\w-])(eyJ[\w-]{8}[\w-]*\.[\w-]{8}[\w-]*\.[\w-]*)/dg,
  /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,30}PRIVATE KEY-----|(?=")|$))/dg,
  /:\/\/[^\s:/@"]{0,200}:([^\s/@"]{1,200})@/dg,
  new RegExp(String.raw`${NAME}" ?: ?"([^"\\]*(?:\\.[^"\\]*){0,500})`, "dgi"),
  new RegExp(String.raw`${NAME}\\" ?: ?\\"([^"\\]+)`, "dgi"),
  new RegExp(`${NAME}' ?: ?'([^']{1,2000})'`, "dgi"),
  new RegExp(String.raw`${NAME}=([^\s&"'\\;,]{4}[^\s&"'\\;,]*)`, "dgi"),
];

/** Most text has none of these, and is passed after one scan. */
const HINT =
  /bearer |basic |sk-|k_live|k_test|whsec_|A[KS]IA|gh[pousr]_|github_pat|glpat-|xox|AIza|npm_|hf_|eyJ|-----BEGIN|:\/\/|passw|passph|secret|key|authorization|cookie|token/i;

export type Span = [start: number, end: number];

/** Where text holds what looks like a credential. Spans may overlap. */
export function credentialSpans(text: string): Span[] {
  if (text.length < 8 || !HINT.test(text)) return [];
  const spans: Span[] = [];
  for (const pattern of PATTERNS) {
    for (const match of text.matchAll(pattern)) {
      const span = match.indices?.[1];
      if (span && span[1] > span[0] && !match[1]?.startsWith("[masked")) spans.push(span);
    }
  }
  return spans;
}

export function replaceSpans(text: string, spans: Span[], maskOf: (secret: string) => string): string {
  const joined: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else joined.push([start, end]);
  }
  let masked = "";
  let at = 0;
  for (const [start, end] of joined) {
    masked += text.slice(at, start) + maskOf(text.slice(start, end));
    at = end;
  }
  return masked + text.slice(at);
}

export function maskText(text: string): string {
  return replaceSpans(text, credentialSpans(text), () => PLAIN_MASK);
}
