import { LONGEST_SEARCH } from "../../core/protocol/common.ts";

const SHORTEST = 500;
const KEPT = 100;
const BASE64_AROUND = runAround("A-Za-z0-9+/");
const BASE64URL_AROUND = runAround("A-Za-z0-9_\\-");
/** As in PEM and MIME. */
const NEXT_LINE = /\r?\n[A-Za-z\d+/]{64}(?:[A-Za-z\d+/]{12})?(?=[\r\n])/y;
const SAMPLES = 128;

/** With two control characters more, V8 looks the set up in a table, which is many times as fast on random text. */
function runAround(alphabet: string): RegExp {
  const run = `[${alphabet}\x01\x7f]*`;
  return new RegExp(`(?<=(${run}))${run}`, "y");
}

/** Nobody searches inside an image or a hash, so only the start of a long run of base64, base64url or hex is kept. */
export function withoutEncodedRuns(text: string): string {
  return withoutRuns(withoutRuns(text, BASE64_AROUND), BASE64URL_AROUND);
}

/** A run that is long enough covers one of the places that this looks at, so prose is hardly read. */
function withoutRuns(text: string, around: RegExp): string {
  let [kept, from] = ["", 0];
  for (let at = SHORTEST - 1; at < text.length; at += SHORTEST) {
    around.lastIndex = at;
    const [after = "", before = ""] = around.exec(text) ?? [];
    const start = at - before.length;
    let end = at + after.length;
    if (end - start === 64 || end - start === 76)
      for (NEXT_LINE.lastIndex = end; NEXT_LINE.test(text); ) end = NEXT_LINE.lastIndex;
    if (end - start < SHORTEST) continue;
    kept += text.slice(from, start + lengthToKeep(text.slice(start, end)));
    at = end;
    from = end;
  }
  return kept + text.slice(from);
}

function lengthToKeep(run: string): number {
  // Hex in lines is kept, since it may as well be a list of hashes.
  if (looksLikeBase64(run) || (!/[^\da-f]/i.test(run) && /\D/.test(run))) return KEPT;
  // No search can tell more of one character from this much.
  return run === run.charAt(0).repeat(run.length) ? LONGEST_SEARCH : run.length;
}

const [CAPITAL, SMALL, SIGN] = [1, 2, 4];
const KINDS = Uint8Array.from({ length: 128 }, (_, code) =>
  [/[A-Z]/, /[a-z]/, /[+/_-]/].reduce((kind, set, bit) => kind | (+set.test(String.fromCharCode(code)) << bit), 0),
);

/**
 * Of random base64, 41% are capitals and 3% signs. Of its pairs, 17% are two capitals and 33% change case. Paths and lists
 * of names miss at least one of those by far. Each bound is over four standard deviations away.
 */
function looksLikeBase64(run: string): boolean {
  let [capitals, signs, twoCapitals, changes] = [0, 0, 0, 0];
  for (let sample = 0; sample < SAMPLES; sample += 1) {
    // Steps of the golden ratio cover the run evenly, and fall in with no period of it.
    const at = Math.floor(((Math.imul(sample, 0x9e3779b1) >>> 0) / 2 ** 32) * (run.length - 1));
    const one = KINDS[run.charCodeAt(at)] as number;
    const next = KINDS[run.charCodeAt(at + 1)] as number;
    capitals += one & CAPITAL;
    signs += +(one === SIGN);
    twoCapitals += one & next & CAPITAL;
    changes += +((one | next) === (CAPITAL | SMALL));
  }
  return (
    capitals > 0.22 * SAMPLES && signs < 0.12 * SAMPLES && twoCapitals > 0.03 * SAMPLES && changes > 0.15 * SAMPLES
  );
}
