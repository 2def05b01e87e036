import { isContainer, isJsonObject, type Json } from "../json/json.ts";
import type { PatchOperation } from "../json/patch.ts";
import { detached } from "./known.ts";
import { NAME_FIELD, namesIn, VALUE_FIELD } from "./pairs.ts";
import { type Place, tokensOf } from "./places.ts";

const INDEX = /^\d+$/;
const BYTES_OF_A_KEY = 100;

/** An item's index changes, so all items go by one key. */
function steady(key: string): string {
  return INDEX.test(key) ? "-" : key;
}

/**
 * The keys of the lists and objects that have held a secret's name as a value, such as `args` in
 * `{args: ["--password"]}`. A change elsewhere cannot complete a pair, so most steps are judged without their payload.
 */
export class NameHolders {
  readonly keys = new Set<string>();
  /** About how much of the heap they take. */
  bytes = 0;

  add(key: string): void {
    if (this.keys.has(key)) return;
    this.keys.add(detached(key) as string);
    this.bytes += BYTES_OF_A_KEY + key.length * 2;
  }

  /** Looks only at what the value itself holds. The payload's own key is the empty one. */
  note(key: string, value: Json, place: Place, earlier?: Json): void {
    if (!isContainer(value) || place.secret) return;
    const namesSecret = (name: string): boolean => {
      const { secret, doubt } = place.child(name);
      return secret !== undefined || doubt === "likely";
    };
    if (namesIn(value, earlier).some(namesSecret)) this.add(steady(key));
  }

  /** Notes the names that an operation brings, and says whether it may make a secret that only the payload after it shows. */
  follow(operation: PatchOperation, payload: Place): boolean {
    if (operation.op === "test") return false;
    if (operation.op === "move" || operation.op === "copy") return true;
    const value = operation.op === "remove" ? null : operation.value;
    const tokens = tokensOf(operation.path);
    let [holder, place, hides] = ["", payload, false];
    for (const [depth, key] of tokens.entries()) {
      const isLast = depth === tokens.length - 1;
      if (isLast) {
        if (typeof value === "string") this.note(holder, steady(key) === "-" ? [value] : { [key]: value }, place);
        hides ||= shiftsListed(operation, key, place) || (this.keys.has(holder) && mayPair(operation, key));
      }
      // Beside a `logprob`, a `token` is a piece of a model's text.
      hides ||= isLast ? key === "logprob" || (key === "token" && isContainer(value)) : key === "token";
      hides ||= this.keys.has(holder) && VALUE_FIELD.test(key);
      // A path does not tell whether it leads through an object that describes a field or through the field's value.
      const [described, held] = [place.child(key, true), place.child(key)];
      hides ||= described.secret !== held.secret || described.doubt !== held.doubt;
      [holder, place] = [steady(key), isLast && !isJsonObject(value) ? held : described];
    }
    this.note(holder, value, place);
    return hides;
  }
}

/** Whether it moves the items of a list of which a rule names one by its index. */
function shiftsListed({ op }: PatchOperation, key: string, { ahead }: Place): boolean {
  return op !== "replace" && INDEX.test(key) && ahead.some(([next = ""]) => INDEX.test(next));
}

/** A removal brings two items together, or leaves an object small enough to be a pair. */
function mayPair(operation: PatchOperation, key: string): boolean {
  if (operation.op !== "add" && operation.op !== "replace") return true;
  return steady(key) === "-" ? typeof operation.value === "string" : NAME_FIELD.test(key);
}
