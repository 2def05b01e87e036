import { type ListedName, listedNames, plainName } from "./listed.ts";
import { type Likelihood, likelihoodInside, likelihoodOf } from "./names.ts";

/** What is secret besides the common credential keys and patterns. */
export interface MaskingRules {
  /** Pointers into the envelope, with `*` for any key or index. */
  paths: string[];
  keys: string[];
}

/** Takes any text, since a request is looked at before it is validated. */
export function tokensOf(pointer: string): string[] {
  const tokens = pointer.split("/").slice(1);
  return pointer.includes("~") ? tokens.map((token) => token.replaceAll("~1", "/").replaceAll("~0", "~")) : tokens;
}

type Doubt = Exclude<Likelihood, "certain">;

interface Everywhere {
  keys: ReadonlySet<string>;
  listed: ListedName[];
  /** Paths that may begin at any depth. */
  paths: string[][];
}

/** Somewhere in users' data, as the rules see it. */
export class Place {
  /** Why everything here and below is secret, if it is. */
  readonly secret: "listed" | "credential" | undefined;
  /** Under a name such as `token` or `key`, each value decides for itself. */
  readonly doubt: Doubt | undefined;
  /** What is left of the listed paths that lead through here. */
  readonly ahead: string[][];
  private readonly everywhere: Everywhere;
  /** The keys of a schema's `properties` name fields and hold no values. */
  private readonly namesFields: boolean;
  private signed: string | undefined;
  private loosened: Place | undefined;

  private constructor(everywhere: Everywhere, ahead: string[][], why?: Place["secret"] | Doubt, namesFields = false) {
    this.everywhere = everywhere;
    this.ahead = ahead;
    if (why === "listed" || why === "credential") this.secret = why;
    else this.doubt = why;
    this.namesFields = namesFields;
  }

  static envelope({ paths, keys }: MaskingRules): Place {
    const ahead = paths.map(tokensOf);
    return new Place({ keys: new Set(keys.map(plainName)), listed: listedNames(keys, ahead), paths: [] }, ahead);
  }

  /** The rules' names, for finding their values in text. */
  get listed(): ListedName[] {
    return this.everywhere.listed;
  }

  /** The same for two places that are masked alike. */
  get signature(): string {
    this.signed ??= this.secret ?? JSON.stringify([this.doubt, this.namesFields, this.ahead, this.everywhere.paths]);
    return this.signed;
  }

  /** For an object that may be either an envelope or a bare payload. */
  orPayload(): Place {
    return new Place(this.everywhere, [...this.child("payload").ahead, ...this.ahead]);
  }

  get isLoose(): boolean {
    return this.everywhere.paths.length > 0;
  }

  /** For a value that goes by two names, either of which may lead on to a listed path: here, or else at any depth. */
  withPathsOf(other: Place, atAnyDepth = false): Place {
    if (this.secret || other.secret === "listed") return this.secret ? this : other;
    const more = other.ahead.filter((path) => !this.ahead.includes(path));
    if (more.length === 0) return this;
    const everywhere = atAnyDepth
      ? { ...this.everywhere, paths: [...this.everywhere.paths, ...more] }
      : this.everywhere;
    return new Place(everywhere, [...this.ahead, ...more], this.doubt, this.namesFields);
  }

  /** Data outside the envelope, such as a tool call's, often holds parts of the payload at some depth. */
  loose(): Place {
    if (this.loosened) return this.loosened;
    const { ahead, secret } = this.child("payload");
    this.loosened = new Place({ ...this.everywhere, paths: ahead }, [...ahead, ...this.ahead], secret);
    return this.loosened;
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
    const doubt = this.likelihoodAt(key, holdsObject);
    if (doubt === "certain") return new Place(everywhere, [], "credential");
    const namesFields = key === "properties";
    if (this.ahead.length === 0 && namesFields === this.namesFields && doubt === this.doubt) return this;
    return new Place(everywhere, [...ahead, ...everywhere.paths], doubt, namesFields);
  }

  private likelihoodAt(key: string, holdsObject: boolean): Likelihood | undefined {
    const isInside = this.doubt !== undefined && this.doubt !== "possible";
    if (this.namesFields && holdsObject) return isInside ? "inner" : undefined;
    // A list's items go by the list's name, and an object's fields by their own.
    if (this.doubt && /^(?:\d+|-)$/.test(key)) return this.doubt;
    return isInside ? likelihoodInside(key, holdsObject) : likelihoodOf(key);
  }

  at(pointer: string, holdsObject = false): Place {
    const tokens = tokensOf(pointer);
    return tokens.reduce<Place>(
      (place, key, index) => place.child(key, holdsObject || index < tokens.length - 1),
      this,
    );
  }
}
