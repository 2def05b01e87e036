import { canonicalJson, jsonEqual } from "./equal.ts";
import type { Json } from "./json.ts";
import { makeNote, noteOn, placesSince, WORTH_A_NOTE } from "./notes.ts";

/** Gives the first place of a list, other than `except`, whose item has this key. */
export type Finder = (key: Json, except?: number) => number | undefined;

/** By a key's hash, the places that have held it. A list's copies all add to one, so each place is only a lead. */
type Leads = { places: Map<number, number[]>; count: number };

// Nobody can choose keys that collide without knowing it. No result depends on it.
const SEED = Math.floor(Math.random() * 2 ** 32);

function hashOf(key: Json): number {
  const text = canonicalJson(key);
  let hash = SEED;
  for (let offset = 0; offset < text.length; offset++) {
    hash = Math.imul(hash ^ text.charCodeAt(offset), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return hash >> 2;
}

/** Finds a list's items by `keyOf`, and reads only those that are new since the list that it was made from. */
export function finderFor(list: Json[], keyOf: (item: Json) => Json | undefined): Finder {
  const found = noteOn<Leads>(list, keyOf);
  const note = found && found.value.count <= 2 * list.length ? found : undefined;
  const leads: Leads = note?.value ?? { places: new Map(), count: 0 };
  for (const place of placesSince(list, note)) {
    const key = keyOf(list[place] as Json);
    if (key === undefined) continue;
    const hash = hashOf(key);
    const places = leads.places.get(hash);
    const before = places?.findLastIndex((other) => other <= place) ?? -1;
    if (places?.[before] === place) continue;
    if (places) places.splice(before + 1, 0, place);
    else leads.places.set(hash, [place]);
    leads.count++;
  }
  if (list.length >= WORTH_A_NOTE) makeNote(list, keyOf, leads);
  return (key, except) =>
    leads.places
      .get(hashOf(key))
      ?.find((place) => place !== except && place < list.length && jsonEqual(keyOf(list[place] as Json), key));
}

export function itself(item: Json): Json {
  return item;
}

export function hasNoRepeats(list: Json[]): boolean {
  const find = finderFor(list, itself);
  const places = placesSince(list, noteOn(list, hasNoRepeats));
  if (places.some((place) => find(list[place] as Json, place) !== undefined)) return false;
  if (list.length >= WORTH_A_NOTE) makeNote(list, hasNoRepeats, true);
  return true;
}
