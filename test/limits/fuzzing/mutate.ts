import { isJsonObject, setOwn } from "../../../core/json/json.ts";
import { parseJson } from "../../../core/json/text.ts";
import type { Dice } from "./dice.ts";

export const AWKWARD_KEYS = [
  "__proto__",
  "constructor",
  "prototype",
  "toString",
  "toJSON",
  "then",
  "length",
  "",
  "0",
  "a/b",
  "\0",
  "\ud800",
];

export const AWKWARD_TEXTS = [
  ...AWKWARD_KEYS,
  ...[
    " ",
    "a\0b",
    "a\udc00",
    "🛫".repeat(99),
    "%",
    "_",
    "\\",
    "'",
    '"',
    "{",
    "(",
    "*",
    "..",
    "$end",
    "\n",
    "\u2028",
    "İß",
    "-1",
    "1e999",
  ],
  ...[
    "/",
    "/-",
    "/~",
    "/__proto__/polluted",
    "/constructor/prototype/polluted",
    "/payload/__proto__",
    "/list/99999999999",
    "/\0",
    "/\ud800",
  ],
  ...["0001-01-01T00:00:00+23:59", "9998-12-31T23:59:59-23:59", "2026-02-30T00:00:00Z", "1969-12-31T23:59:59.9999999Z"],
  ...["x".repeat(200), "語".repeat(500), "/a".repeat(1500), "connection terminated"],
];

const AWKWARD_JSON = [
  ...[
    "null",
    "true",
    "false",
    "0",
    "-1",
    "-0",
    "0.5",
    "2.0",
    "2147483647",
    "2147483648",
    "9007199254740993",
    "1e308",
    "1e999",
  ],
  ...["[]", "{}", "[null]", "[[]]", '{"__proto__":{"polluted":1}}', '{"constructor":{"prototype":{"polluted":1}}}'],
  ...[
    '{"toString":1,"valueOf":1,"toJSON":1}',
    '{"$ref":"#"}',
    '{"\\u0000":"\\ud800"}',
    "[".repeat(190) + "]".repeat(190),
  ],
];

export function awkwardValue(dice: Dice) {
  return dice.chance(50) ? dice.pick(AWKWARD_TEXTS) : parseJson(dice.pick(AWKWARD_JSON));
}

/** A copy with one thing, at any depth, replaced, dropped, repeated or added. */
export function mutateValue(dice: Dice, value, isRoot = true) {
  const keys = Array.isArray(value) || isJsonObject(value) ? Object.keys(value) : [];
  if (keys.length === 0 || dice.chance(isRoot ? 2 : 15)) {
    return typeof value === "string" && dice.chance(70) ? dice.pick(AWKWARD_TEXTS) : awkwardValue(dice);
  }
  const key = dice.pick(keys);
  const roll = dice.below(10);
  if (Array.isArray(value)) {
    if (roll === 0) return value.toSpliced(Number(key), 1);
    return roll === 1 ? [...value, value[key]] : value.with(Number(key), mutateValue(dice, value[key], false));
  }
  const copy = { ...value };
  if (roll === 0) delete copy[key];
  else if (roll === 1) setOwn(copy, dice.pick(AWKWARD_KEYS), awkwardValue(dice));
  else setOwn(copy, key, mutateValue(dice, value[key], false));
  return copy;
}

const SPLINTERS = [...'{}[]",:\\-+.eE019 \t\r\n/~TZ', "\\u", "NaN", "\ufeff", "```", "## ", "- ", ...AWKWARD_KEYS];

/** Up to three cuts, repeats and insertions. */
export function mutateText(dice: Dice, text: string): string {
  for (let edits = 1 + dice.below(3); edits > 0; edits--) {
    const at = dice.below(text.length + 1);
    const end = at + dice.below(12);
    const [before, span, after] = [text.slice(0, at), text.slice(at, end), text.slice(end)];
    const splinter = dice.pick(SPLINTERS);
    text =
      before +
      dice.pick([
        "",
        after,
        span.repeat(2 + dice.below(30)) + after,
        splinter + span + after,
        splinter + text.slice(at + 1),
      ]);
  }
  return text;
}
