import type { Json } from "../../core/json/json.ts";
import { isJsonObject } from "../../core/json/json.ts";
import type { Visitor } from "../../core/masking/walk.ts";
import { walkData } from "../../core/masking/walk.ts";
import type { SessionState } from "../../core/session/state.ts";
import { searchable } from "../db/text.ts";

const CONTEXT_CHARACTERS = 4000;
/** Nobody searches inside an image or a hash, and its random characters would take the index a dozen times their size. */
const ENCODED_DATA = /(?<![\w+/=-])([\w+/=-]{100})[\w+/=-]{400,}/g;

export function contextText({ session_id, user_context }: SessionState, masking: Visitor): string {
  const context = walkData(user_context, masking.envelope.child("user_context"), masking);
  return searchable(`${session_id}\n${textOf(context, CONTEXT_CHARACTERS)}`);
}

/** Keys and values, shallow ones first, so that a long conversation does not crowd out the fields beside it. */
export function textOf(root: Json, most: number): string {
  const texts = new Set<string>();
  const queue = [root];
  let length = 0;
  const add = (text: string): void => {
    const piece = text.slice(0, most / 4);
    if (!texts.has(piece)) length += piece.length + 1;
    texts.add(piece);
  };
  for (const value of queue) {
    if (length > most) break;
    if (Array.isArray(value)) {
      for (const item of value.slice(0, most - queue.length)) queue.push(item);
    } else if (isJsonObject(value)) {
      for (const key of Object.keys(value).slice(0, most - queue.length)) {
        add(key);
        queue.push(value[key] ?? null);
      }
    } else if (value !== null) {
      add(String(value));
    }
  }
  return [...texts].join("\n").slice(0, most).replace(ENCODED_DATA, "$1");
}
