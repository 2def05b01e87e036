import { z } from "zod";
import { inlineJson } from "../delegation/inline.ts";
import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { formatPointer } from "../json/pointer.ts";
import { parseOrNothing, stringifyJson } from "../json/text.ts";
import type { Content } from "../protocol/contents.ts";
import { artifactRequest } from "../protocol/delegation.ts";
import { recordRequest } from "../protocol/record.ts";
import { decisionRequest, openReviewRequest } from "../protocol/reviews/review.ts";
import { importRequest, startRequest, stepRequest } from "../protocol/session.ts";
import { type Around, mapContents } from "./fields.ts";
import { endsPiece, isLong, type Pieces } from "./pieces.ts";
import { Place, tokensOf } from "./places.ts";
import { type Leaf, mapFields, mapItems, piecesOf, type Visitor, walkData } from "./walk.ts";

/** A field of one of our own messages that may hold something of users'. */
export interface Field {
  content: Content;
  value: Json;
  around: Around;
}

/** Goes over one of our own messages, as its schema describes it. */
export function walkMessage<Message>(schema: z.ZodType<Message>, message: Message, visitor: Visitor): Message {
  return mapContents(schema, message, (content, value, around) => {
    const field = { content, value, around };
    const place = placeOfData(field, visitor.envelope);
    return place ? walkData(value, place, visitor) : walkOther(field, visitor);
  });
}

/** Takes a message apart, so that it can be gone over in pieces, and more than once. */
export function fieldsOf<Message>(schema: z.ZodType<Message>, message: Message): Field[] {
  const fields: Field[] = [];
  mapContents(schema, message, (content, value, around) => {
    fields.push({ content, value, around });
    return value;
  });
  return fields;
}

/** Puts it together again, with other values for those fields. */
export function withFields<Message>(schema: z.ZodType<Message>, message: Message, values: Json[]): Message {
  let next = 0;
  return mapContents(schema, message, () => values[next++] as Json);
}

/** Each field is gone over by the visitor of the session that it belongs to. */
export function* walkEach(fields: Field[], visitorOf: (sessionId: string | undefined) => Visitor): Pieces<Json[]> {
  const values: Json[] = [];
  for (const field of fields) {
    const { content, value, around } = field;
    const visitor = visitorOf(around.session);
    const place = placeOfData(field, visitor.envelope);
    const isLongProse = content === "text" && isLong(value);
    const pieces = place ? piecesOf(value, place, visitor) : isLongProse && visitor.long?.(value);
    if (pieces) values.push(yield* pieces);
    else values.push(place ? visitor.leaf(value as Leaf, place) : walkOther(field, visitor));
    if (endsPiece(value)) yield;
  }
  return values;
}

const TEXTS = new Set<Content>(["session", "source", "text", "path", "pointer", "prompt", "request"]);

/** Undefined for a field that has a form of its own. */
function placeOfData({ content, value, around }: Field, envelope: Place): Place | undefined {
  if (typeof value === "string" && TEXTS.has(content)) return undefined;
  if (content === "json_schema" || (content === "chosen_state" && isJsonObject(value))) return undefined;
  if (content === "payload" || content === "user_context") return envelope.child(content);
  if (content === "handoff") return envelope.orPayload();
  const { source, path, undeclared } = around;
  if (content === "value" && path !== undefined) {
    const root = (source ?? "payload") === "payload" ? envelope.child("payload") : envelope.loose();
    return root.at(path, isJsonObject(value));
  }
  return undeclared === undefined ? envelope.loose() : envelope.loose().child(undeclared);
}

function walkOther({ content, value, around }: Field, visitor: Visitor): Json {
  // One field's own schema stands beside its path, which says whether its default is a secret.
  if (content === "json_schema") return walkSchema(value, visitor, tokensOf(around.path ?? "").at(-1));
  if (typeof value !== "string") return walkChosenState(value as JsonObject, visitor);
  if (content === "session" || content === "source") return value;
  if (content === "path" || content === "pointer") return walkPointer(value, visitor);
  if (content === "prompt") return visitor.prose(value.replace(STATE_LINE, (line) => walkStateLine(line, visitor)));
  return content === "request" ? walkRequest(value, visitor) : visitor.prose(value);
}

function walkPointer(pointer: string, visitor: Visitor): string {
  if (!pointer.startsWith("/")) return visitor.name(pointer);
  const tokens = tokensOf(pointer);
  const named = mapItems(tokens, (token) => visitor.name(token as string));
  return named === tokens ? pointer : formatPointer(named as string[]);
}

/** A schema names sensitive fields freely, but a credential in it is still one. */
const WITHOUT_RULES = Place.envelope({ paths: [], keys: [] });
const SAMPLE_KEYWORDS = new Set(["default", "const", "example", "examples", "value"]);

/** `key` is what the schema stands under, such as a property's name. */
function walkSchema(value: Json, visitor: Visitor, key = ""): Json {
  if (Array.isArray(value)) return mapItems(value, (item) => walkSchema(item, visitor));
  if (isJsonObject(value)) {
    return mapFields(value, (item, keyword) => {
      if (key === "properties") return walkSchema(item, visitor, keyword);
      if (SAMPLE_KEYWORDS.has(keyword)) return walkData(item, visitor.envelope.loose().child(key), visitor);
      return keyword === "enum" && Array.isArray(item)
        ? mapItems(item, (choice) => walkChoice(choice, visitor, key))
        : walkSchema(item, visitor, keyword);
    });
  }
  if (typeof value !== "string") return value;
  const place = WITHOUT_RULES.child(key);
  return place.secret ? visitor.leaf(value, place) : visitor.name(value);
}

/** Masking one word among a field's choices would tell which of them its masked value is. */
function walkChoice(choice: Json, visitor: Visitor, key: string): Json {
  const place = WITHOUT_RULES.child(key);
  const isWord = typeof choice === "string" && !/\d/.test(choice);
  return isWord && !place.secret ? visitor.name(choice) : walkData(choice, place, visitor);
}

const STATE_LINE = /^\{"(?:\/.*|":.*)\}$/gm;

function walkChosenState(state: JsonObject, visitor: Visitor): JsonObject {
  return mapFields(state, (value, path) => walkData(value, visitor.envelope.child("payload").at(path), visitor));
}

function walkStateLine(line: string, visitor: Visitor): string {
  const state = parseOrNothing(line);
  const walked = isJsonObject(state) ? walkChosenState(state, visitor) : state;
  return walked === state ? line : inlineJson(walked);
}

/** A review does not record which kind of request opened it. */
const anyRequest: z.ZodType = z.object({
  ...startRequest.shape,
  ...importRequest.shape,
  ...recordRequest.shape,
  ...artifactRequest.shape,
  ...decisionRequest.shape,
  ...openReviewRequest.shape,
  ...stepRequest.shape,
});

/** It keeps its spelling unless it holds a secret. It may as well have been a handoff, which is all users' data. */
function walkRequest(text: string, visitor: Visitor): string {
  const sent = parseOrNothing(text);
  if (sent === undefined) return visitor.prose(text);
  const walked = walkData(walkMessage(anyRequest, sent, visitor) as Json, visitor.envelope.orPayload(), visitor);
  return walked === sent ? visitor.prose(text) : stringifyJson(walked);
}
