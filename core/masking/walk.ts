import { inlineJson } from "../delegation/inline.ts";
import { isExactNumber, isJsonObject, type Json, type JsonObject, setOwn } from "../json/json.ts";
import { formatPointer } from "../json/pointer.ts";
import { parseOrNothing, stringifyJson } from "../json/text.ts";
import { isCredentialKey, type Place, tokensOf } from "./places.ts";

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
  /** It looks only at our own fields. */
  skipsData?: true;
  /** For the part of a message that is about another session. */
  forSession?(sessionId: string): Visitor;
}

const IDENTIFIER =
  /^(?:(?:session|review|fix|saved_fix|audit|actor|approval|delegation|lease|comment)_ids?|id|status|kind|subject|actions?|agent|actor|pipeline|pipeline_version|version|stage|next|cause|op|change|code|role|outcome|priority|verdict|timestamp|\w+_at|next_cursor|sensitive)$/;
const SCHEMAS = new Set([
  "schema",
  "response_schema",
  "input_schema",
  "parameters",
  "input",
  "stages",
  "reducers",
  "interface",
]);
const PAYLOADS = new Set(["payload", "output", "proposal"]);
const LOOSE_DATA = new Set(["data", "arguments", "answer", "artifact", "metadata", "result"]);
const VALUES = new Set(["value", "before", "after"]);
const STATE_LINE = /^\{"(?:\/.*|":.*)\}$/gm;

/** Goes over one of our own messages. `subject` is the payload path that its values are at, where it does not say. */
export function walkMessage(message: unknown, outer: Visitor, subject?: string): unknown {
  if (typeof message === "string") return outer.prose(message);
  if (Array.isArray(message)) return mapItems(message, (item) => walkMessage(item, outer, subject) as Json);
  if (!isJsonObject(message) || message instanceof Date) return message;
  const visitor = (typeof message.session_id === "string" && outer.forSession?.(message.session_id)) || outer;
  const path = typeof message.path === "string" ? message.path : subject;
  return mapFields(message, (value, key) => walkField(key, value, visitor, path) as Json);
}

function walkField(key: string, value: Json, visitor: Visitor, path: string | undefined): unknown {
  const { envelope } = visitor;
  if (value === null || value === undefined) return value;
  if (IDENTIFIER.test(key) && [value].flat().every((item) => typeof item === "string")) return value;
  if (SCHEMAS.has(key)) return walkSchema(value, visitor);
  if (PAYLOADS.has(key)) return walkData(value, envelope.child("payload"), visitor);
  if (key === "user_context" || key === "usage") return walkData(value, envelope.child(key), visitor);
  if (key === "result" && isJsonObject(value) && "output" in value && "base" in value)
    return walkMessage(value, visitor);
  if (LOOSE_DATA.has(key)) return walkData(value, envelope.loose(), visitor);
  if (VALUES.has(key)) {
    const place = path === undefined ? envelope.loose() : envelope.child("payload").at(path, isJsonObject(value));
    return walkData(value, place, visitor);
  }
  if (key === "card" && isJsonObject(value) && Array.isArray(value.fields)) return walkCard(value, visitor);
  if (key === "state" && isJsonObject(value)) return walkChosenState(value, visitor);
  if (typeof value !== "string") return walkMessage(value, visitor, path);

  if (visitor.skipsData) return value;
  if (key === "raw") return walkRaw(value, visitor);
  if ((key === "path" || key === "from") && value.startsWith("/")) {
    const tokens = tokensOf(value);
    const named = mapItems(tokens, (token) => visitor.name(token as string));
    return named === tokens ? value : formatPointer(named as string[]);
  }
  if (key === "prompt" || key === "content") {
    return visitor.prose(value.replace(STATE_LINE, (line) => walkStateLine(line, visitor)));
  }
  return isCredentialKey(key) ? visitor.leaf(value, envelope.child(key)) : visitor.prose(value);
}

export function walkData(value: Json, place: Place, visitor: Visitor): Json {
  if (visitor.skipsData) return value;
  if (typeof value !== "object" || value === null || isExactNumber(value)) return visitor.leaf(value, place);
  const known = visitor.memo?.get(value);
  if (known?.signature === place.signature) return known.result;
  const result = Array.isArray(value)
    ? mapItems(value, (item, index) => walkData(item, place.ahead.length ? place.child(`${index}`) : place, visitor))
    : mapFields(value, (item, key) => walkData(item, placeOf(value, key, place), visitor), visitor);
  visitor.memo?.set(value, { signature: place.signature, result });
  return result;
}

function placeOf(object: JsonObject, key: string, place: Place): Place {
  if (key === "token" && "logprob" in object) return place.child("text");
  // Headers and variables often come as a list of {name, value}.
  const name = key === "value" ? (object.name ?? object.key) : undefined;
  return place.child(typeof name === "string" && isCredentialKey(name) ? name : key, isJsonObject(object[key]));
}

function walkSchema(value: Json, visitor: Visitor): Json {
  if (typeof value === "string") return visitor.name(value);
  if (Array.isArray(value)) return mapItems(value, (item) => walkSchema(item, visitor));
  return isJsonObject(value) ? mapFields(value, (item) => walkSchema(item, visitor)) : value;
}

/** Masks a value of the payload by its path. */
export function hiderOf(visitor: Visitor): (value: Json, path: string) => Json {
  return (value, path) => walkData(value, visitor.envelope.child("payload").at(path, isJsonObject(value)), visitor);
}

/** A field's path leads into the card's source, which need not be the payload. */
function walkCard(card: JsonObject, visitor: Visitor): JsonObject {
  const source = card.source === "payload" ? visitor.envelope.child("payload") : visitor.envelope.loose();
  const asMessage = (value: Json, key: string): Json => walkField(key, value, visitor, undefined) as Json;
  const walkOne = (field: JsonObject): Json =>
    mapFields(field, (value, key) =>
      VALUES.has(key) && value != null
        ? walkData(value, source.at(String(field.path), isJsonObject(value)), visitor)
        : asMessage(value, key),
    );
  return mapFields(card, (value, key) =>
    Array.isArray(value)
      ? mapItems(value, (field) => (isJsonObject(field) ? walkOne(field) : asMessage(field, key)))
      : asMessage(value, key),
  );
}

function walkChosenState(state: JsonObject, visitor: Visitor): JsonObject {
  return mapFields(state, (value, path) => walkData(value, visitor.envelope.child("payload").at(path), visitor));
}

function walkStateLine(line: string, visitor: Visitor): string {
  const state = parseOrNothing(line);
  const walked = isJsonObject(state) ? walkChosenState(state, visitor) : state;
  return walked === state ? line : inlineJson(walked);
}

/** A request as it came keeps its spelling unless it holds a secret. It is both a message of ours and users' data. */
function walkRaw(raw: string, visitor: Visitor): string {
  const sent = parseOrNothing(raw);
  if (sent === undefined) return visitor.prose(raw);
  const walked = walkData(
    walkMessage(sent, { ...visitor, forSession: undefined }) as Json,
    visitor.envelope.orPayload(),
    visitor,
  );
  return walked === sent ? visitor.prose(raw) : stringifyJson(walked);
}

// Both give back the container itself where nothing in it changed.
function mapItems(items: Json[], map: (item: Json, index: number) => Json): Json[] {
  const mapped = items.map(map);
  return mapped.every((item, index) => item === items[index]) ? items : mapped;
}

function mapFields(object: JsonObject, map: (value: Json, key: string) => Json, keys?: Visitor): JsonObject {
  let changed = false;
  const fields = Object.entries(object).map(([key, value]): [string, Json] => {
    const field: [string, Json] = [keys ? keys.name(key) : key, map(value, key)];
    changed ||= field[0] !== key || field[1] !== value;
    return field;
  });
  if (!changed) return object;
  const mapped: JsonObject = {};
  for (const [key, value] of fields) setOwn(mapped, key, value);
  return mapped;
}
