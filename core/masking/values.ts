import type { Likelihood } from "./names.ts";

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

/** Whether a value that stands beside such a name is a credential. */
export function isCredential(value: string, likelihood: Likelihood): boolean {
  if (likelihood !== "likely") return likelihood === "certain" || looksRandom(value);
  const isCountOrTicker = /^(?:-?\d{1,3}(?:\.\d{1,9})?|[A-Z]{2,5})$/.test(value);
  return !(isCountOrTicker || SCHEME.test(value) || isCommonWord(value.slice(0, HEAD)) || readsAsWords(value));
}
