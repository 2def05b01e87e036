import { diffWordsWithSpace } from "diff";
import type { Json } from "@/core/json/json.ts";
import { isMessage } from "@/core/messages/read.ts";
import { isConversation, type Turn, turnsOf } from "@/core/messages/turns.ts";
import type { Change } from "@/core/protocol/common.ts";

export type ChangeRow =
  | { type: "value"; change: Change }
  | { type: "turn"; change: Change["change"]; path: string; turn: Turn; heading: { count: number } | undefined };

interface Stretch {
  change: Change["change"];
  path: string;
  first: number;
  messages: Json[];
}

function stretchOf({ path, change, before, after }: Change): Stretch | undefined {
  if (change === "changed") return undefined;
  const value = change === "added" ? after : before;
  if (isConversation(value)) return { change, path, first: 0, messages: [...value] };
  const item = /^(.*)\/(\d+)$/s.exec(path);
  if (!item || value === undefined || !isMessage(value)) return undefined;
  return { change, path: item[1] as string, first: Number(item[2]), messages: [value] };
}

/** Neighbouring chat messages that came or went together are read as one stretch of conversation. */
export function changeRows(changes: readonly Change[]): ChangeRow[] {
  const groups: (Change | Stretch)[] = [];
  for (const change of changes) {
    const stretch = stretchOf(change);
    const last = groups.at(-1);
    const continues =
      stretch && last && "messages" in last && last.path === stretch.path && last.change === stretch.change;
    if (continues && last.first + last.messages.length === stretch.first) last.messages.push(...stretch.messages);
    else groups.push(stretch ?? change);
  }
  return groups.flatMap((group): ChangeRow[] => {
    if (!("messages" in group)) return [{ type: "value", change: group }];
    const { change, path, messages, first } = group;
    const heading = { count: messages.length };
    return turnsOf(messages, first).map((turn, at) => ({
      type: "turn",
      change,
      path,
      turn,
      heading: at === 0 ? heading : undefined,
    }));
  });
}

export interface WordSpan {
  type: "same" | "added" | "removed";
  text: string;
}

const LONGEST_COMPARED = 200_000;
const MOST_WORD_EDITS = 400;
const CONTEXT = 80;

/** The words that changed, with some context. Undefined where the two texts read better whole. */
export function wordSpans(before: string, after: string): WordSpan[] | undefined {
  if (before.length + after.length > LONGEST_COMPARED) return undefined;
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MOST_WORD_EDITS });
  if (!parts) return undefined;
  const kept = parts.reduce((sum, part) => sum + (part.added || part.removed ? 0 : part.value.trim().length), 0);
  if (kept <= Math.min(before.length, after.length) / 3) return undefined;
  return parts.map(({ added, removed, value }, at): WordSpan => {
    if (added || removed) return { type: added ? "added" : "removed", text: value };
    if (value.length < CONTEXT * 3) return { type: "same", text: value };
    const head = at === 0 ? "" : value.slice(0, CONTEXT);
    const tail = at === parts.length - 1 ? "" : value.slice(-CONTEXT);
    return { type: "same", text: `${head} … ${tail}` };
  });
}
