import { type Container, isContainer, type Json } from "../../core/json/json.ts";
import { stringifyJson } from "../../core/json/text.ts";
import type { Place } from "../../core/masking/places.ts";
import { placeOfField, placeOfItem } from "../../core/masking/walk.ts";
import { shortHash } from "../ids.ts";

/** Stretches are about twice this size. A larger list or object is taken apart. */
const LEAST = 8192;
const MOST = 6 * LEAST;
/** What any value weighs besides its characters. */
const OVERHEAD = 8;
/** A lighter list or object is quicker to read again than to remember. */
const WORTH_REMEMBERING = 200;

/** A value that can be masked by itself. */
export interface Part {
  key?: string;
  value: Json;
  place: Place;
  /** An id of ours, which is never masked. */
  isOurs?: true;
}

/** Neighbouring parts. While their digest is the same, so is their text. */
export interface Stretch {
  digest: string;
  parts: Part[];
}

interface Weighed {
  weight: number;
  /** Tells the value from every other. */
  print: string;
}

const remembered = new WeakMap<Container, Weighed>();

/**
 * Cuts data where its content says so, not at fixed places, so that a change anywhere leaves the other stretches as they
 * were. `salt` stands for all else that their text depends on.
 */
export function* stretchesOf(roots: Part[], salt: string): Generator<Stretch> {
  let [parts, prints, size] = [[] as Part[], [salt], 0];
  const levels: Iterator<Part>[] = [roots.values()];
  for (let level = levels.at(-1); level; level = levels.at(-1)) {
    const next = level.next();
    if (next.done) {
      levels.pop();
      continue;
    }
    const { key = "", value, place } = next.value;
    const whole = weigh(value);
    if (!whole) levels.push(partsOf(value as Container, place));
    const { weight, print } = whole ?? { weight: OVERHEAD, print: "" };
    parts.push(whole ? next.value : { key, value: null, place });
    prints.push(`${place.signature}${key.length} ${print.length} ${key}`, print);
    size += weight + key.length;
    if (size < MOST && (size < LEAST || chanceOf(key, print) >= weight + key.length)) continue;
    yield { digest: shortHash(prints.join("")), parts };
    [parts, prints, size] = [[], [salt], 0];
  }
  if (parts.length > 0) yield { digest: shortHash(prints.join("")), parts };
}

function* partsOf(container: Container, place: Place): Generator<Part> {
  if (Array.isArray(container)) {
    for (const [index, value] of container.entries()) yield { value, place: placeOfItem(container, index, place) };
  } else {
    for (const key of Object.keys(container))
      yield { key, value: container[key] ?? null, place: placeOfField(container, key, place) };
  }
}

/** Undefined for a list or an object that is too large to be one part. */
function weigh(value: Json): Weighed | undefined {
  if (typeof value === "string") return { weight: OVERHEAD + value.length, print: `"${value}` };
  if (!isContainer(value)) return { weight: OVERHEAD, print: stringifyJson(value) };
  const known = remembered.get(value);
  if (known) return known;
  const weight = LEAST - roomAfter(value, LEAST);
  if (weight > LEAST) return undefined;
  if (weight < WORTH_REMEMBERING) return { weight, print: stringifyJson(value) };
  const weighed = { weight, print: `#${shortHash(stringifyJson(value))}` };
  remembered.set(value, weighed);
  return weighed;
}

/** It stops reading once the room is used up. */
function roomAfter(value: Json, room: number): number {
  let left = room - OVERHEAD;
  if (!isContainer(value)) return left - (typeof value === "string" ? value.length : 0);
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && left >= 0; index += 1) left = roomAfter(value[index] ?? null, left);
    return left;
  }
  for (const key of Object.keys(value)) {
    if (left < 0) break;
    left = roomAfter(value[key] ?? null, left - key.length);
  }
  return left;
}

/** A number below LEAST that looks random, from a sample of the part's characters. */
function chanceOf(key: string, print: string): number {
  let code = print.length;
  for (const text of [key, print]) {
    const stride = 1 + (text.length >> 5);
    for (let at = 0; at < text.length; at += stride) code = Math.imul(code ^ text.charCodeAt(at), 0x9e3779b1);
  }
  return (code >>> 16) % LEAST;
}
