import { destination, type Logger, pino, stdTimeFunctions } from "pino";
import { shorten } from "../core/json/describe.ts";

/** JSON lines on standard error. Nothing that a user stored may be passed to it: ids, names and counts only. */
export function createLog(level: string): Logger {
  const formatters = { level: (label: string): object => ({ level: label }) };
  const options = { level, base: undefined, formatters, timestamp: stdTimeFunctions.isoTime };
  return pino({ ...options, serializers: { err: describeError } }, destination({ dest: 2, sync: true }));
}

// Prisma's messages repeat the query's arguments, and Postgres quotes the value that it refused.
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const reason = error.message.trim().split("\n").at(-1) ?? "";
  return {
    type: error.name,
    code: (error as { code?: unknown }).code,
    message: shorten(reason.replace(/: ".*$/, ": …"), 300),
    frames: error.stack
      ?.slice(error.stack.lastIndexOf(reason) + reason.length)
      .trim()
      .split(/\n\s*/),
  };
}
