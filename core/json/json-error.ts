import { oneCopy } from "../one-copy.ts";

export type JsonErrorCode = "invalid_json" | "not_a_number" | "too_deep";

class JsonError extends Error {
  override readonly name = "JsonError";
  readonly code: JsonErrorCode;
  /** A JSON Pointer to the value at fault. */
  readonly path: string | undefined;
  /** Where reading stopped: `offset` counts from 0, `line` and `column` from 1. Errors from writing have none. */
  readonly offset: number | undefined;
  readonly line: number | undefined;
  readonly column: number | undefined;

  constructor(
    code: JsonErrorCode,
    message: string,
    place: { path?: string; offset?: number; line?: number; column?: number } = {},
  ) {
    super(message);
    this.code = code;
    this.path = place.path;
    this.offset = place.offset;
    this.line = place.line;
    this.column = place.column;
  }
}

const Shared = oneCopy("JsonError", JsonError);
type Shared = JsonError;

export { Shared as JsonError };
