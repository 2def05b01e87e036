/**
 * How sure a name is to stand beside a credential:
 * - `certain`: whatever it holds is one, as with `password`;
 * - `likely`: unless the value reads as data, as in `token: 150`;
 * - `possible`: only if the value looks random, as with `key`.
 */
export type Likelihood = "certain" | "likely" | "possible";

/** Every name below holds one of these, which most names and most text can be passed on. */
export const STEMS = "pass|pwd|secret|key|auth|cookie|cred|token|jwt|connection.?string|sess(?:ion)?.?id|otp|bearer";
const HAS_STEM = new RegExp(STEMS, "i");
const LONGEST_NAME = 100;

/** The endings of a name in snake case. An underscore is optional, since some write `apikey`. */
function ending(...endings: string[]): RegExp {
  return new RegExp(`(?:${endings.join("|").replaceAll("_", "_?").replaceAll("<", "(?:^|_)")})$`);
}

// `<` stands for the start of a word, so that `developer_token` is not taken for `per_token`.
const CURSOR = "page|paging|pagination|next|prev|previous|continuation|cursor|sync|scroll|delta|skip|nextpage|prevpage";
const OF_A_MODEL =
  "stop|eos|bos|pad|unk|sep|cls|mask|max|min|first|last|per|input|output|total|prompt|completion|start|end";
const OF_A_BUSINESS =
  "prior|pre|payment|card|credit|work|travel|medical|insurance|return|refund|purchase|manager|marketing|employment";

/** The first that fits decides. */
const NAMES: [RegExp, Likelihood | undefined][] = [
  [
    ending(
      `<(?:${CURSOR}|${OF_A_MODEL}|idempotency|design|colou?r|progress|cancellation|unexpected)_token`,
      "<(?:idempotency|effect|cache|partition|sort|range|primary|foreign|public|pub|object|s3|file|row|routing|dedup)_key",
    ),
    undefined,
  ],
  [ending(`<(?:${OF_A_BUSINESS})_auth(?:ori[sz]ation)?`), "possible"],
  [ending("^(?:is|has|needs?|requires?|forgot)_(?:password|secret|api_key)", "<(?:trade|top|the)_secrets?"), "likely"],
  [
    ending(
      "(?:passwords?|passwd|pass_phrase|pass_code|<pwd|secrets?|jwt|connection_string|<(?:db|smtp|mail|user|admin)_pass)\\d*",
      "(?:api|access|secret|private|signing|encryption|subscription|account|master|auth|<app|license|functions)_keys?\\d*",
      "(?:access|refresh|auth|<id|api|session|bearer|security|private|secret|csrf|xsrf|<bot|<sas)_tokens?",
      "(?:j|php)sess(?:ion)?_id|^sessionid|<t?otp",
    ),
    "certain",
  ],
  [ending("token", "authori[sz]ation", "cookies?", "credentials?", "<creds", "^pass", "<auth"), "likely"],
  [ending("<key", "<bearer", "authentication"), "possible"],
];

/** As text these may be a doctor's or a baker's. As an object they are a program's. */
export const BUNDLE = /(?:credentials?|creds|cookies?|secrets)$/i;

/** These only say which copy or form of a credential it is. */
const VARIANT = /_(?:\d+|value|string|header|confirm(?:ation)?|hash|base(?:64)?|old|new|prod|live|test|dev|staging)$/;

/** The one judge of names, for an object's keys and for names in text. */
export function likelihoodOf(name: string): Likelihood | undefined {
  if (!HAS_STEM.test(name)) return undefined;
  const words = name
    .slice(-LONGEST_NAME)
    .replace(/(?<=[a-z\d])(?=[A-Z])|[^A-Za-z\d]+/g, "_")
    .toLowerCase()
    .replace(/^_|_$/g, "");
  const judge = (text: string): (typeof NAMES)[number] | undefined => NAMES.find(([pattern]) => pattern.test(text));
  return (judge(words) ?? judge(words.replace(VARIANT, "")))?.[1];
}
