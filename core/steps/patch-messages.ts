import { isJsonObject, type Json } from "../json/json.ts";
import type { Patch, PatchOperation } from "../json/patch.ts";
import { isMessage, readMessage } from "../messages/read.ts";
import { findConversation } from "../messages/turns.ts";
import type { Splice } from "../protocol/doings.ts";
import type { Entry } from "../protocol/entry.ts";

const ITEM = /^(.*)\/(-|\d{1,9})$/s;
/** A streaming agent adds a message first, and its text and calls later. */
const PART_OF_MESSAGE = /messages\/\d+\/(?:kwargs\/)?(content|toolCalls|tool_calls)(\/-)?$/;
const MOST_SPLICES = 100;

function isMessageIn(list: string, value: Json): boolean {
  return list.endsWith("messages") ? readMessage(value) !== undefined : isMessage(value);
}

/** The messages that an operation brings, as they are stored. */
export function messagesIn(operation: PatchOperation): Json[] {
  if (operation.op !== "add" && operation.op !== "replace") return [];
  const { op, path, value } = operation;
  const [, key, isItem] = PART_OF_MESSAGE.exec(path) ?? [];
  if (key) return [{ role: "assistant", [key]: isItem ? [value] : value }];
  if (isMessageIn(ITEM.exec(path)?.[1] ?? path, value)) return [value];
  const messages = findConversation(value, path)?.messages ?? [];
  if (op === "add") return messages;
  // A list that takes another's place is mostly what was said before.
  return messages.slice(
    Math.max(
      0,
      messages.findLastIndex((one) => readMessage(one)?.role === "assistant"),
    ),
  );
}

/** A start makes the payload from nothing. */
export function patchOf(entry: Entry): Patch {
  return entry.kind === "start" ? [{ op: "add", path: "", value: entry.payload }] : (entry.patch ?? []);
}

/** Whether it changes a message that was there, as an edited call is written over the model's. */
export function rewritesMessage({ op, path }: PatchOperation): boolean {
  return op === "replace" && (ITEM.test(path) || PART_OF_MESSAGE.test(path));
}

/** What a patch does to the lists that may hold messages, which is how a message is traced to its entry. */
export function splicesOf(patch: Patch): Splice[] {
  const splices: Splice[] = [];
  for (const operation of patch) {
    const last = splices.at(-1);
    const next = spliceOf(operation, last?.path);
    if (!next) continue;
    if (last?.path !== next.path || !joins(last, next)) splices.push(next);
    if (splices.length > MOST_SPLICES) return [];
  }
  return splices;
}

function spliceOf(operation: PatchOperation, knownList: string | undefined): Splice | undefined {
  const [, list, place] = ITEM.exec(operation.path) ?? [];
  const at = place === "-" ? undefined : Number(place);
  if (operation.op === "remove") return list === undefined ? undefined : { path: list, at, removes: 1, adds: 0 };
  if (operation.op !== "add" && operation.op !== "replace") return undefined;
  const { op, path, value } = operation;
  if (list !== undefined && (list === knownList || list.endsWith("messages") || isMessage(value)))
    return { path: list, at, removes: op === "add" ? 0 : 1, adds: 1 };
  if (Array.isArray(value) && value.length === 0 && op === "replace") return { path, adds: 0 };
  const found = (Array.isArray(value) || isJsonObject(value)) && findConversation(value, path);
  return found ? { path: found.path, adds: found.messages.length } : undefined;
}

/** Takes `next` into `last`, where it goes on appending, or removing towards the start. */
function joins(last: Splice, next: Splice): boolean {
  if (last.at === undefined && next.at === undefined && next.removes === 0) last.adds += 1;
  else if (last.adds === 0 && next.adds === 0 && next.at !== undefined && next.at + 1 === last.at)
    Object.assign(last, { at: next.at, removes: (last.removes ?? 0) + 1 });
  else return false;
  return true;
}
