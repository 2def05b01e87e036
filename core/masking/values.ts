import type { Reason } from "./names.ts";

export const SCHEME =
  /^(?:bearer|basic|token|digest|negotiate|ntlm|oauth2?|api[_-]?key|key|bot|jwt|dpop|hmac|aws4-hmac-sha256|ssws|splunk)$/i;

/** Words that follow a credential's name in a sentence, a status or a type, and that nobody would choose as one. */
const COMMON_WORDS = new Set(
  `a an the this that it its i you your we our they their my is are was were be has have had can cannot could must should
  will do does not no yes none null nil undefined true false on off ok n/a na unknown and or if of to for from in at by with
  as see use ask try check enter contact call please click go get same new old too only any all one what how why
  reset sent set unset empty blank missing invalid valid wrong bad weak strong incorrect required optional pending
  approved denied granted declined rejected expired revoked changed updated failed failure error success needed given
  enabled disabled active inactive present absent hidden redacted masked filtered approval consent request verbal written
  requested completed confirmed verified received provided cancelled canceled skipped locked stored saved default
  include omit same-origin str string int integer number bool boolean bytes text object dict list secretstr varchar`.split(
    /\s+/,
  ),
);
const PLAIN_WORD =
  /^[("']?(?:\p{Lu}?\p{Ll}{1,20}(?:['’-]\p{Ll}{1,12})?|\p{Lu}{1,5}|[$€£#]?\d[\d,./-]{0,9}%?|PhD|[&–-])[)"'.,:;!?]{0,2}$/u;
const INFLECTED = /^\p{L}\p{Ll}{2,}(?:ed|ing|ly|tion|ment|able)$/u;
/** Enough of a value to judge it by. */
export const HEAD = 200;

export function isCommonWord(word: string): boolean {
  return COMMON_WORDS.has(word.toLowerCase().replace(/[.,;:!?]$/, ""));
}

/** Whether a sentence, and not a password, begins with this word. */
export function opensSentence(word: string): boolean {
  return isCommonWord(word) || INFLECTED.test(word);
}

export function readsAsWords(text: string): boolean {
  const words = text.slice(0, HEAD).trim().split(/\s+/, 12);
  if (words.length < 2 || (SCHEME.test(words[0] ?? "") && !opensSentence(words[1] ?? ""))) return false;
  // After an unknown scheme, a credential of letters alone looks like a second word.
  if (words.length === 2 && /^\p{Lu}\p{L}+ \p{Ll}{10}/u.test(words.join(" "))) return words.some(opensSentence);
  return words.every((word) => PLAIN_WORD.test(word));
}

/** Not a word, a number or the name of a field: letters mixed with digits or signs. */
export function isOpaque(text: string): boolean {
  return /^\S{6,}$/.test(text) && /\p{L}/u.test(text) && /[\d!@#$%^&*+=~]|-.+-/.test(text);
}

/** A UUID, a path or an order's number is not. */
export function looksRandom(text: string): boolean {
  const head = text.slice(0, HEAD);
  if (!/^[\w+/=~-]{20,}$/.test(head)) return false;
  const isMixed = (run: string): boolean => /\d[a-z]+\d+[a-z]/i.test(run);
  return head.includes("/")
    ? (head.match(/[a-z][A-Z]/g)?.length ?? 0) > head.length / 10 && /\d/.test(head)
    : (head.match(/[a-z\d]{16,}/gi) ?? []).some(isMixed);
}

/** What stands where a value is not known. */
export function isBlank(value: string): boolean {
  return /^(?:unknown|none|null|nil|undefined|n\/a|tbd|missing|empty|redacted|not [a-z]{3,10}|[\s?*-]*)$/i.test(value);
}

const COUNT_OR_TICKER = /^(?:-?\d{1,3}(?:\.\d{1,9})?|[$€£]\d[\d,.]{0,12}|[A-Z]{2,5})$/;
const PROPER_NAME = /^\p{Lu}\p{Ll}{2,11}$/u;
/** A time, an amount, a code such as `PA-2291`, an email address, a URL, a host or a path. */
const DATUM =
  /^(?:\d{4}-\d\d-\d\dT[\d:.+Z-]+|[\d,.]+[A-Za-z]{1,3}|[A-Z\d]{1,8}(?:[.-][A-Z\d]{1,8}){0,2}|[\w.+-]+@[\w.-]+\.[a-z]{2,}|https?:\/\/.*|[a-z\d.-]+\.[a-z]{2,6}|(?:\/[a-z\d_.-]+)+)$/;
const UNSPEAKABLE = /^(?=\S{8,}$).*(?:[b-df-hj-np-tv-xz]{6}|(?:[a-z][A-Z]+[a-z]?){3})/;

/** Whether a value that stands beside such a name is a credential. */
export function isCredential(value: string, reason: Reason): boolean {
  if (reason === "listed" || reason === "certain") return true;
  if (reason === "possible") return looksRandom(value);
  const head = value.slice(0, HEAD);
  if (reason === "inner") {
    const [first = "", rest] = head.split(" ", 2);
    if (rest && SCHEME.test(first)) return !readsAsWords(head);
    return !DATUM.test(head) && (isOpaque(head) || UNSPEAKABLE.test(head) || /^\d{16,}$/.test(head));
  }
  if (reason === "likely" && PROPER_NAME.test(head) && !UNSPEAKABLE.test(head)) return false;
  return !(COUNT_OR_TICKER.test(head) || SCHEME.test(head) || isCommonWord(head) || readsAsWords(head));
}

/** Whether a masked value is also masked where it is quoted. One that may well be data would hide other data. */
export function spreads(value: string, reason: Reason): boolean {
  if (value.length > HEAD) return true;
  if (isBlank(value)) return false;
  if (reason === "listed") return true;
  if (value.split(" ").every(isCommonWord)) return false;
  if (reason === "certain") return true;
  if (/^\d{1,5}(?:\.\d\d?)?$/.test(value) || INFLECTED.test(value)) return false;
  const isLabel = /^(?:[A-Z]{2,10}-\d{1,6}|\p{L}\p{Ll}{1,11}(?:_\p{Ll}{1,11})?)$/u.test(value);
  return reason !== "likely" || !isLabel || UNSPEAKABLE.test(value);
}
