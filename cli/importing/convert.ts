import { describeValue } from "../../core/json/describe.ts";
import { isJsonObject, type Json, type JsonObject } from "../../core/json/json.ts";
import { formatPointer, valueAt } from "../../core/json/pointer.ts";
import { isMessage } from "../../core/messages/read.ts";
import type { ImportRequest } from "../../core/protocol/session.ts";
import { InputError } from "../files/input-error.ts";
import { type ConversionOptions, keepOtherFields, without } from "./conversion.ts";
import { convertEnvelope } from "./envelope.ts";
import { withOutcome } from "./failed-when.ts";
import { shapeOf } from "./shapes.ts";
import { convertTranscript } from "./transcript.ts";

export type Converted = { request: ImportRequest } | { problem: string };

/** One import for the record, or one for each run that it lists. A bad run costs only itself. */
export function* convertRecord(record: Json, options: ConversionOptions): Generator<Converted> {
  try {
    if (Array.isArray(record) && record.some(isMessage)) {
      const request = convertTranscript({ messages: record }, ["messages"], options);
      yield { request: withOutcome(request, record, options) };
      return;
    }
    if (!isJsonObject(record)) {
      throw new InputError(`the record is ${describeValue(record)}, but must be an envelope or a transcript`);
    }
    const shape = shapeOf(record, options.messages);
    if (shape.kind === "runs") {
      yield* convertRuns(record, shape.path, options);
      return;
    }
    const request =
      shape.kind === "envelope" ? convertEnvelope(record, options) : convertTranscript(record, shape.path, options);
    yield { request: withOutcome(request, record, options) };
  } catch (error) {
    yield problemOf(error);
  }
}

export function problemOf(error: unknown): { problem: string } {
  if (error instanceof InputError) return { problem: error.message };
  throw error;
}

function* convertRuns(record: JsonObject, path: string[], options: ConversionOptions): Generator<Converted> {
  // They are kept once: with every run, a large header would cost its size times their number.
  let others = without(record, path) as JsonObject;
  for (const [index, run] of (valueAt(record, path) as Json[]).entries()) {
    for (const converted of convertRecord(run, options)) {
      if ("problem" in converted) {
        yield { problem: `${formatPointer([...path, String(index)])}: ${converted.problem}` };
        continue;
      }
      keepOtherFields(converted.request, "file", others, options);
      others = {};
      yield converted;
    }
  }
}
