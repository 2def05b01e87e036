import { BUNDLE, type Likelihood, likelihoodOf, STEMS } from "./names.ts";
import type { Span } from "./patterns.ts";
import {
  HEAD,
  isCommonWord,
  isCredential,
  isOpaque,
  looksRandom,
  opensSentence,
  readsAsWords,
  SCHEME,
} from "./values.ts";

// To stay linear, every run here is bounded, a value is judged by its head, and the search goes on after its end.

/** In a URL these carry a credential, though elsewhere they are ordinary. */
const IN_URLS =
  /^(?:(?:user_?|client_?|consumer_?)?key|sig|sid|(?:x-amz-|x-goog-|oauth_)?signature|hmac|auth|code|code_verifier|ticket|appid)$/i;
const NAME_END = new RegExp(`(?:${STEMS})[\\w-]{0,30}|(?:sig|sid|hmac|code|ticket|appid)\\w{0,9}(?==)`, "gi");
const NAME_START = /(?<=(?<word>[A-Za-z]{1,20} )?(?<lead>[?&#;<]|--?|(?<![\w-]))(?<start>(?:\w[\w-]{0,60})?))/y;

const QUOTE = "[\"'`]";
/** What stands between a name and its value. The first that fits is taken. */
const JOINTS = {
  /** `{"name": "API_KEY", "value": …}`, and its like in YAML and XML. */
  entry: String.raw`${QUOTE}?[,\s]{1,40}${QUOTE}?[Vv]alue${QUOTE}? ?[:=] ?`,
  element: String.raw`${QUOTE}?(?: [\w:]{1,30}="[^"<>]{0,200}"){0,4}>\s{0,40}(?:<!\[CDATA\[)?(?=[^<]{1,200}<\/|[^<\s]{200})`,
  block: String.raw`: [|>][+-]?\r?\n(?<indent> {1,40})`,
  equals: String.raw`(?:${QUOTE}?\]?|: ?(?:str|string|String))(?:[ \t]{1,20}(?:=>|:?=)[ \t]{0,20}|=> ?|=(?: (?=${QUOTE}))?)(?!=)`,
  colon: String.raw`${QUOTE}?\*{0,2} ?:(?![:/])(?:\*\*(?= ))?(?:\s{1,40}(?=${QUOTE})|[ \t]{0,20})`,
  comma: `${QUOTE}, ?(?=b?${QUOTE})`,
  /** Only after a flag, or before what is no plain word. */
  space: String.raw`(?<=(?<!\w)-[\w-]{1,40}) | (?:(?:is|was|provided|used):? )?(?=\S{0,60}[\d"'])`,
};
type Joint = keyof typeof JOINTS;
const JOINT_NAMES = Object.keys(JOINTS) as Joint[];
const JOINT = new RegExp(JOINT_NAMES.map((name) => `(?<${name}>${JOINTS[name]})`).join("|"), "y");

/** What languages print before a string: `Some("`, `[]string{"`, `b'`. */
const OPENING =
  /(?:(?:Some|Optional|Secret\w{0,6})[([]|(?<list>\[\]string\{|[[(]\s{0,20}))?[bru@]?(?<quote>"""|["'`])?/y;
const NEXT_ITEM = /["'],\s{0,20}[bru]?(["'])/y;
const SCHEME_AND_REST = /^([A-Za-z][\w-]{1,30}) {1,3}(\S+)/;

const CLOSING: Record<string, RegExp> = {
  '"': /(?<!(?<!\\)\\)"|\n/g,
  "'": /(?<!(?<!\\)\\)'|\n/g,
  "`": /[`\n]/g,
  '"""': /"""/g,
};
const ENDS = {
  parameter: /[\s&#"'<>\\`]|[.,;:)\]}]{1,4}(?![^\s"'])/g,
  // A password may hold any sign, so one ends it only where something else plainly begins.
  word: /\s|\\[nrt"']|["'`](?!\w)|<(?:\/|br)|[&;,][\w.-]{1,40}[=:]|[.,;:)\]}]{1,4}(?![^\s"'\\])/g,
  setting: /[;\n"]|\\[nr"]/g,
  braces: /\}(?!\})/g,
  element: /\s{0,40}(?:\]\]>|<)/g,
  line: /[\r\n]| #/g,
  cookies: /(?<!;)\s|\\[nr]|(?<!=)["'](?![\w;])|; ?(?:path|domain|expires|max-age|secure|httponly|samesite)\b|[,\]]/gi,
  parameters: /(?<!,)\s|\\[nr]|'|(?<!=)"(?![,\s]|$)|\]/g,
};

const PLACEHOLDER =
  /^(?:\$\{.*|\$\(.*|\$[A-Z_]+|%[sv]|%\w+%|\{\{.*|\{[a-z_.]*\}?|<[a-z_ -]*>?|\[(?:masked|redacted|filtered|hidden|object).*|your[_ -][a-z_ -]+|[*x•.…]+)$/i;
const SOURCE_CODE =
  /^(?:[a-z_][A-Za-z_.]*[([]|(?:self|this|args|config|settings|process|os|env|req|request)\.[A-Za-z_.]+$|[{[(])/;

interface Name {
  text: string;
  /** The sign before it, which tells a URL's parameter, a flag and an element. */
  lead: string;
  start: number;
  likelihood: Likelihood;
}

/** Where text holds a value beside a credential's name, as languages and tools print the two. */
export function namedSpans(text: string): Span[] {
  const spans: Span[] = [];
  NAME_END.lastIndex = 0;
  for (let found = NAME_END.exec(text); found; found = NAME_END.exec(text)) {
    const joined = matchAt(JOINT, text, NAME_END.lastIndex);
    const name = joined && nameAt(text, found);
    if (!name) continue;
    const isBundle = text[JOINT.lastIndex] === "{" && BUNDLE.test(name.text);
    const values = isBundle ? bundled(text, JOINT.lastIndex) : valuesAt(text, name, joined);
    spans.push(...values);
    // A bundle's other fields may have names that say more.
    if (!isBundle) NAME_END.lastIndex = values.at(-1)?.[1] ?? NAME_END.lastIndex;
  }
  return spans;
}

function nameAt(text: string, { 0: end, index }: RegExpExecArray): Name | undefined {
  const { word = "", lead = "", start = "" } = matchAt(NAME_START, text, index)?.groups ?? {};
  const name = start + end;
  const inUrl = /[?&#]/.test(lead) && text[index + end.length] === "=" && IN_URLS.test(name);
  // The word before may be part of it: "API key", "page token".
  const likelihood = inUrl ? "likely" : likelihoodOf(lead || text[index + end.length] === "=" ? name : word + name);
  return likelihood && { text: name, lead, start: index - start.length, likelihood };
}

function valuesAt(text: string, name: Name, joined: RegExpExecArray): Span[] {
  const joint = JOINT_NAMES.find((one) => joined.groups?.[one] !== undefined) as Joint;
  const at = joined.index + joined[0].length;
  if (joint === "element") return name.lead === "<" || /["']/.test(joined[0]) ? take(text, at, ENDS.element, name) : [];
  if (joint === "block") return take(text, at, new RegExp(`\\r?\\n(?!${joined.groups?.indent})`, "g"), name);

  const opening = matchAt(OPENING, text, at);
  const { list, quote } = opening?.groups ?? {};
  const start = at + (opening?.[0].length ?? 0);
  // Beside a comma or a space stands any word at all, unless the name is a flag or the two are a tuple.
  const isPair = joint === "comma" && /\(b?["']$/.test(text.slice(Math.max(0, name.start - 3), name.start));
  const isLoose = (joint === "comma" && !isPair) || (joint === "space" && !name.lead.startsWith("-"));
  if (quote) return quoted(text, start, quote, name, isLoose, list !== undefined);
  if (isLoose) return take(text, at, ENDS.word, name, (value) => isLooseValue(value, name) && /\d/.test(value));
  // Go prints a header as `[value]`, and Java an option as `Optional[value]`.
  const isWrapped = /[[(]$/.test(opening?.[0] ?? "") && !PLACEHOLDER.test(text.slice(at, at + 20));
  return bare(text, isWrapped ? start : at, name, joint);
}

function quoted(text: string, at: number, quote: string, name: Name, isLoose: boolean, isList: boolean): Span[] {
  // In `input("Password: ")` the quote closes a string.
  if (/^(?:\s|[),;]+(?:\s|$))/.test(text.slice(at, at + 4)) && !/["']/.test(text[name.start + name.text.length] ?? ""))
    return [];
  const spans: Span[] = [];
  const accept = (value: string): boolean => !isLoose || isLooseValue(value, name);
  for (let start = at, closing = CLOSING[quote]; closing && spans.length < 100; ) {
    const [span] = take(text, start + schemeLength(text.slice(start, start + HEAD), name, true), closing, name, accept);
    if (span) spans.push(span);
    const next = isList && span ? matchAt(NEXT_ITEM, text, span[1]) : null;
    closing = CLOSING[next?.[1] ?? ""];
    start = NEXT_ITEM.lastIndex;
  }
  return spans;
}

/** The values of `cookies={'sid': '…'}`, whose own names say nothing. */
function bundled(text: string, at: number): Span[] {
  const [fields = ""] = text.slice(at, at + HEAD * 2).split("}", 1);
  return [...fields.matchAll(/[:>] ?(["'])([^"'\s]+)\1/dg)].flatMap(({ 2: value = "", indices }): Span[] => {
    const [start, end] = indices?.[2] ?? [0, 0];
    return isOpaque(value) && !PLACEHOLDER.test(value) ? [[at + start, at + end]] : [];
  });
}

function bare(text: string, at: number, name: Name, joint: Joint): Span[] {
  const head = text.slice(at, at + HEAD).split(/[\r\n]/, 1)[0] ?? "";
  const scheme = schemeLength(head, name, false);
  if (scheme > 0) {
    const ends = /^[\w-]+=[^\s=]/.test(head.slice(scheme)) ? ENDS.parameters : ENDS.word;
    return take(text, at + scheme, ends, { ...name, likelihood: "certain" });
  }
  if (/cookies?$/i.test(name.text) && /^[\w.-]+=/.test(head)) return take(text, at, ENDS.cookies, name);
  if (/[?&#]/.test(name.lead) && joint === "equals") {
    // A country's, a voucher's and an error's code are not one to sign in with.
    const isLabel = /^code$/i.test(name.text) ? /^(?:.{0,5}|[A-Z]{2,10}\d{0,4}|[a-z]+(?:_[a-z]+)+)$/ : /^$/;
    return take(text, at, ENDS.parameter, name, (value) => !isLabel.test(value));
  }
  if (name.lead === ";" && /^\{[^}]+\}/.test(head)) return take(text, at + 1, ENDS.braces, name);
  if (name.lead === ";" && /^[^;=]+;/.test(head)) return take(text, at, ENDS.setting, name);
  if (SOURCE_CODE.test(head.split(/[\s,)]/, 1)[0] ?? "") || /^-/.test(joint === "space" ? head : "")) return [];
  if (/^(?:OLD)?PWD$/.test(name.text) && head.startsWith("/")) return [];

  const [first = "", second = ""] = head.split(" ", 2);
  if (readsAsWords(`${first} ${second}`) && (joint !== "equals" || text[at - 1] === " ")) {
    const isSubject = /^(?:is|was|has)$/.test(second);
    if (
      (name.likelihood !== "certain" && !isSubject) ||
      opensSentence(first) ||
      (joint === "space" && opensSentence(second))
    )
      return [];
    // YAML and INI need no quotes around a phrase.
    const startsLine = /(?:^|\n)[ \t-]*$/.test(text.slice(Math.max(0, name.start - 40), name.start));
    if (startsLine && !opensSentence(second)) return take(text, at, ENDS.line, name);
  }
  return take(text, at, ENDS.word, name, (value) => value.toLowerCase() !== name.text.toLowerCase());
}

/** A header's scheme stays readable. Under `Authorization` any word can be one. */
function schemeLength(head: string, name: Name, isQuoted: boolean): number {
  const [all = "", first = "", rest = ""] = SCHEME_AND_REST.exec(head) ?? [];
  if (!all || isCommonWord(rest)) return 0;
  const isAnyScheme =
    /auth(?:ori[sz]ation)?$/i.test(name.text) &&
    !isCommonWord(first) &&
    (/^[\w-]+=[^\s=]/.test(rest) ||
      (/^[A-Za-z-]+$/.test(first) && !readsAsWords(`${first} ${rest}`) && !isOpaque(first)));
  const isKnown = SCHEME.test(first) && (!isQuoted || name.likelihood !== "certain");
  return (isKnown || isAnyScheme) && name.likelihood !== "possible" ? all.length - rest.length : 0;
}

function isLooseValue(value: string, { likelihood }: Name): boolean {
  return likelihood === "certain" ? isOpaque(value) : looksRandom(value);
}

/** The value from `at` to where `ends` first matches, if it is a credential. */
function take(text: string, at: number, ends: RegExp, name: Name, accept = (_value: string) => true): Span[] {
  const head = text.slice(at, at + HEAD);
  const length = head.search(ends);
  const value = length < 0 ? head : head.slice(0, length);
  if (value === "" || isCommonWord(value) || PLACEHOLDER.test(value)) return [];
  if (!isCredential(value, name.likelihood) || !accept(value)) return [];
  ends.lastIndex = at;
  return [[at, ends.exec(text)?.index ?? text.length]];
}

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}
