import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";
import type { Span } from "./patterns.ts";
import { endsPiece, isLong, type Pieces } from "./pieces.ts";
import { matchAt } from "./sieve.ts";

/**
 * What secretlint misses: it knows no JWT and no key of Stripe or Google, and takes a token or a private key only whole,
 * while errors quote them cut short.
 *
 * The secret is the only group. To stay linear, each pattern starts with fixed text, and a run after it is either
 * bounded, or cannot fail once it is long, or cannot contain another start. Runs are written `x{16}x*`, since
 * `x{16,}` overflows the engine's stack on megabytes.
 */
const SHAPES = [
  /\b(?:[Bb]earer|BEARER) +(?=[\w.~+/-]{0,24}[\w~+/][\d._~+/=-][\w=]|[\w.~+/-]{20})([\w~+/-][\w.~+/-]{4}[\w.~+/-]*[\w~+/-]=*)/,
  /\bBasic +(?=[A-Za-z\d+/]{1,40}?(?:[\d+=]|[a-z][A-Z][A-Za-z]{0,3}[A-Z]))([A-Za-z\d+/]{12}[A-Za-z\d+/]*={0,2}|[A-Za-z\d+/]{6,11}={1,2})/,
  /(?<![\w-])((?:sk-[\w-]{6}|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AIza)[\w-]{10}[\w-]*|whsec_[\w+/=]{16}[\w+/=]*|A[KS]IA[A-Z\d]{16}|(?:npm|hf)_[A-Za-z\d]{30}[A-Za-z\d]*)/,
  /(?<![\w-])(eyJ[\w-]{8}[\w-]*\.[\w-]{8}[\w-]*\.[\w-]*)/,
  /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z ]{0,40}-----|(?=")|$))/,
  /:\/\/(?=[\w.~%-]{0,40}(?:\d[A-Za-z]|[a-z][A-Z][a-z]{0,2}[A-Z])|[\w-]{20})([\w.~%-]{8,200})(?::|:x-oauth-basic)?@/,
  // A password may hold a slash, unless what comes before it is a port or a drive.
  /:\/\/[^\s:/"[]{0,200}:((?:(?!\d{1,5}[/,?]|[$<{])(?<!\/[A-Z]:)[^\s"@]{0,100}\/)?[^\s/"]{1,200}|(?!\d{1,5}\/)[^\s"@]{1,100}\/)@/,
  /\b(?:postgres(?:ql)?|mysql|rediss?|mongodb|amqps?):\/\/\w{0,100}:(\d{1,5}\/[^\s"?@,]{0,100})@/,
  /@(?=(?:tcp|unix)\()(?<=\w:(?!\/\/)([^\s"']{1,200})@)/,
  /\b(?:jdbc:oracle:\w{3,4}:|sqlplus (?:-\w )?)\w{1,100}\/"?([^\s"]{1,200})"?@/,
  /(?:(?:[Bb]asic|Digest|Ntlm|Proxy)_?[Aa]uth|NetworkCredential|PasswordCredentials|PasswordAuthentication|\.login)\([^,()]{1,100},\s{0,40}b?["']([^"'\n]{1,200})["']/,
  /\b(?:IDENTIFIED (?:WITH \w{1,40} )?BY|(?<=["'`] |user \w{1,40} )identified by|(?:WITH|ENCRYPTED|LOGIN) PASSWORD) ["']([^"'\n]{1,200})["']/,
  /\bIDENTIFIED BY (?=[A-Za-z_]{0,40}\d)(\w[\w#$]{0,200})/,
  /\bcurl (?=[^|]{0,300}?(?<= )(?:-[a-zA-Z]{0,4}[uU] ?|--(?:proxy-)?user[ =])["']?[^\s:"']{0,100}:([^\s"']{1,200}))/,
  /\bcurl (?=[^|]{0,300}?(?<= )(?:-u ?|--user[ =])["']?([^\s:"']{16,200}):(?![^\s"']))/,
  /\b(?:mysql(?:dump|admin)?|mariadb) (?=[^\n|]{0,200}?(?<= )-p["']?([^\s"']{1,200}))/,
  /\b(?:sshpass|docker login|mongosh) (?=[^\n|]{0,200}?(?<= )-p ?["']?([^\s"']{1,200}))/,
  /\bredis-cli (?=[^\n|]{0,200}?(?<= )-a ["']?([^\s"']{1,200}))/,
];
const SHAPE = new RegExp(SHAPES.map(({ source }) => source).join("|"), "dy");
/** How the matches of the patterns above, and of OTHER_TOKEN, can begin. A pattern is tried nowhere else. */
export const SHAPE_OPENINGS =
  `bea bas sk- sk_ rk_ ghp gho ghu ghs ghr git glp xox aiz whs aki asi npm hf_ eyj --- :// pos mys
  red mon amq @tc @un jdb sql dig ntl pro net pas .lo ide wit enc log cur mar ssh doc _pa dap xap`.split(/\s+/);

/** These go by files' names or comments, or report a whole URL or line where we find the secret alone. */
const NOT_FOR_TOKENS = /-(?:aws|gcp|basicauth|privatekey|database-connection-string|filter-comments)$/;
/** Nearly every vendor's token is a prefix, a sign and a long run. Little other text has one. */
const LONG_RUN = /[_./-][A-Za-z\d]{16}/;
const OTHER_TOKEN = /_pat_|dapi|xapp-/y;

let reported: Span[] = [];
// secretlint's runner is asynchronous. Its rules are not, and use only this much of it.
const context = {
  createTranslator: () => () => undefined,
  report: ({ range: [start, end] }: { range: Span }) => reported.push([start, end]),
} as unknown as SecretLintRuleContext;
const vendors = rules.filter(({ meta }) => !NOT_FOR_TOKENS.test(meta.id)).map((rule) => rule.create(context, {}));

export function mayHoldToken(text: string, starts: number[]): boolean {
  return LONG_RUN.test(text) || starts.some((at) => matchAt(OTHER_TOKEN, text, at));
}

export function* vendorSpans(content: string): Pieces<Span[]> {
  const spans: Span[] = [];
  for (const vendor of vendors) {
    if (isLong(content)) yield;
    reported = spans;
    vendor.file?.({ content } as SecretLintSourceCode);
  }
  return spans;
}

/** Where text holds a credential that is known by its shape or its position, without a name. */
export function* shapedSpans(text: string, starts: number[]): Pieces<Span[]> {
  const spans: Span[] = [];
  let from = 0;
  for (const at of starts) {
    if (endsPiece()) yield;
    const found = at >= from && matchAt(SHAPE, text, at);
    if (!found) continue;
    from = SHAPE.lastIndex;
    spans.push(found.indices?.findLast((span) => span !== undefined) as Span);
  }
  return spans;
}
