import { COLOUR } from "./escapes.ts";
import { JOINT, type Joint, jointOf } from "./joints.ts";
import type { ListedName } from "./listed.ts";
import { BUNDLE, likelihoodOf, type Reason, STEMS } from "./names.ts";
import { CLOSING, indentedValues, nestedValues } from "./nested.ts";
import type { Span } from "./patterns.ts";
import { endsPiece, type Pieces } from "./pieces.ts";
import { matchAt } from "./sieve.ts";
import {
  HEAD,
  isBlank,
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
const URL_STEMS = "sig|sid|hmac|code|ticket|appid";
const NAME_END = new RegExp(`(?:${STEMS})[\\w-]{0,30}|(?:${URL_STEMS})\\w{0,9}(?==)`, "iy");
export const NAME_OPENINGS = `${STEMS}|${URL_STEMS}`.split("|").map((stem) => stem.slice(0, 3));
const NAME_START = /(?<=(?<word>[A-Za-z]{1,20} )?(?<lead>[?&#;<]|--?|(?<![\w-]))(?<start>(?:\w[\w-]{0,60})?))/y;

/** What languages print before a string: `Some("`, `[]string{"`, `b'`. */
const OPENING =
  /(?:(?:Some|Optional|Secret\w{0,6})[([]|(?<list>\[\]string\{|[[(]\s{0,20}))?[bru@]?(?<quote>"""|["'`])?/y;
const NEXT_ITEM = /["'],\s{0,20}[bru]?(["'])/y;
const SCHEME_AND_REST = /^([A-Za-z][\w-]{1,30}) {1,3}(\S+)/;

const ENDS = {
  parameter: /[\s&#"'<>\\`]|[.,;:)\]}]{1,4}(?![^\s"'])/g,
  // A password may hold any sign, so one ends it only where something else plainly begins.
  word: new RegExp(
    String.raw`\s|${COLOUR}|\\[nrt"']|["'\x60](?!\w)|<(?:\/|br)|[&;,][\w.-]{1,40}[=:]|[.,;:)\]}]{1,4}(?![^\s"'\\])`,
    "g",
  ),
  digits: /[^\d -]|[ -](?!\d)/g,
  cell: / {0,40}[|│]/g,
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
/** An expression, where a password could be spelled alike only by great chance. */
const EXPRESSION =
  /^(?:(?:await|yield|async|lambda|function) |[A-Za-z_]\w*(?:(?:\??\.|::|->)[A-Za-z_]\w*)+\((?:.*\)|$)|[a-z_.]+\.[a-z_]*(?:token|password|secret|key)\b(?![^\s;,)]))/;
const SPACED_DIGITS = /^\+?\d+(?:[ -]\d{2,})+(?![^\s.,;)"'])/;
const TYPE_OF_A_SCHEMA = /^\{[^{}]*["']type["']: ?["'](?:string|integer|number|object|array)["']/;
/** Above such a rule stands a table's heading, whose next cell is another name. */
const ABOVE_A_RULE = /^.*\r?\n[|+├ :]{1,9}[-─=]{2}/;

interface Name {
  text: string;
  /** The sign before it, which tells a URL's parameter, a flag and an element. */
  lead: string;
  start: number;
  likelihood: Reason;
  endsPath?: boolean;
}

/** Where text holds a value beside a credential's name, as languages and tools print the two. */
export function* namedSpans(text: string, starts: number[]): Pieces<Span[]> {
  const spans: Span[] = [];
  let from = 0;
  for (const at of starts) {
    if (endsPiece()) yield;
    const found = at >= from && matchAt(NAME_END, text, at);
    if (!found) continue;
    from = NAME_END.lastIndex;
    const joined = matchAt(JOINT, text, from);
    const name = joined && nameAt(text, found);
    if (!name) continue;
    const isBundle = text[JOINT.lastIndex] === "{" && BUNDLE.test(name.text);
    const values = isBundle ? bundled(text, JOINT.lastIndex) : valuesAt(text, name, joined);
    spans.push(...values);
    // A bundle's other fields may have names that say more.
    if (!isBundle) from = values.at(-1)?.[1] ?? from;
  }
  return spans;
}

/** Where text holds a value beside a name that the rules list. */
export function listedSpans(text: string, { pattern, endsPath, parent }: ListedName): Span[] {
  const spans: Span[] = [];
  if (parent && !parent.test(text)) return spans;
  pattern.lastIndex = 0;
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    const joined = matchAt(JOINT, text, pattern.lastIndex);
    if (!joined) continue;
    const lead = matchAt(NAME_START, text, found.index)?.groups?.lead ?? "";
    const name: Name = { text: found[0], lead, start: found.index, likelihood: "listed", endsPath };
    const inside = valuesInside(text, name, joined);
    const values = inside?.values ?? valuesAt(text, name, joined);
    for (const [start, end] of values) if (!isBlank(text.slice(start, end))) spans.push([start, end, "listed"]);
    pattern.lastIndex = inside?.end ?? values.at(-1)?.[1] ?? pattern.lastIndex;
  }
  return spans;
}

/** Where a name holds an object or a list. */
function valuesInside(text: string, name: Name, joined: RegExpExecArray): { values: Span[]; end: number } | undefined {
  const at = joined.index + joined[0].length;
  const head = text.slice(at, at + HEAD);
  if (joined[0] === ":" && /^\r?\n/.test(head)) {
    const indent = /(?:^|\n)([ -]*)$/.exec(text.slice(Math.max(0, name.start - 40), name.start))?.[1];
    return indent === undefined ? undefined : indentedValues(text, at, indent.length);
  }
  const opening = /^(?:[[{]|[A-Z]\w{1,40}(?:\(| ?\{))/.exec(head)?.[0];
  if (!opening || PLACEHOLDER.test(head)) return undefined;
  return TYPE_OF_A_SCHEMA.test(head) ? { values: [], end: at } : nestedValues(text, at + opening.length - 1);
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
  const joint = jointOf(joined);
  const at = joined.index + joined[0].length;
  if (joint === "element") return name.lead === "<" || /["']/.test(joined[0]) ? take(text, at, ENDS.element, name) : [];
  if (joint === "block") return take(text, at, new RegExp(`\\r?\\n(?!${joined.groups?.indent})`, "g"), name);
  if (joint === "part") return take(text, at, ENDS.line, name);
  if (joint === "cell") {
    const isHeading = ABOVE_A_RULE.test(text.slice(at, at + HEAD));
    const isValue = (value: string): boolean => !readsAsWords(value) && !(isHeading || name.endsPath);
    return take(text, at, ENDS.cell, name, (value) => isValue(value) || isLooseValue(value, name));
  }

  const opening = matchAt(OPENING, text, at);
  const { list, quote } = opening?.groups ?? {};
  const start = at + (opening?.[0].length ?? 0);
  // Beside a comma or a space stands any word at all, unless the name is a flag or the two are a tuple.
  const isPair = joint === "comma" && /\(b?["']$/.test(text.slice(Math.max(0, name.start - 3), name.start));
  const isListed = name.likelihood === "listed";
  const isLoose = (joint === "comma" && (!isPair || isListed)) || (joint === "space" && !name.lead.startsWith("-"));
  if (quote) return quoted(text, start, quote, name, isLoose, list !== undefined);
  if (isListed && SPACED_DIGITS.test(text.slice(at, at + HEAD)))
    return take(text, text[at] === "+" ? at + 1 : at, ENDS.digits, name);
  if (isLoose || (name.endsPath && joint === "colon" && !/["']/.test(joined[0])))
    return take(text, at, ENDS.word, name, (value) => isLooseValue(value, name) && /\d/.test(value));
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
  return nestedValues(text.slice(at, at + HEAD * 2), 0).values.flatMap(([start, end]): Span[] => {
    const value = text.slice(at + start, at + end);
    const isQuoted = /["']/.test(text.charAt(at + start - 1));
    return isQuoted && isCredential(value, "inner") && !PLACEHOLDER.test(value)
      ? [[at + start, at + end, "inner"]]
      : [];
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
    // Here a proper name is masked too, though no more is made of it than elsewhere.
    const likelihood = name.likelihood === "likely" ? "probable" : name.likelihood;
    const spans = take(text, at, ENDS.parameter, { ...name, likelihood }, (value) => !isLabel.test(value));
    return spans.map(([start, end]) => [start, end, name.likelihood]);
  }
  if (name.lead === ";" && /^\{[^}]+\}/.test(head)) return take(text, at + 1, ENDS.braces, name);
  if (name.lead === ";" && /^[^;=]+;/.test(head)) return take(text, at, ENDS.setting, name);
  if (SOURCE_CODE.test(head.split(/[\s,)]/, 1)[0] ?? "") || /^-/.test(joint === "space" ? head : "")) return [];
  const before = text.slice(Math.max(0, name.start - 40), name.start);
  const isAssigned = joint === "equals" && text[at - 1] === " ";
  if (
    EXPRESSION.test(head) ||
    (isAssigned && (/\b(?:const|let|var) $/.test(before) ? /^\D/ : /^\w+\([\w"', .]*\)(?![^\s;.])/).test(head))
  )
    return [];
  if (name.likelihood === "probable" && text[name.start - 1] === '"' && /^\d{1,5}\b/.test(head)) return [];
  if (/^(?:OLD)?PWD$/.test(name.text) && head.startsWith("/")) return [];

  const [first = "", second = ""] = head.split(" ", 2);
  if (readsAsWords(`${first} ${second}`) && (joint !== "equals" || isAssigned)) {
    const isSubject = /^(?:is|was|has)$/.test(second);
    if ((!isSure(name) && !isSubject) || opensSentence(first) || (joint === "space" && opensSentence(second)))
      return [];
    // YAML and INI need no quotes around a phrase.
    const startsLine = /(?:^|\n)[ \t-]*$/.test(before);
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
  const isKnown = SCHEME.test(first) && (!isQuoted || !isSure(name));
  return (isKnown || isAnyScheme) && name.likelihood !== "possible" ? all.length - rest.length : 0;
}

function isSure({ likelihood }: Name): boolean {
  return likelihood === "certain" || likelihood === "listed";
}

function isLooseValue(value: string, { likelihood }: Name): boolean {
  if (likelihood === "listed") return value.length > 4 && /(?:\d\D*){3}/.test(value);
  return likelihood === "certain" ? isOpaque(value) : looksRandom(value);
}

/** The value from `at` to where `ends` first matches, if it is a credential. */
function take(text: string, at: number, ends: RegExp, name: Name, accept = (_value: string) => true): Span[] {
  const head = text.slice(at, at + HEAD);
  const length = head.search(ends);
  const value = length < 0 ? head : head.slice(0, length);
  // In quotes, a listed name's value may be any word, such as `Will`.
  const isNothing = name.likelihood === "listed" && /["']/.test(text.charAt(at - 1)) ? isBlank : isCommonWord;
  if (value === "" || isNothing(value) || PLACEHOLDER.test(value)) return [];
  if (!isCredential(value, name.likelihood) || !accept(value)) return [];
  ends.lastIndex = at;
  return [[at, ends.exec(text)?.index ?? text.length, name.likelihood]];
}
