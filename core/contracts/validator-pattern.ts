import { Automaton } from "./validator-pattern-automaton.ts";
import { parsePattern } from "./validator-pattern-syntax.ts";

export type Pattern = { test(text: string): boolean; toString(): string; size: number };

/** In parts, with repeats written out: what a pattern costs to keep, and at worst to match for each character. */
const LARGEST_PATTERN = 20_000;

/** How zod's patterns for IPv6 begin. They lack the ending in IPv4's notation, which zod itself accepts. */
const ZOD_IPV6 = "^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|";
const IPV4_ENDING = /(?<=:)(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?=\/|$)/;

/**
 * Compiles a JavaScript regular expression to run in linear time, or throws the reason why it cannot. JavaScript's own
 * matcher backtracks, and RE2 has neither the look-around nor the long repeats that Pydantic and zod write.
 */
export function compilePattern(source: string): Pattern {
  if (source.length > LARGEST_PATTERN) throw new Error(`it is longer than ${LARGEST_PATTERN} characters`);
  let size = 0;
  const automaton = new Automaton(parsePattern(source), false, {
    looks: new Map(),
    count() {
      if (++size > LARGEST_PATTERN)
        throw new Error(`with its repeats written out it has more than ${LARGEST_PATTERN} parts`);
    },
  });
  const isIpv6 = source.startsWith(ZOD_IPV6);
  return {
    test: (text: string): boolean =>
      automaton.run({ text: isIpv6 ? text.replace(IPV4_ENDING, "0:0") : text, found: new Map() }),
    size,
    // ajv tells patterns apart by this text.
    toString: (): string => source,
  };
}
