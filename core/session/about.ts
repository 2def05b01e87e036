import { shorten } from "../json/describe.ts";
import { getOwn, type Json, type JsonObject } from "../json/json.ts";
import { childPointer } from "../json/pointer.ts";
import { readMessage } from "../messages/read.ts";
import { findConversation } from "../messages/turns.ts";
import type { SessionState } from "./state.ts";

/** A value of the payload, at its pointer. */
export interface Opening {
  path: string;
  value: Json;
}

const LONGEST_ABOUT = 200;
const MESSAGES_READ = 8;
const OTHER_FIELDS = ["query", "prompt", "request", "input", "subject", "task", "goal", "topic"];

/** Fewer words are a name, such as "task 12", or a greeting. */
function isSentence(text: string): boolean {
  return text.slice(0, LONGEST_ABOUT).trim().split(/\s+/).length > 3;
}

/**
 * The value that best says what a run was about: its question, or the first thing of substance that the human said.
 * Undefined where its `originating_task` says that already. Mask it by its path before `aboutLine` cuts it.
 * `readPrompt` is for the frameworks that keep their messages outside the payload.
 */
export async function findOpening(
  { user_context, payload }: Pick<SessionState, "user_context" | "payload">,
  readPrompt?: () => Promise<Json | undefined>,
): Promise<Opening | undefined> {
  if (isSentence(user_context.originating_task)) return undefined;
  const own = textField(payload, ["question"]) ?? firstSaid(payload) ?? textField(payload, OTHER_FIELDS);
  const prompt = own ? undefined : await readPrompt?.();
  return prompt === undefined ? own : { path: "/messages/0", value: prompt };
}

function textField(payload: JsonObject, names: string[]): Opening | undefined {
  return names
    .map((name) => ({ path: childPointer("", name), value: getOwn(payload, name) ?? null }))
    .find(({ value }) => typeof value === "string" && /\S/.test(value));
}

function firstSaid(payload: JsonObject): Opening | undefined {
  const { path = "", messages = [] } = findConversation(payload) ?? {};
  const said = messages
    .slice(0, MESSAGES_READ)
    .map((value, index) => ({ path: `${path}/${index}`, value }))
    .filter(({ value }) => /\S/.test(humanText(value)));
  return said.find(({ value }) => isSentence(humanText(value))) ?? said[0];
}

function humanText(value: Json): string {
  const message = readMessage(value);
  return message?.role === "user"
    ? message.parts.flatMap((part) => (part.type === "text" ? part.text : [])).join(" ")
    : "";
}

/** An opening's value as one short line. */
export function aboutLine(value: Json): string | null {
  const text = (typeof value === "string" ? value : humanText(value)).trimStart().slice(0, 10 * LONGEST_ABOUT);
  return shorten(text.replace(/[\s\p{Cc}]+/gu, " ").trim(), LONGEST_ABOUT).toWellFormed() || null;
}
