import { createHash } from "node:crypto";

/** `FUZZ_SEEDS=2-40` runs those seeds in place of the one that CI runs. */
const [first = 1, last = first] = (process.env.FUZZ_SEEDS ?? "1").split("-").map(Number);
export const SEEDS = Array.from({ length: last - first + 1 }, (_, index) => first + index);

export type Dice = ReturnType<typeof diceFor>;

export function diceFor(seed: unknown) {
  let bytes = Buffer.from(String(seed));
  let used = Number.POSITIVE_INFINITY;
  function below(bound: number): number {
    if (used >= bytes.length) [bytes, used] = [createHash("sha512").update(bytes).digest(), 0];
    used += 4;
    return bytes.readUInt32LE(used - 4) % bound;
  }
  return {
    below,
    chance: (percent: number) => below(100) < percent,
    pick: <Item>(items: readonly Item[]): Item => items[below(items.length)] as Item,
  };
}

/** Compare one from before with one from after, to see that no input reached a prototype. */
export function prototypes() {
  const shared = [Object, Array, String, Number, Function, Error, Map].flatMap((type) => [type, type.prototype]);
  return [...shared, Object.prototype.toString].map((object) =>
    Reflect.ownKeys(object).map(
      (key) => `${String(key)}: ${typeof Object.getOwnPropertyDescriptor(object, key).value}`,
    ),
  );
}
