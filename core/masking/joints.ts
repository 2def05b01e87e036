const QUOTE = "[\"'`]";
/** What stands between a name and its value. The first that fits is taken. */
const JOINTS = {
  /** `{"name": "API_KEY", "value": …}`, and its like in YAML and XML. */
  entry: String.raw`${QUOTE}?[,\s]{1,40}${QUOTE}?[Vv]alue${QUOTE}? ?[:=] ?`,
  element: String.raw`${QUOTE}?(?: [\w:]{1,30}="[^"<>]{0,200}"){0,4}>\s{0,40}(?:<!\[CDATA\[)?(?=[^<]{1,200}<\/|[^<\s]{200})`,
  block: String.raw`: [|>][+-]?\r?\n(?<indent> {1,40})`,
  /** A field of a multipart form. */
  part: String.raw`"(?<=name="[\w.[\]-]{1,60}")\r?\n(?:[Cc]ontent-[^\n]{1,100}\n){0,3}\r?\n`,
  /** PHP's `var_dump` and `serialize`, and pydantic's errors. */
  dump: String.raw`"(?::[\w":\\]{1,100})?\]=>\s{1,40}(?:string\(\d{1,9}\) |int\()|";(?:s:\d{1,9}|i):|\r?\n  [^\n]{1,300}? input_value=(?!\{)`,
  /** A setter or a builder. A getter's argument only says which credential to get. */
  call: String.raw`\((?=${QUOTE})(?<=(?:\b(?:[Ss]et|[Ww]ith)\w{1,40}|\.(?:password|token|apiKey|clientSecret))\()`,
  cell: String.raw`(?=[*\x60]{0,2} {0,40}[|│])(?<=[|│] {0,40}[*\x60]{0,2}(?:[A-Z]\w{1,20} )?[\w-]{1,40})[*\x60]{0,2} {0,40}[|│] {0,40}(?=[^|│\n]{1,200}[|│])`,
  equals: String.raw`(?:${QUOTE}?\]?|: ?(?:str|string|String))(?:[ \t]{1,20}(?:=>|:?=)[ \t]{0,20}|=> ?|=(?: (?=${QUOTE}))?)(?!=)`,
  colon: String.raw`${QUOTE}?\*{0,2} ?:(?![:/])(?:\*\*(?= ))?(?:\s{1,40}(?=${QUOTE}|\{)|[ \t]{0,20})`,
  comma: `${QUOTE}, ?(?=b?${QUOTE})`,
  /** Only after a flag, or before what is no plain word. */
  space: String.raw`(?<=(?<!\w)-[\w-]{1,40}) | (?:(?:is|was|provided|used):? )?(?=\S{0,60}[\d"'])`,
};
export type Joint = keyof typeof JOINTS;
const JOINT_NAMES = Object.keys(JOINTS) as Joint[];
export const JOINT = new RegExp(JOINT_NAMES.map((name) => `(?<${name}>${JOINTS[name]})`).join("|"), "y");

export function jointOf(joined: RegExpExecArray): Joint {
  return JOINT_NAMES.find((one) => joined.groups?.[one] !== undefined) as Joint;
}
