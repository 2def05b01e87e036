export type Atom = (codePoint: number) => boolean;
export type Assertion = (subject: Subject, at: number) => boolean;

/** A text that is being tested, with the places at which each look-around's body matches in it. */
export interface Subject {
  text: string;
  found: Map<Part, Uint8Array>;
}

export type Part =
  | { takes: Atom }
  | { holds: Assertion }
  | { sequence: Part[] }
  | { choices: Part[] }
  | { repeated: Part; least: number; most: number }
  | { look: Part; ahead: boolean; negated: boolean };

const ESCAPE = String.raw`\\(?:[pPu]\{[\w=]*\}|u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|u[\da-fA-F]{4}|x[\da-fA-F]{2}|c[A-Za-z]|0[0-7]{0,2}|[^])`;
const GROUP = String.raw`\(\?(?:<?[=!]|:|P?<[^>]*>)?`;
const REPEAT = String.raw`(?:[*+?]|\{\d+(?:,\d*)?\})\??`;
const TOKEN = new RegExp(String.raw`${ESCAPE}|\[(?:\\[^]|[^\]\\])*\]|${GROUP}|${REPEAT}|[^]`, "gu");

const isAtEdgeOfWord: Assertion = ({ text }, at) => /\w/.test(text[at - 1] ?? "") !== /\w/.test(text[at] ?? "");
const ASSERTIONS = new Map<string, Assertion>([
  ["^", (_subject, at) => at === 0],
  ["$", ({ text }, at) => at === text.length],
  ["\\b", isAtEdgeOfWord],
  ["\\B", (subject, at) => !isAtEdgeOfWord(subject, at)],
]);

/** Throws JavaScript's own error for what is no regular expression. It takes Python's leading flags and named groups. */
export function parsePattern(source: string): Part {
  const [lead = "", flags = ""] = /^\(\?(is?|si?)\)/.exec(source) ?? [];
  const written = (source.slice(lead.length).match(TOKEN) ?? []).map((token) => token.replace(/^\(\?P</, "(?<"));
  nativeRegExp(written.join(""), flags);
  const tokens = written.toReversed();
  const atoms = new Map<string, Atom>();

  /** Up to the end of the group, or of the pattern. */
  function readChoices(): Part {
    let sequence: Part[] = [];
    const choices = [{ sequence }];
    for (let token = tokens.pop(); token !== undefined && token !== ")"; token = tokens.pop()) {
      const bounds = boundsOf(token);
      if (token === "|") {
        sequence = [];
        choices.push({ sequence });
      } else sequence.push(bounds ? { repeated: sequence.pop() as Part, ...bounds } : readPart(token));
    }
    return { choices };
  }

  function readPart(token: string): Part {
    if (/^(?:\\[1-9k]|\(\?$)/.test(token))
      throw new Error("back-references, and flags within a pattern, are not supported");
    if (/^\(\?<?[=!]/.test(token))
      return { look: readChoices(), ahead: token[2] !== "<", negated: token.endsWith("!") };
    if (token.startsWith("(")) return readChoices();
    const holds = ASSERTIONS.get(token);
    if (holds) return { holds };
    const takes = atoms.get(token) ?? atomOf(token, flags);
    atoms.set(token, takes);
    return { takes };
  }
  return readChoices();
}

function boundsOf(token: string): { least: number; most: number } | undefined {
  if (/^[*+?]/.test(token)) return { least: token[0] === "+" ? 1 : 0, most: token[0] === "?" ? 1 : Infinity };
  const [, least, most = least] = /^\{(\d+)(?:,(\d*))?\}/.exec(token) ?? [];
  return least === undefined ? undefined : { least: Number(least), most: most ? Number(most) : Infinity };
}

/** JavaScript is asked what a character or a set of them takes, which needs no backtracking. */
function atomOf(token: string, flags: string): Atom {
  const native = nativeRegExp(`^${token}$`, flags);
  const takes: Atom = (code) => native.test(String.fromCodePoint(code));
  const ascii: boolean[] = Array(128);
  return (code) => {
    if (code >= 128) return takes(code);
    ascii[code] ??= takes(code);
    return ascii[code];
  };
}

function nativeRegExp(source: string, flags: string): RegExp {
  try {
    return new RegExp(source, `${flags}u`);
  } catch {
    // Patterns written without the u flag may hold escapes such as `\-` that it forbids.
    return new RegExp(source, flags);
  }
}
