/**
 * How sure a name is to stand beside a credential:
 * - `certain`: whatever it holds is one, as with `password`;
 * - `probable`: unless the value is a count, a status or a sentence, as in `pass: 1250`;
 * - `likely`: nor if it is a proper name, as in `token: Ethereum`;
 * - `inner`: only if the value looks like a credential, as with the fields of `cookies` or `authorization`;
 * - `possible`: only if the value looks random, as with `key`.
 */
export type Likelihood = "certain" | "probable" | "likely" | "inner" | "possible";
/** Why a value is masked: a rule lists it, or its name suggests it. */
export type Reason = "listed" | Likelihood;

/** Every name below holds one of these, which most names and most text can be passed on. */
export const STEMS = "pass|pw|secret|key|auth|cookie|cred|token|jwt|connection.?string|sess(?:ion)?.?id|otp|bearer";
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
  [ending("^(?:is|has|needs?|requires?|forgot|reset|change|show)_(?:password|secret|api_key)"), "probable"],
  // The lone `s` is a possessive's.
  [ending("<(?:trade|top|the|open|kept|s)_secrets?"), "likely"],
  [
    ending(
      "(?:passwords?|passwd|pass_phrase|pass_code|<pwd?|secrets?|jwt|connection_string)\\d*",
      "<(?:db|pg|mysql|redis|mongo|ftp|ssh|proxy|smtp|mail|user|admin|root)_(?:pass|pwd?)\\d*",
      "(?:api|access|secret|private|signing|encryption|subscription|account|master|auth|<app|license|functions)_keys?\\d*",
      "(?:access|refresh|auth|<id|api|session|bearer|security|private|secret|csrf|xsrf|<bot|<sas)_tokens?",
      "(?:j|php)sess(?:ion)?_id|^sessionid|<t?otp",
    ),
    "certain",
  ],
  [ending("<creds", "^pass", "<auth"), "probable"],
  [ending("token", "authori[sz]ation", "cookies?", "credentials?"), "likely"],
  [ending("<key", "<bearer", "authentication"), "possible"],
];

/** These hold several credentials, under names that may say nothing. */
export const BUNDLE = /(?:credentials?|creds|cookies?|secrets)$/i;

/** These only say which copy or form of a credential it is. */
const VARIANT = /_(?:\d+|value|string|header|confirm(?:ation)?|hash|base(?:64)?|old|new|prod|live|test|dev|staging)$/;

/** The one judge of names, for an object's keys and for names in text. */
export function likelihoodOf(name: string): Likelihood | undefined {
  if (!HAS_STEM.test(name)) return undefined;
  const words = snakeCase(name);
  const judge = (text: string): (typeof NAMES)[number] | undefined => NAMES.find(([pattern]) => pattern.test(text));
  return (judge(words) ?? judge(words.replace(VARIANT, "")))?.[1];
}

const INNER_SECRET = ending("^(?:pass|pin|seed|mnemonic)", "<phrase");
const INNER_TOKEN = ending("^key", "<sid", "<sig", "session", "session_id");
const INNER_LABEL = ending("<(?:id|number|ref|reference|name|user|username|type|status|state)");

/** For a field of something that may be a credential, or may be a payment's authorization or a doctor's credentials. */
export function likelihoodInside(name: string, holdsObject: boolean): Likelihood {
  const words = snakeCase(name);
  if (INNER_SECRET.test(words)) return "certain";
  const own = likelihoodOf(name);
  if (own && own !== "possible") return own;
  if (INNER_TOKEN.test(words)) return "likely";
  return INNER_LABEL.test(words) && !holdsObject ? "possible" : "inner";
}

function snakeCase(name: string): string {
  return name
    .slice(-LONGEST_NAME)
    .replace(/(?<=[a-z\d])(?=[A-Z])|[^A-Za-z\d]+/g, "_")
    .toLowerCase()
    .replace(/^_|_$/g, "");
}
