import { isExactNumber, isJsonObject, type Json, type JsonObject, setOwn } from "../json/json.ts";
import { likelihoodOf } from "./names.ts";
import { namesOfField, namesOfItem } from "./pairs.ts";
import type { Place } from "./places.ts";

export type Leaf = Exclude<Json, Json[] | JsonObject>;

/** Learning secrets, masking them and putting them back all go over a message in the same way. */
export interface Visitor {
  envelope: Place;
  /** A value in users' data. */
  leaf(value: Leaf, place: Place): Json;
  /** Our own text, which may quote users' data. */
  prose(text: string): string;
  /** A key, or text in a schema. */
  name(text: string): string;
  /** Containers never change, so what became of one can be kept. */
  memo?: WeakMap<object, { signature: string; result: Json }>;
}

export function walkData(value: Json, place: Place, visitor: Visitor): Json {
  if (typeof value !== "object" || value === null || isExactNumber(value)) return visitor.leaf(value, place);
  const known = visitor.memo?.get(value);
  if (known?.signature === place.signature) return known.result;
  const result = Array.isArray(value)
    ? mapItems(value, (item, index) => walkData(item, placeOfItem(value, index, place), visitor))
    : mapFields(value, (item, key) => walkData(item, placeOfField(value, key, place), visitor), visitor.name);
  visitor.memo?.set(value, { signature: place.signature, result });
  return result;
}

export function placeOfField(object: JsonObject, key: string, place: Place): Place {
  if (key === "token" && "logprob" in object) return place.child("text");
  const held = object[key];
  // Under `properties`, an object describes a field, unless it has the field's value.
  const holdsObject = isJsonObject(held) && !("value" in held && likelihoodOf(key) === "certain");
  return asNamed(place.child(key, holdsObject), place, namesOfField(object, key), holdsObject);
}

export function placeOfItem(items: Json[], index: number, place: Place): Place {
  return asNamed(place.ahead.length ? place.child(`${index}`) : place, place, namesOfItem(items, index), false);
}

/** A name that stands beside a value counts where it hides more than the value's own place does. */
function asNamed(own: Place, parent: Place, names: string[], holdsObject: boolean): Place {
  if (own.secret || names.length === 0) return own;
  const named = names.map((name) => parent.child(name, holdsObject));
  const isBare = own.ahead.length <= parent.ahead.length && !own.doubt;
  return named.find(({ secret, doubt }) => secret || (doubt === "likely" && isBare && !holdsObject)) ?? own;
}

/** Masks a value of the payload by its path. */
export function hiderOf(visitor: Visitor): (value: Json, path: string) => Json {
  return (value, path) => walkData(value, visitor.envelope.child("payload").at(path, isJsonObject(value)), visitor);
}

// Both give back the container itself where nothing in it changed.
export function mapItems(items: Json[], map: (item: Json, index: number) => Json): Json[] {
  const mapped = items.map(map);
  return mapped.every((item, index) => item === items[index]) ? items : mapped;
}

export function mapFields(
  object: JsonObject,
  map: (value: Json, key: string) => Json,
  mapKey?: (key: string) => string,
): JsonObject {
  let changed = false;
  const fields = Object.entries(object).map(([key, value]): [string, Json] => {
    const field: [string, Json] = [mapKey ? mapKey(key) : key, map(value, key)];
    changed ||= field[0] !== key || field[1] !== value;
    return field;
  });
  if (!changed) return object;
  const mapped: JsonObject = {};
  for (const [key, value] of fields) setOwn(mapped, key, value);
  return mapped;
}
