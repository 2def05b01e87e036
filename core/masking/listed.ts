/** A listed key, or the last name of a listed path, as text would spell it. */
export interface ListedName {
  pattern: RegExp;
  /** A path's name is secret only in its place, so a sentence after it is left alone. */
  endsPath: boolean;
  /** The text must hold this too, where the name alone is too common to go by. */
  parent?: RegExp;
}

const COMMON_NAME = /^(?:id|name|number|value|type|code|text|data|content|status|key|date)$/i;

/** `X-Api-Key`, `apiKey` and `API_KEY` are one name. */
export function plainName(key: string): string {
  return key.toLowerCase().replace(/[\s_.-]/g, "");
}

export function listedNames(keys: string[], paths: string[][]): ListedName[] {
  const names = new Map<string, ListedName>();
  for (const path of paths) {
    const [name, parent] = path
      .slice(1)
      .filter((token) => !/^(?:\*|\d*)$/.test(plainName(token)))
      .reverse();
    if (name === undefined) continue;
    const within = parent && COMMON_NAME.test(name) ? new RegExp(spelling(parent), "iu") : undefined;
    names.set(plainName(name) + (within ?? ""), { pattern: wholeName(name), endsPath: true, parent: within });
  }
  for (const key of keys.filter(plainName)) names.set(plainName(key), { pattern: wholeName(key), endsPath: false });
  return [...names.values()];
}

function spelling(name: string): string {
  return [...plainName(name)].map((letter) => letter.replace(/[$()*+?[\\\]^{|}]/, "\\$&")).join("[ _.-]?");
}

/** A form names the fields inside it as `card[number]`. */
function wholeName(name: string): RegExp {
  return new RegExp(`(?<![A-Za-z\\d][_-]?)${spelling(name)}(?:\\[\\w{0,40}\\]){0,3}`, "giu");
}
