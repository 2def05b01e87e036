/** A signature fills one page of Postgres. Changing how it is made takes a migration that empties `search_blocks`. */
const BITS = 64_000;
const CODES = 65_536;
const MIX = 0x9e3779b1;
/** More bits than this rule out no more blocks. */
const MOST_BITS_ASKED = 48;

/** With more bits set, too many searches would read a block in vain. */
export const FULL_BITS = 20_000;

/** A Bloom filter of every run of two to five characters in some texts. It can rule a text out, but never in. */
export class Signature {
  private readonly seen = new Uint8Array(CODES);
  filled = 0;

  add(text: string): void {
    const { seen } = this;
    let [one, two, three, four, fresh] = [0, 0, 0, 0, 0];
    for (let at = 0; at < text.length; at += 1) {
      // Each is the code of the run of that length which ends here.
      const character = text.charCodeAt(at);
      const five = longer(four, character);
      four = longer(three, character);
      three = longer(two, character);
      two = longer(one, character);
      one = longer(1, character);
      fresh += mark(seen, two) + mark(seen, three) + mark(seen, four) + mark(seen, five);
    }
    this.filled += fresh;
  }

  /** In the order of Postgres's `get_bit`. */
  bytes(): Buffer {
    const { seen } = this;
    for (let code = BITS; code < CODES; code += 1) if (seen[code]) seen[code - BITS] = 1;
    const [bytes, words] = [Buffer.alloc(BITS / 8), new DataView(seen.buffer)];
    for (let at = 0; at < bytes.length; at += 1) {
      // The product gathers the low bits of its bytes in the top one.
      const eight = words.getInt32(at * 8, true) | (words.getInt32(at * 8 + 4, true) << 4);
      bytes[at] = Math.imul(eight, 0x01020408) >>> 24;
    }
    return bytes;
  }
}

function longer(code: number, character: number): number {
  return Math.imul(code ^ (code >>> 15) ^ character, MIX);
}

function mark(seen: Uint8Array, code: number): number {
  const fresh = 1 - (seen[code >>> 16] as number);
  seen[code >>> 16] = 1;
  return fresh;
}

/** Bits that are set in the signature of any text that holds `term`. Those of long runs, which are rarer, come first. */
export function bitsOf(term: string): number[] {
  const bits = new Set<number>();
  const stride = Math.ceil(term.length / MOST_BITS_ASKED);
  for (let length = 5; length >= 2; length -= 1) {
    for (let from = 0; from + length <= term.length; from += stride) {
      let code = 1;
      for (let at = from; at < from + length; at += 1) code = longer(code, term.charCodeAt(at));
      bits.add((code >>> 16) % BITS);
    }
  }
  return [...bits].slice(0, MOST_BITS_ASKED);
}
