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
import { Place, tokensOf } from "./places.ts";
import { mapFields, mapItems, type Visitor, walkData } from "./walk.ts";

/** Goes over one of our own messages, as its schema describes it. A function gives each session's own visitor. */
export function walkMessage<Message>(
  schema: z.ZodType<Message>,
  message: Message,
  visitor: Visitor | ((sessionId: string | undefined) => Visitor),
): Message {
  return mapContents(schema, message, (content, value, around) =>
    walkContent(content, value, around, typeof visitor === "function" ? visitor(around.session) : visitor),
  );
}

function walkContent(content: Content, value: Json, { source, path, undeclared }: Around, visitor: Visitor): Json {
  const { envelope } = visitor;
  const text = typeof value === "string" ? value : undefined;
  if (text !== undefined) {
    if (content === "session" || content === "source") return text;
    if (content === "text") return visitor.prose(text);
    if (content === "path" || content === "pointer") return walkPointer(text, visitor);
    if (content === "prompt") return visitor.prose(text.replace(STATE_LINE, (line) => walkStateLine(line, visitor)));
    if (content === "request") return walkRequest(text, visitor);
  }
  if (content === "payload" || content === "user_context") return walkData(value, envelope.child(content), visitor);
  if (content === "handoff") return walkData(value, envelope.orPayload(), visitor);
  // One field's own schema stands beside its path, which says whether its default is a secret.
  if (content === "json_schema") return walkSchema(value, visitor, tokensOf(path ?? "").at(-1));
  if (content === "chosen_state" && isJsonObject(value)) return walkChosenState(value, visitor);
  if (content === "value" && path !== undefined) {
    const root = (source ?? "payload") === "payload" ? envelope.child("payload") : envelope.loose();
    return walkData(value, root.at(path, isJsonObject(value)), visitor);
  }
  return walkData(value, undeclared === undefined ? envelope.loose() : envelope.loose().child(undeclared), visitor);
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
