import type { Container, Json } from "./json.ts";

// What has been worked out about a list or an object passes to the copy that a patch makes of it, along with the
// places that the patch changed. So the next pass over the copy need look only at those.

/** A place in a list, or a key of an object. */
export type Place = number | string;

export interface Note<Value> {
  /** It stands for the question that the note answers. */
  readonly subject: object;
  readonly value: Value;
  /** A list's length when the note was made. The items beyond it are new. */
  readonly length: number;
  /** The other places that have been written or removed since. */
  readonly changed: readonly Place[];
}

/** A pass over fewer values than this costs less than a note does. */
export const WORTH_A_NOTE = 32;

/** Bounds what a note that nobody reads any more adds to each patch. */
const MOST_CHANGED = 256;

const UNCHANGED: readonly Place[] = [];
/** Each list of notes is replaced and never changed, so a copy can share it. */
const notes = new WeakMap<Container, readonly Note<unknown>[]>();

export function noteOn<Value>(container: Container, subject: object): Note<Value> | undefined {
  return notes.get(container)?.find((note) => note.subject === subject) as Note<Value> | undefined;
}

export function makeNote<Value>(container: Container, subject: object, value: Value): void {
  const note = { subject, value, length: Array.isArray(container) ? container.length : 0, changed: UNCHANGED };
  const own = notes.get(container)?.filter((other) => other.subject !== subject) ?? [];
  own.push(note);
  notes.set(container, own);
}

/** The places of a list that a note does not speak of: without one, all. */
export function placesSince(list: readonly Json[], note: Note<unknown> | undefined): number[] {
  const places = (note?.changed.slice() ?? []) as number[];
  for (let place = note?.length ?? 0; place < list.length; place++) places.push(place);
  return places;
}

export function copyNotes(original: Container, copy: Container): void {
  const own = notes.get(original);
  if (own) notes.set(copy, own);
}

/** For a copy that is still being made. Appending needs no word. */
export function noteChange(copy: Container, place: Place): void {
  const own = notes.get(copy);
  if (!own) return;
  const marked = own.map((note) => {
    const { subject, value, length, changed } = note;
    const isCovered = (typeof place === "number" && place >= length) || changed.includes(place);
    return isCovered ? note : { subject, value, length, changed: [...changed, place] };
  });
  notes.set(
    copy,
    marked.filter(({ changed }) => changed.length <= MOST_CHANGED),
  );
}

/** For a copy of a list whose items have moved. */
export function dropNotes(copy: Json[]): void {
  notes.delete(copy);
}
