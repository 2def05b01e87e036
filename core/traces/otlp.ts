import { describeValue } from "../json/describe.ts";
import { isJsonNumber, isJsonObject, type Json, type JsonObject, setOwn } from "../json/json.ts";
import { measure } from "../json/measure.ts";
import { numberFromText, toBigInt } from "../json/number.ts";
import { readField } from "../json/spelling.ts";
import { DEFAULT_LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";

export type Attributes = ReadonlyMap<string, Json>;

export interface Span {
  traceId: string;
  id: string;
  /** A root has none. */
  parentId: string | undefined;
  /** Its parent is of another process, which may send its spans elsewhere. */
  hasRemoteParent: boolean;
  name: string;
  /** Milliseconds since 1970, with their fractions. */
  start: number;
  end: number;
  attributes: Attributes;
  /** The attributes of the process that made it. */
  resource: Attributes;
  events: { name: string; attributes: Attributes }[];
  failed: boolean;
  statusMessage: string;
}

/** One item of a request's lists of spans. `path` is its JSON Pointer. */
export type Found = { path: string } & ({ span: Span; sent: Json; sentResource: Json } | { problem: string });

/** What stands for a span that could not be decoded from protobuf. */
export const UNDECODED = "holdshort.undecoded";

// Tempo says `batches`, and OTLP said `instrumentationLibrarySpans` before its version 0.15.
const RESOURCE_LISTS = ["resource_spans", "batches"];
const SCOPE_LISTS = ["scope_spans", "instrumentation_library_spans"];
const NANOSECONDS_PER_MS = 1_000_000n;
const REMOTE_PARENT_FLAG = 0x200;
const LATEST_TIME = 2n ** 64n;
const DEEPEST = DEFAULT_LIMITS.depth;

export const MOST_SPANS = 20_000;

export function tooManySpans(): Refusal {
  return new Refusal("request_too_large", `A request may hold ${MOST_SPANS} spans at most. Send smaller batches.`);
}

class BadSpan extends Error {}

/** Tempo's second API wraps a trace in a field of that name. */
function resourcesOf(request: JsonObject): Json | undefined {
  return readField(isJsonObject(request.trace) ? request.trace : request, ...RESOURCE_LISTS);
}

/** Whether a file's record is OTLP. A run's own record may have `batches` too. */
export function isOtlp(record: Json): record is JsonObject {
  if (!isJsonObject(record)) return false;
  const resources = resourcesOf(record);
  if (readField(record, "resource_spans") !== undefined) return true;
  return Array.isArray(resources) && resources.some((one) => isJsonObject(one) && readField(one, ...SCOPE_LISTS));
}

/** The spans of an ExportTraceServiceRequest in JSON. Whatever is wrong with one is no fault of the others. */
export function* spansIn(request: JsonObject): Generator<Found> {
  for (const group of objectsIn(resourcesOf(request), "/resourceSpans")) {
    if ("problem" in group) {
      yield group;
      continue;
    }
    const sentResource = readField(group.object, "resource") ?? {};
    const resource = attributesOf(sentResource);
    for (const scope of objectsIn(readField(group.object, ...SCOPE_LISTS), `${group.path}/scopeSpans`)) {
      const items = "problem" in scope ? [scope] : objectsIn(readField(scope.object, "spans"), `${scope.path}/spans`);
      for (const item of items) {
        try {
          yield "problem" in item
            ? item
            : { path: item.path, span: readSpan(item.object, resource), sent: item.object, sentResource };
        } catch (error) {
          if (!(error instanceof BadSpan)) throw error;
          yield { path: item.path, problem: error.message };
        }
      }
    }
  }
}

function* objectsIn(
  list: Json | undefined,
  path: string,
): Generator<{ path: string } & ({ object: JsonObject } | { problem: string })> {
  if (list == null) return;
  if (!Array.isArray(list)) return yield { path, problem: `is ${describeValue(list)}, but must be an array` };
  for (const [index, item] of list.entries()) {
    const content = isJsonObject(item)
      ? { object: item }
      : { problem: `is ${describeValue(item)}, but must be an object` };
    yield { path: `${path}/${index}`, ...content };
  }
}

function readSpan(sent: JsonObject, resource: Attributes): Span {
  if (sent[UNDECODED]) throw new BadSpan(`is not a span in protobuf: ${sent[UNDECODED]}`);
  if (measure(sent).depth > DEEPEST) throw new BadSpan(`nests more than ${DEEPEST} levels deep`);
  const traceId = readId(sent, "traceId", 16);
  const id = readId(sent, "spanId", 8);
  if (!traceId || !id) throw new BadSpan(`has no ${traceId ? "spanId" : "traceId"}, or one that is all zeros`);
  const parentId = readId(sent, "parentSpanId", 8);
  if (parentId === id) throw new BadSpan("is its own parent");
  const [start, end] = [readTime(sent, "startTimeUnixNano"), readTime(sent, "endTimeUnixNano")];
  if (!start && !end) throw new BadSpan("has no startTimeUnixNano");
  const [status, events] = [readField(sent, "status"), readField(sent, "events")];
  const ofStatus = (name: string): Json | undefined => (isJsonObject(status) ? readField(status, name) : undefined);
  return {
    traceId,
    id,
    parentId,
    hasRemoteParent: (Number(textOf(readField(sent, "flags"))) & REMOTE_PARENT_FLAG) !== 0,
    name: textOf(readField(sent, "name")),
    start: start || end,
    // A clock may be set back while a span is open.
    end: Math.max(end, start),
    attributes: attributesOf(sent),
    resource,
    events: (Array.isArray(events) ? events : [])
      .filter(isJsonObject)
      .map((event) => ({ name: textOf(readField(event, "name")), attributes: attributesOf(event) })),
    failed: /^(?:2(?:\.0)?|(?:status_code_)?error)$/i.test(textOf(ofStatus("code"))),
    statusMessage: textOf(ofStatus("message")),
  };
}

function textOf(value: Json | undefined): string {
  return typeof value === "string" || isJsonNumber(value) ? String(value) : "";
}

/** OTLP writes ids in hex, and protobuf's own JSON in base64. Their lengths tell them apart. */
function readId(span: JsonObject, field: string, bytes: number): string | undefined {
  const given = readField(span, field) ?? "";
  const text = typeof given === "string" ? given.trim() : undefined;
  if (text === "") return undefined;
  const hex = text?.length === bytes * 2 ? text.toLowerCase() : hexOfBase64(text ?? "");
  if (hex.length !== bytes * 2 || /[^0-9a-f]/.test(hex))
    throw new BadSpan(`has ${describeValue(given)} as its ${field}, which must be ${bytes} bytes in hex or base64`);
  return /[^0]/.test(hex) ? hex : undefined;
}

function hexOfBase64(text: string): string {
  if (!/^(?:[\w+/-]{22}(?:==)?|[\w+/-]{11}=?)$/.test(text)) return "";
  const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Array.from(bytes, (byte) => byte.charCodeAt(0).toString(16).padStart(2, "0")).join("");
}

function readTime(span: JsonObject, field: string): number {
  const given = readField(span, field) ?? 0;
  const number = numberOf(given);
  const time = isJsonNumber(number) ? toBigInt(number) : undefined;
  if (time !== undefined && time >= 0n && time < LATEST_TIME)
    return Number(time / NANOSECONDS_PER_MS) + Number(time % NANOSECONDS_PER_MS) / Number(NANOSECONDS_PER_MS);
  throw new BadSpan(`has ${describeValue(given)} as its ${field}, which must be nanoseconds since 1970`);
}

/** 64-bit numbers may be written as text. */
function numberOf(value: Json): Json {
  const isNumber = typeof value === "string" && /^-?(?:0|[1-9]\d{0,30})(?:\.\d{1,30})?(?:e[+-]?\d{1,3})?$/i.test(value);
  return isNumber ? numberFromText(value) : value;
}

function attributesOf(holder: Json, field = "attributes"): Attributes {
  const list = isJsonObject(holder) ? readField(holder, field) : undefined;
  const attributes = new Map<string, Json>();
  for (const pair of Array.isArray(list) ? list : []) {
    const key = isJsonObject(pair) ? readField(pair, "key") : undefined;
    if (typeof key === "string") attributes.set(key, plainValue(readField(pair as JsonObject, "value")));
  }
  return attributes;
}

/** An AnyValue as the JSON that it stands for. */
function plainValue(value: Json | undefined): Json {
  if (!isJsonObject(value)) return value ?? null;
  const plain = value.stringValue ?? readField(value, "string_value", "bool_value", "bytes_value");
  if (plain != null) return plain;
  const number = readField(value, "int_value", "double_value");
  if (number != null) return numberOf(number);
  const list = readField(value, "array_value");
  if (isJsonObject(list)) return [readField(list, "values") ?? []].flat().map(plainValue);
  const pairs = readField(value, "kvlist_value");
  return pairs == null ? null : toObject(attributesOf(pairs, "values"));
}

export function toObject(attributes: Attributes): JsonObject {
  const object: JsonObject = {};
  for (const [key, value] of attributes) setOwn(object, key, value);
  return object;
}

export function timeOf(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}

/** The first of these attributes that has a value. */
export function firstOf(attributes: Attributes, ...names: string[]): Json | undefined {
  for (const name of names) {
    const value = attributes.get(name);
    if (value != null && value !== "") return value;
  }
  return undefined;
}

export function firstText(attributes: Attributes, ...names: string[]): string | undefined {
  return textOf(firstOf(attributes, ...names)).trim() || undefined;
}
