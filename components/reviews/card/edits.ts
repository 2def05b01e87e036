import { cardOf } from "@/core/cards/card.ts";
import { questionSubject } from "@/core/cards/subject.ts";
import { labelsFor, withoutPointers } from "@/core/cards/words.ts";
import { diffJson } from "@/core/json/diff.ts";
import { jsonIdentical } from "@/core/json/equal.ts";
import { isJsonObject, type Json, type JsonObject } from "@/core/json/json.ts";
import { applyPatch, type Patch } from "@/core/json/patch.ts";
import { childPointer, isWithin, valueAt } from "@/core/json/pointer.ts";
import type { Change, FieldError } from "@/core/protocol/common.ts";
import type { Card, CardField } from "@/core/protocol/reviews/card.ts";
import type { DecisionRequest, Review } from "@/core/protocol/reviews/review.ts";
import { setValue } from "@/core/session/history/blame.ts";
import { allows } from "@/core/session/reviews/verdict.ts";
import { faultsUnder } from "../../json/faults.ts";

/** The values that a person has given a card's fields, by path. Undefined takes a value away. */
export type Edits = ReadonlyMap<string, Json | undefined>;
export const NO_EDITS: Edits = new Map();

const AT_A_GLANCE = 8;

type Carded = Pick<Review, "card" | "call" | "actions"> & { session: { payload: JsonObject } | null };

export const valueIn = ({ value, missing }: CardField): Json | undefined => (missing ? undefined : value);

/** The card's fields, and after them the parameters that its call leaves out. */
export function fieldsToEdit({ card, call }: Carded): CardField[] {
  const { parameters } = call ?? {};
  if (!call || !allows(call, "edit") || !isJsonObject(parameters) || !isJsonObject(parameters.properties))
    return card.fields;
  const { $defs = {}, definitions = {} } = parameters;
  const unset = Object.entries(parameters.properties).filter(([key]) => !Object.hasOwn(call.arguments, key));
  const others = unset.map(([key, own]): CardField => {
    const path = childPointer("", key);
    const schema = { ...(isJsonObject(own) && own), $defs, definitions };
    return { label: labelsFor([path]).join(), path, value: null, missing: true, editable: true, schema };
  });
  return [...card.fields, ...others];
}

function editedIn(fields: CardField[], edits: Edits): CardField[] {
  return fields.filter((field) => edits.has(field.path) && !jsonIdentical(edits.get(field.path), valueIn(field)));
}

/** The fields as they would run. Each that was edited has the value that was asked for as its `before`. */
export function withEdits(fields: CardField[], edits: Edits): ShownField[] {
  const edited = new Set(editedIn(fields, edits));
  return fields.map((field) => {
    if (!edited.has(field)) return field;
    const value = edits.get(field.path);
    const missing = value === undefined || undefined;
    return { ...field, value: value ?? null, missing, before: valueIn(field), reason: undefined, edited: true };
  });
}

export type ShownField = CardField & { edited?: true };

/** What an approval with these edits would run. */
export function fieldsAfter(review: Carded, edits: Edits): ShownField[] {
  return withEdits(fieldsToEdit(review), edits).filter((field, place) => field.edited || review.card.fields[place]);
}

/** In a list that is too long to take in at once, what was edited comes first. */
export function editedFirst(fields: ShownField[]): ShownField[] {
  return fields.length > AT_A_GLANCE
    ? fields.toSorted((one, other) => Number(!one.edited) - Number(!other.edited))
    : fields;
}

/** The edits as a decision carries them. Whatever was not touched stays exactly as it was. */
export function requestFor(review: Carded, edits: Edits): Pick<DecisionRequest, "answer" | "patch"> {
  const { call, session, actions } = review;
  // Only before a stage are the card's values sure to lie in the payload, where a missing group can be made for them.
  let values = call?.arguments ?? (actions.includes("retry") ? undefined : session?.payload);
  const patch: Patch = [];
  for (const field of editedIn(fieldsToEdit(review), edits)) {
    const { path } = field;
    const value = edits.get(path);
    const operations: Patch =
      value === undefined
        ? [{ op: "remove", path }]
        : field.missing
          ? [values ? setValue(values, path, value) : { op: "add", path, value }]
          : diffJson(field.value, value, path);
    values &&= applyPatch(values, operations) as JsonObject;
    patch.push(...operations);
  }
  if (call) return { answer: patch.length > 0 || !allows(call, "approve") ? values : undefined };
  return { patch: patch.length > 0 ? patch : undefined };
}

/** What each field holds in `values`, which are a call's arguments or a payload. */
export function editsIn(fields: CardField[], values: Json): Edits {
  return new Map(fields.map(({ path }) => [path, valueAt(values, path)]));
}

/** A call's card as it runs with these arguments, among which may be some that it never had. */
export function fieldsOfCall({ card, call }: Carded, given: JsonObject): ShownField[] {
  const { fields } = cardOf("", questionSubject({ call: { ...call, name: "", arguments: given } }), (value) => value);
  const added = fields.filter(({ path }) => !card.fields.some((field) => isWithin(path, field.path)));
  const all = [...card.fields, ...added.map((field) => ({ ...field, missing: true as const }))];
  return withEdits(all, editsIn(all, given));
}

/** The changes to a payload that these fields do not show. */
export function changesBeside(fields: CardField[], changes: Change[]): Change[] {
  const isShown = (path: string, value: Json | undefined): boolean =>
    fields.some((field) => isWithin(path, field.path)) ||
    (isJsonObject(value) &&
      Object.keys(value).length > 0 &&
      Object.entries(value).every(([key, inner]) => isShown(childPointer(path, key), inner)));
  return changes.filter(({ path, after }) => !isShown(path, after));
}

export function withChanges(payload: Json, changes: Change[]): Json {
  const set = changes.flatMap(({ change, path, after = null }): Patch => {
    return change === "removed" ? [] : [{ op: change === "added" ? "add" : "replace", path, value: after }];
  });
  // A removed item is named by the place that it had, so the last goes first.
  const removed = changes.flatMap(({ change, path }): Patch => (change === "removed" ? [{ op: "remove", path }] : []));
  return applyPatch(payload, [...set, ...removed.reverse()]);
}

/** The card as a decision would leave it, and the changes to the payload that its fields do not show. */
export function cardAfter(
  review: Carded,
  { action, answer }: Partial<Pick<DecisionRequest, "action" | "answer">>,
  diff: Change[],
): { fields: ShownField[]; others: Change[] } {
  const { card, call, session } = review;
  if (call && isJsonObject(answer)) return { fields: fieldsOfCall(review, answer), others: diff };
  if (action !== "approve" || card.source !== "payload" || !session) return { fields: card.fields, others: diff };
  const fields = withEdits(card.fields, editsIn(card.fields, withChanges(session.payload, diff)));
  return { fields, others: changesBeside(fields, diff) };
}

/** The fields of a newer card that differ from those that were seen, each with the value that was seen as its `before`. */
export function changedFields({ fields: seen, title: before }: Card, { fields: now, title }: Card): ShownField[] {
  const had = new Set(seen.map(({ path }) => path));
  const added = now.filter(({ path }) => !had.has(path)).map((field) => ({ ...field, missing: true as const }));
  const values = new Map(now.map((field) => [field.path, valueIn(field)]));
  const fields = [...seen, ...added];
  const changed = withEdits(fields, new Map(fields.map(({ path }) => [path, values.get(path)]))).filter(
    ({ edited }) => edited,
  );
  // A gate's title can hold a value that no field shows.
  if (changed.length > 0 || title === before) return changed;
  return [{ label: "Title", path: "", value: title, before, editable: false, edited: true }];
}

export interface PlacedFaults {
  /** By the path of a field, and rooted at its value. */
  atField: ReadonlyMap<string, FieldError[]>;
  /** Those that no field of the card holds, in words. */
  others: string[];
}

/** A fault of a group of fields goes to the first of them that was edited. */
export function placeFaults(review: Carded, edits: Edits, errors: FieldError[] = []): PlacedFaults {
  const fields = fieldsToEdit(review);
  const edited = editedIn(fields, edits);
  const atField = new Map<string, FieldError[]>();
  const others: string[] = [];
  for (const { path, message } of faultsUnder(review.call ? "/answer" : "/payload", errors)) {
    const holder = fields.find((field) => isWithin(path, field.path));
    const field = holder ?? edited.find((one) => path !== "" && isWithin(one.path, path));
    const fault = { path: holder ? path.slice(holder.path.length) : "", message: withoutPointers(message) };
    if (field) atField.set(field.path, [...(atField.get(field.path) ?? []), fault]);
    else others.push(`${labelsFor([path])} ${message}`);
  }
  return { atField, others };
}
