import { isExactNumber, isJsonObject, type Json, type JsonObject, setOwn } from "../json/json.ts";
import { isCredentialKey, type Place } from "./places.ts";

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
    ? mapItems(value, (item, index) => walkData(item, place.ahead.length ? place.child(`${index}`) : place, visitor))
    : mapFields(value, (item, key) => walkData(item, placeOf(value, key, place), visitor), visitor.name);
  visitor.memo?.set(value, { signature: place.signature, result });
  return result;
}

function placeOf(object: JsonObject, key: string, place: Place): Place {
  if (key === "token" && "logprob" in object) return place.child("text");
  // Headers and variables often come as a list of {name, value}.
  const name = key === "value" ? (object.name ?? object.key) : undefined;
  return place.child(typeof name === "string" && isCredentialKey(name) ? name : key, isJsonObject(object[key]));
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
