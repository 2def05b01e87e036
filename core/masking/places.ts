/** What is secret besides the common credential keys and patterns. */
export interface MaskingRules {
  /** Pointers into the envelope, with `*` for any key or index. */
  paths: string[];
  keys: string[];
}

const CREDENTIAL =
  /(?:passwords?|passwd|passphrase|^pwd|secrets?|(?:api|access|secret|private|signing|encryption|subscription)keys?|authori[sz]ation|cookies?|credentials?|token|jwt|connectionstring)$/;
/** A model's tokens and a list's cursors. */
const OTHER_TOKEN = /(?:page|next|continuation|sync|stop|eos|bos|pad|max|first|last|per|input|output|total)token$/;

/** `X-Api-Key`, `apiKey` and `API_KEY` are one name. */
function plainName(key: string): string {
  return key.toLowerCase().replace(/[\s_.-]/g, "");
}

export function isCredentialKey(key: string): boolean {
  const name = plainName(key.slice(-100));
  return CREDENTIAL.test(name) && !OTHER_TOKEN.test(name);
}

/** Takes any text, since a request is looked at before it is validated. */
export function tokensOf(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((token) => token.replaceAll("~1", "/").replaceAll("~0", "~"));
}

interface Everywhere {
  keys: ReadonlySet<string>;
  /** Paths that may begin at any depth. */
  paths: string[][];
}

/** Somewhere in users' data, as the rules see it. */
export class Place {
  /** Why everything here and below is secret, if it is. */
  readonly secret: "listed" | "credential" | undefined;
  /** What is left of the listed paths that lead through here. */
  readonly ahead: string[][];
  private readonly everywhere: Everywhere;
  /** The keys of a schema's `properties` name fields and hold no values. */
  private readonly namesFields: boolean;
  private signed: string | undefined;

  private constructor(everywhere: Everywhere, ahead: string[][], secret?: Place["secret"], namesFields = false) {
    this.everywhere = everywhere;
    this.ahead = ahead;
    this.secret = secret;
    this.namesFields = namesFields;
  }

  static envelope({ paths, keys }: MaskingRules): Place {
    return new Place({ keys: new Set(keys.map(plainName)), paths: [] }, paths.map(tokensOf));
  }

  /** The same for two places that are masked alike. */
  get signature(): string {
    this.signed ??= this.secret ?? JSON.stringify([this.namesFields, this.ahead, this.everywhere.paths]);
    return this.signed;
  }

  /** For an object that may be either an envelope or a bare payload. */
  orPayload(): Place {
    return new Place(this.everywhere, [...this.child("payload").ahead, ...this.ahead]);
  }

  /** Data outside the envelope, such as a tool call's, often holds parts of the payload at some depth. */
  loose(): Place {
    const { ahead, secret } = this.child("payload");
    return new Place({ ...this.everywhere, paths: ahead }, [...ahead, ...this.ahead], secret);
  }

  child(key: string, holdsObject = false): Place {
    if (this.secret) return this;
    const { everywhere } = this;
    const ahead = this.ahead
      .filter(([next]) => next === key || next === "*" || (key === "-" && /^\d+$/.test(next ?? "")))
      .map((path) => path.slice(1));
    if (ahead.some((path) => path.length === 0) || (everywhere.keys.size > 0 && everywhere.keys.has(plainName(key)))) {
      return new Place(everywhere, [], "listed");
    }
    if (!(this.namesFields && holdsObject) && isCredentialKey(key)) return new Place(everywhere, [], "credential");
    const namesFields = key === "properties";
    if (this.ahead.length === 0 && namesFields === this.namesFields) return this;
    return new Place(everywhere, [...ahead, ...everywhere.paths], undefined, namesFields);
  }

  at(pointer: string, holdsObject = false): Place {
    const tokens = tokensOf(pointer);
    return tokens.reduce<Place>(
      (place, key, index) => place.child(key, holdsObject || index < tokens.length - 1),
      this,
    );
  }
}
