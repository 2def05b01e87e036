import { type Container, isContainer, type Json } from "./json.ts";
import { makeNote, noteOn, WORTH_A_NOTE } from "./notes.ts";

export type Measure = { readonly bytes: number; readonly depth: number };

type Frame = { container: Container; children: Json[]; next: number; bytes: number; depth: number };

const measured = new WeakMap<Container, Measure>();

// A string cannot key a WeakMap, yet a long one beside a changing field should not be read again at every step.
const LONG_STRING = 16_384;
const MAX_REMEMBERED_CHARACTERS = 16 * 1024 * 1024;
const MAX_REMEMBERED_STRINGS = 64;
const longStrings = new Map<string, number>();
let rememberedCharacters = 0;

const NOT_ONE_BYTE = /[^ !#-[\]-~]/;

/**
 * The UTF-8 size of a value's JSON text, and its nesting (0 for a scalar, 1 for `[]`).
 * Each container is read once, however many values share it, and of a list that has only grown, just the new items.
 */
export function measure(value: Json): Measure {
  if (!isContainer(value)) return { bytes: scalarBytes(value), depth: 0 };
  const known = measured.get(value);
  if (known) return known;
  const parents: Frame[] = [];
  let frame = enter(value);
  for (;;) {
    if (frame.next < frame.children.length) {
      const child = frame.children[frame.next++] ?? null;
      if (!isContainer(child)) {
        frame.bytes += scalarBytes(child);
        continue;
      }
      const size = measured.get(child);
      if (size) {
        include(frame, size);
      } else {
        parents.push(frame);
        frame = enter(child);
      }
    } else {
      const size = { bytes: frame.bytes, depth: frame.depth };
      measured.set(frame.container, size);
      if (frame.children === frame.container && frame.next >= WORTH_A_NOTE) makeNote(frame.container, measure, size);
      const parent = parents.pop();
      if (!parent) return size;
      include(parent, size);
      frame = parent;
    }
  }
}

function enter(container: Container): Frame {
  const note = noteOn<Measure>(container, measure);
  if (note?.changed.length === 0) {
    const children = container as Json[];
    const commas = children.length - note.length;
    return { container, children, next: note.length, bytes: note.value.bytes + commas, depth: note.value.depth };
  }
  const children = Array.isArray(container) ? container : Object.values(container);
  let bytes = 2 + Math.max(0, children.length - 1);
  if (!Array.isArray(container)) for (const key of Object.keys(container)) bytes += stringBytes(key) + 1;
  return { container, children, next: 0, bytes, depth: 1 };
}

function include(frame: Frame, child: Measure): void {
  frame.bytes += child.bytes;
  frame.depth = Math.max(frame.depth, child.depth + 1);
}

function scalarBytes(value: Exclude<Json, Container>): number {
  if (typeof value !== "string") return String(value).length;
  if (value.length < LONG_STRING || value.length > MAX_REMEMBERED_CHARACTERS) return stringBytes(value);
  let bytes = longStrings.get(value);
  if (bytes !== undefined) return bytes;
  bytes = stringBytes(value);
  rememberedCharacters += value.length;
  if (rememberedCharacters > MAX_REMEMBERED_CHARACTERS || longStrings.size >= MAX_REMEMBERED_STRINGS) {
    longStrings.clear();
    rememberedCharacters = value.length;
  }
  longStrings.set(value, bytes);
  return bytes;
}

function stringBytes(text: string): number {
  let bytes = text.length + 2;
  const first = text.search(NOT_ONE_BYTE);
  if (first < 0) return bytes;
  for (let offset = first; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code < 0x20) bytes += code >= 8 && code <= 13 && code !== 11 ? 1 : 5;
    else if (code < 0x80) bytes += code === 0x22 || code === 0x5c ? 1 : 0;
    // Each half of a surrogate pair stands for two of the character's four bytes.
    else bytes += code < 0x800 || (code >= 0xd800 && code <= 0xdfff) ? 1 : 2;
  }
  return bytes;
}
