import { type Container, isContainer, isJsonObject, type Json, type JsonObject, setOwn } from "../json/json.ts";
import { likelihoodOf } from "./names.ts";
import { namesOfField, namesOfItem } from "./pairs.ts";
import { atOnce, effortSoFar, endsPiece, isLong, type Pieces } from "./pieces.ts";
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
  /** Does in pieces what `leaf` does with a long text, or without a place what `prose` does. */
  long?(text: string, place?: Place): Pieces<Json>;
  /** Is told of each value inside a container before that is gone over, and of what stood there when it last looked. */
  meet?(key: string, value: Json, place: Place, earlier?: Json): void;
  /** Containers never change, so what became of one can be kept. */
  memo?: Memo;
}

type Kept = { signature: string; result: Json };
export interface Memo {
  get(container: object): Kept | undefined;
  set(container: object, kept: Kept): unknown;
}

/** What took less effort is walked again, so that a memo stays small beside its data. */
const WORTH_KEEPING = 1000;

export function walkData(value: Json, place: Place, visitor: Visitor): Json {
  return isContainer(value) ? atOnce(walkContainer(value, place, visitor)) : visitor.leaf(value, place);
}

/** Undefined for a value that `leaf` takes in one piece, which spares most values a generator. */
export function piecesOf(value: Json, place: Place, visitor: Visitor, earlier?: Json): Pieces<Json> | undefined {
  if (isContainer(value)) return walkContainer(value, place, visitor, earlier);
  return isLong(value) ? visitor.long?.(value, place) : undefined;
}

/**
 * Gives back the container itself where nothing in it changed. A visitor that only looks may be told what stood here
 * when it last looked, and is then spared whatever still stands as it did.
 */
export function* walkContainer(value: Container, place: Place, visitor: Visitor, earlier?: Json): Pieces<Json> {
  if (value === earlier) return value;
  const known = visitor.memo?.get(value);
  if (known?.signature === place.signature) return known.result;
  const began = effortSoFar();
  const result = yield* Array.isArray(value)
    ? walkItems(value, place, visitor, Array.isArray(earlier) ? earlier : undefined)
    : walkFields(value, place, visitor, isJsonObject(earlier) ? earlier : undefined);
  if (effortSoFar() - began >= WORTH_KEEPING) visitor.memo?.set(value, { signature: place.signature, result });
  return result;
}

function* walkItems(items: Json[], place: Place, visitor: Visitor, earlier?: Json[]): Pieces<Json> {
  let walked = items;
  for (let index = 0; index < items.length; index += 1) {
    const item = items[index] as Json;
    // The item before may be its name.
    if (earlier && earlier[index] === item && earlier[index - 1] === items[index - 1]) continue;
    const at = placeOfItem(items, index, place);
    visitor.meet?.("-", item, at, earlier?.[index]);
    const pieces = piecesOf(item, at, visitor, earlier?.[index]);
    const next = pieces ? yield* pieces : visitor.leaf(item as Leaf, at);
    if (next !== item) {
      if (walked === items) walked = items.slice();
      walked[index] = next;
    }
    if (endsPiece(item)) yield;
  }
  return walked;
}

function* walkFields(object: JsonObject, place: Place, visitor: Visitor, earlier?: JsonObject): Pieces<Json> {
  const keys = Object.keys(object);
  let walked: JsonObject | undefined;
  for (let index = 0; index < keys.length; index += 1) {
    const key = keys[index] as string;
    const item = object[key] as Json;
    const at = placeOfField(object, key, place);
    const stood =
      earlier && Object.hasOwn(earlier, key) && placeOfField(earlier, key, place).signature === at.signature;
    const before = stood ? earlier[key] : undefined;
    if (stood && before === item) continue;
    visitor.meet?.(key, item, at, before);
    const name = visitor.name(key);
    const pieces = piecesOf(item, at, visitor, before);
    const next = pieces ? yield* pieces : visitor.leaf(item as Leaf, at);
    if (name !== key || next !== item) walked ??= firstFields(object, keys, index);
    if (walked) setOwn(walked, name, next);
    if (endsPiece(item)) yield;
  }
  return walked ?? object;
}

function firstFields(object: JsonObject, keys: string[], count: number): JsonObject {
  const fields: JsonObject = {};
  for (const key of keys.slice(0, count)) setOwn(fields, key, object[key] as Json);
  return fields;
}

export function placeOfField(object: JsonObject, key: string, place: Place): Place {
  if (key === "token" && "logprob" in object) return place.child("text");
  const held = object[key];
  // Under `properties`, an object describes a field, unless it has the field's value.
  const holdsObject = isJsonObject(held) && !("value" in held && likelihoodOf(key) === "certain");
  const own = asNamed(place.child(key, holdsObject), place, namesOfField(object, key), holdsObject);
  if (!place.isLoose) return own;
  // An engine's records hold parts of the payload as patches, some of them rooted at one of its keys.
  if (key === "value" && typeof object.path === "string") return own.withPathsOf(place.at(object.path));
  return key === "patch" && typeof object.channel === "string"
    ? own.withPathsOf(place.child(object.channel), true)
    : own;
}

export function placeOfItem(items: Json[], index: number, place: Place): Place {
  return asNamed(place.ahead.length ? place.child(`${index}`) : place, place, namesOfItem(items, index), false);
}

/** A name that stands beside a value counts where it hides more than the value's own place does. */
function asNamed(own: Place, parent: Place, names: string[], holdsObject: boolean): Place {
  if (own.secret || names.length === 0) return own;
  const named = names.map((name) => parent.child(name, holdsObject));
  const isBare = own.ahead.length <= parent.ahead.length && !own.doubt;
  const hiding = named.find(({ secret, doubt }) => secret || (doubt === "likely" && isBare && !holdsObject));
  return hiding ?? (parent.isLoose ? named.reduce((place, other) => place.withPathsOf(other), own) : own);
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
  const keys = Object.keys(object);
  let mapped: JsonObject | undefined;
  for (let index = 0; index < keys.length; index += 1) {
    const key = keys[index] as string;
    const name = mapKey ? mapKey(key) : key;
    const value = map(object[key] as Json, key);
    if (name !== key || value !== object[key]) mapped ??= firstFields(object, keys, index);
    if (mapped) setOwn(mapped, name, value);
  }
  return mapped ?? object;
}
