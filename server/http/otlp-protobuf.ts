import protobuf from "protobufjs";
import type { JsonObject } from "../../core/json/json.ts";
import { Refusal } from "../../core/refusal.ts";
import { MOST_SPANS, tooManySpans, UNDECODED } from "../../core/traces/otlp.ts";
import { giveWay } from "../pacing.ts";

// The fields of opentelemetry-proto that are read here. A span is decoded apart, so that a bad one costs only itself.
const { root } = protobuf.parse(`
  syntax = "proto3";
  message Request { repeated ResourceSpans resource_spans = 1; }
  message ResourceSpans {
    Resource resource = 1;
    repeated ScopeSpans scope_spans = 2;
    repeated ScopeSpans instrumentation_library_spans = 1000;
  }
  message Resource { repeated KeyValue attributes = 1; }
  message ScopeSpans { repeated bytes spans = 2; }
  message Span {
    bytes trace_id = 1;
    bytes span_id = 2;
    bytes parent_span_id = 4;
    string name = 5;
    fixed64 start_time_unix_nano = 7;
    fixed64 end_time_unix_nano = 8;
    repeated KeyValue attributes = 9;
    repeated Event events = 11;
    SpanStatus status = 15;
    fixed32 flags = 16;
  }
  message Event { string name = 2; repeated KeyValue attributes = 3; }
  message SpanStatus { string message = 2; int32 code = 3; }
  message KeyValue { string key = 1; AnyValue value = 2; }
  message AnyValue {
    oneof value {
      string string_value = 1;
      bool bool_value = 2;
      int64 int_value = 3;
      double double_value = 4;
      ArrayValue array_value = 5;
      KeyValueList kvlist_value = 6;
      bytes bytes_value = 7;
    }
  }
  message ArrayValue { repeated AnyValue values = 1; }
  message KeyValueList { repeated KeyValue values = 1; }

  message Response { PartialSuccess partial_success = 1; }
  message PartialSuccess { int64 rejected_spans = 1; string error_message = 2; }
  message Status { int32 code = 1; string message = 2; }
`);

/** Two bytes can stand for an object, so the size of a body does not bound the memory that it takes. */
const MOST_FIELDS_AT_ONCE = 200_000;
const HEAP_PER_FIELD = 100;
const AS_JSON = { longs: String, bytes: String, json: true };

class CountingReader extends protobuf.BufferReader {
  fields = 0;

  override tag(): number {
    if (++this.fields > MOST_FIELDS_AT_ONCE) throw new RangeError(`it has more than ${MOST_FIELDS_AT_ONCE} fields`);
    return super.tag();
  }
}

interface Outline {
  resourceSpans?: Partial<Record<"scopeSpans" | "instrumentationLibrarySpans", { spans?: unknown[] }[]>>[];
}

/** The request as OTLP's JSON has it. `weigh` is told how much heap that has taken so far, and may refuse. */
export async function decodeRequest(body: Buffer, weigh: (heap: number) => void): Promise<JsonObject> {
  let fields = 0;
  function decode(name: string, bytes: Buffer, options: protobuf.IConversionOptions): JsonObject {
    const [type, reader] = [root.lookupType(name), new CountingReader(bytes)];
    try {
      return type.toObject(type.decode(reader), options);
    } finally {
      fields += reader.fields;
    }
  }
  let request: Outline;
  try {
    request = decode("Request", body, { longs: String, json: true });
  } catch (error) {
    if (fields > MOST_FIELDS_AT_ONCE) throw tooManySpans();
    throw new Refusal("invalid_request", `The body is not OTLP traces in protobuf: ${(error as Error).message}.`);
  }
  const groups = request.resourceSpans ?? [];
  const scopes = groups.flatMap((group) => group.scopeSpans ?? group.instrumentationLibrarySpans ?? []);
  if (scopes.reduce((sum, { spans = [] }) => sum + spans.length, 0) > MOST_SPANS) throw tooManySpans();
  for (const { spans = [] } of scopes) {
    for (const [index, bytes] of spans.entries()) {
      try {
        spans[index] = decode("Span", bytes as Buffer, AS_JSON);
      } catch (error) {
        spans[index] = { [UNDECODED]: (error as Error).message };
      }
      weigh(fields * HEAP_PER_FIELD);
      await giveWay();
    }
  }
  return request as JsonObject;
}

export function encode(name: "Response" | "Status", message: object): Uint8Array {
  const type = root.lookupType(name);
  return type.encode(type.fromObject(message)).finish();
}
