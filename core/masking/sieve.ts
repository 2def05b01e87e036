/** Five bits of each of three characters, so that a capital counts as its small letter. */
const CODES = 1 << 15;
const ANY = Array.from({ length: 32 }, (_, code) => String.fromCharCode(code));

function withNext(code: number, text: string, at: number): number {
  return ((code << 5) | (text.charCodeAt(at) & 31)) & (CODES - 1);
}

/**
 * Finds in one pass where two patterns may match, from the three characters that their matches can open with, or two
 * that any other follows. The engine is ten times slower at it, since it tries every alternative at every position.
 */
export function sieve(first: string[], second: string[]): (text: string) => [number[], number[]] {
  const table = new Uint8Array(CODES);
  for (const [index, openings] of [first, second].entries()) {
    for (const three of openings.flatMap((opening) => ANY.map((next) => opening + next))) {
      const code = [0, 1, 2].reduce((before, at) => withNext(before, three, at), 0);
      table[code] = (table[code] ?? 0) | (1 << index);
    }
  }
  return (text) => {
    const starts: [number[], number[]] = [[], []];
    let code = withNext(withNext(0, text, 0), text, 1);
    for (let at = 2; at < text.length; at += 1) {
      code = withNext(code, text, at);
      const patterns = table[code];
      if (!patterns) continue;
      if (patterns & 1) starts[0].push(at - 2);
      if (patterns & 2) starts[1].push(at - 2);
    }
    return starts;
  };
}

export function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}
