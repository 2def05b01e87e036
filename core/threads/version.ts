import { isJsonObject, type Json } from "../json/json.ts";
import { applyPatch, type Patch } from "../json/patch.ts";
import { childAt, parsePointer } from "../json/pointer.ts";
import { roughBytes } from "./span.ts";

const POINTER_BYTES = 8;
const DIFF_OPERATIONS = ["add", "remove", "replace"];

/** For what `diffJson` makes. A `copy` could double a value with every few bytes. */
export function applyDiff(before: Json, patch: Patch): Json {
  if (!patch.every(({ op }) => DIFF_OPERATIONS.includes(op)))
    throw new TypeError("it may only add, remove and replace");
  return applyPatch(before, patch);
}

/**
 * A value as it once stood. Each version of a growing list has an array of its own, so keeping them all would take the
 * square of its length. A version is kept whole only once the patches since the last such weigh as much as that copy.
 */
export class Version<Value extends Json> {
  readonly #whole: Value | undefined;
  readonly #from: { version: Version<Value>; patch: Patch; bytes: number } | undefined;
  #lastMade: WeakRef<Value & object> | undefined;

  constructor(value: Value, from?: { version: Version<Value>; patch: Patch }) {
    const bytes = from ? (from.version.#from?.bytes ?? 0) + roughBytes(from.patch) : 0;
    if (from && bytes < bytesCopied(value, from.patch)) {
      this.#from = { ...from, bytes };
      this.#lastMade = new WeakRef(value as Value & object);
    } else this.#whole = value;
  }

  get value(): Value {
    const patches: Patch[] = [];
    let [version, known]: [Version<Value>, Value | undefined] = [this, undefined];
    for (; ; version = version.#from.version) {
      known = version.#whole ?? version.#lastMade?.deref();
      if (known !== undefined || !version.#from) break;
      patches.push(version.#from.patch);
    }
    if (patches.length === 0) return known as Value;
    const made = applyPatch(known as Value, patches.reverse().flat()) as Value & object;
    this.#lastMade = new WeakRef(made);
    return made;
  }
}

/** A patch copies each container on the way to what it changes. */
function bytesCopied(value: Json, patch: Patch): number {
  const containers = new Set<Json | undefined>();
  for (const { path } of patch) {
    let inner: Json | undefined = value;
    for (const token of parsePointer(path).slice(0, -1)) {
      inner = childAt(inner ?? null, token);
      containers.add(inner);
    }
  }
  let bytes = 0;
  for (const one of containers)
    bytes += POINTER_BYTES * (Array.isArray(one) ? one.length : isJsonObject(one) ? Object.keys(one).length : 0);
  return bytes;
}
