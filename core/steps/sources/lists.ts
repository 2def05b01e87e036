import { jsonEqual } from "../../json/equal.ts";
import type { Json } from "../../json/json.ts";
import type { Patch } from "../../json/patch.ts";
import { isWithin } from "../../json/pointer.ts";
import { isConversation } from "../../messages/turns.ts";
import type { Splice } from "../../protocol/doings.ts";
import type { Entry } from "../../protocol/entry.ts";
import { messagesIn, patchOf } from "../patch-messages.ts";
import { before, type EntryAt, NEAR } from "./found.ts";

/**
 * A patch writes a whole conversation again where it was trimmed, or only changed its place among the payload's keys.
 * This gives the same patch with just the messages that are new, and how many of the old ones stay.
 */
export async function withoutOldMessages(
  entry: Entry,
  patch: Patch,
  at: EntryAt,
): Promise<{ patch: Patch; kept?: Splice; mayBeOld?: true }> {
  const removed = new Set(patch.flatMap(({ op, path }) => (op === "remove" && !/\/\d+$/.test(path) ? path : [])));
  const written = new Set(patch.flatMap(({ op, path }) => (op === "add" && removed.has(path) ? path : [])));
  const plain = patch.flatMap((one): Patch => {
    if (!written.has(one.path)) return [one];
    return one.op === "add" ? [{ ...one, op: "replace" }] : [];
  });
  const whole = plain.find((one) => one.op === "replace" && isConversation(one.value, one.path));
  if (whole?.op !== "replace" || !Array.isArray(whole.value)) return { patch: plain };

  const { path, value: messages } = whole;
  const last = await lastMessageBefore(entry, path, at);
  const keeps = messages.findLastIndex((message) => jsonEqual(message, last)) + 1;
  if (keeps === 0) return { patch: plain, mayBeOld: true };
  const added = messages.slice(keeps).map((value): Patch[number] => ({ op: "add", path: `${path}/-`, value }));
  return { patch: plain.flatMap((one) => (one === whole ? added : one)), kept: { path, keeps, adds: 0 } };
}

async function lastMessageBefore(entry: Entry, path: string, at: EntryAt): Promise<Json | undefined> {
  for await (const earlier of before(entry, at, NEAR)) {
    if (earlier.kind === "revert") return undefined;
    const write = patchOf(earlier).findLast(
      (one) => (isWithin(one.path, path) || isWithin(path, one.path)) && messagesIn(one).length > 0,
    );
    if (write) return messagesIn(write).at(-1);
  }
  return undefined;
}
