import { z } from "zod";

/**
 * What a field contains, which is how masking knows what to do with it. Enums, numbers and flags are ours by their type.
 * Anything else that does not say is users': a string is `text`, and other JSON is `data`.
 */
export type Content =
  /** An id, a time, or the name of a pipeline, stage or actor. It is never masked, since links are made from it. */
  | "ours"
  /** A session's id. The fields beside it and below it are masked with that session's secrets. */
  | "session"
  /** A pointer into the payload, at which the fields of content `value` beside it and below it stand. */
  | "path"
  /** Unless this says "payload", the paths below it lead into other data. */
  | "source"
  | "value"
  | "pointer"
  | "payload"
  | "user_context"
  /** An envelope or a bare payload, as an agent passed it on. */
  | "handoff"
  /** Values of the payload, each under its pointer. */
  | "chosen_state"
  /** Text that has a chosen state on a line of its own. */
  | "prompt"
  /** The text of a request, as it was received. */
  | "request"
  | "json_schema"
  | "text"
  | "data";

// zod hands a registry's entry on to what `describe`, `refine` and the like make of a schema.
export const contents = z.registry<{ content: Content }>();

export function containing<Schema extends z.ZodType>(content: Content, schema: Schema): Schema {
  const declared = schema.clone();
  contents.add(declared, { content });
  return declared;
}

export const ours = containing("ours", z.string());
export const sessionId = containing("session", z.string());

/** For a value with nothing of users' in it at any depth. */
export function allOurs<Value>(): z.ZodType<Value, Value> {
  return containing("ours", z.custom<Value>());
}
