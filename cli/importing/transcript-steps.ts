import { asLabel, shorten } from "../../core/json/describe.ts";
import { isJsonObject, type JsonObject } from "../../core/json/json.ts";
import { asText, readField } from "../../core/json/spelling.ts";
import { readMessage } from "../../core/messages/read.ts";
import { errorsIn } from "../../core/messages/results.ts";
import { stepsOf } from "../../core/messages/steps.ts";
import { Fields } from "../files/fields.ts";
import { InputError } from "../files/input-error.ts";
import type { ReadOptions } from "../files/options.ts";
import { looksLikeTime, readTime, STEP_TIME_FIELDS } from "../files/time.ts";
import type { ImportedStep } from "./conversion.ts";

/** The whole of an error is in the payload. */
const LONGEST_ERROR = 2000;

/** The word that is cut goes whole, since half a secret would not be masked. */
function inShort(errors: string[]): string {
  const whole = errors.join("\n");
  return whole.length > LONGEST_ERROR ? shorten(whole, LONGEST_ERROR).replace(/[^\s"',]*…$/, "…") : whole;
}

/**
 * One step for each message of an agent. Together their patches add every message, in order. Where each message had a
 * line of its own, `lines` has what else stood on it, last, and on the lines before it that had no message.
 */
export function transcriptSteps(
  stored: JsonObject[],
  path: string,
  options: ReadOptions,
  lines?: JsonObject[][],
): ImportedStep[] {
  const messages = stored.map((value, index) => {
    const message = readMessage(value);
    // The Responses API has more types of item than say something, and gains new ones.
    if (message || (isJsonObject(value) && asText(readField(value, "type")))) return message;
    throw new InputError(`${path}/${index} is not a message: it needs a "role", such as user or assistant`);
  });
  const namesSpeakers = messages.some((message) => message?.speaker !== undefined && message.role === "assistant");

  return stepsOf(messages).map(({ start, index, end, tokens }) => {
    const own = stored[index] as JsonObject;
    const errors = messages.slice(start, end).flatMap((message) => (message ? errorsIn(message) : []));
    const time = new Fields({ ...lines?.[index]?.at(-1), ...own }).takeIf(looksLikeTime, ...STEP_TIME_FIELDS);
    // Among named speakers, one may be called Assistant.
    const speaker = messages[index]?.speaker ?? (namesSpeakers ? asText(readField(own, "role")) : undefined);
    const others = lines?.slice(start, end).flat() ?? [];
    return {
      agent: asLabel(speaker ?? "assistant"),
      status: errors.length > 0 ? "failed" : "passed",
      patch: stored.slice(start, end).map((value) => ({ op: "add", path: "/messages/-", value })),
      hold: false,
      ...(errors.length > 0 && { error: { message: inShort(errors), type: "ToolError" } }),
      ...(tokens && { usage: tokens }),
      ...(others.length > 0 && { metadata: { lines: others } }),
      ...(time ? { timestamp: readTime(time, `${path}/${index}/timestamp`, options) } : {}),
    };
  });
}
