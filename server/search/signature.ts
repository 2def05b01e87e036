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
  /** No fewer than the bits that are set. Counting them now and then costs less than counting each. */
  private mostSet = 0;

  add(text: string): void {
    const { seen } = this;
    // Each is the code of the run of that length which ends at the character.
    for (let at = 0, one = 0, two = 0, three = 0, four = 0; at < text.length; at += 1) {
      const character = text.charCodeAt(at);
      seen[longer(four, character) >>> 16] = 1;
      four = longer(three, character);
      three = longer(two, character);
      two = longer(one, character);
      one = longer(1, character);
      seen[four >>> 16] = 1;
      seen[three >>> 16] = 1;
      seen[two >>> 16] = 1;
    }
    this.mostSet += 4 * text.length;
  }

  isFull(): boolean {
    if (this.mostSet < FULL_BITS) return false;
    const words = new Int32Array(this.seen.buffer);
    let set = 0;
    for (let at = 0; at < words.length; at += 1) set += Math.imul(words[at] as number, 0x01010101) >>> 24;
    this.mostSet = set;
    return set >= FULL_BITS;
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
  return Math.imul(code ^ character, MIX);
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
