import { diffJson } from "../../../core/json/diff.ts";
import { isJsonObject, type Json } from "../../../core/json/json.ts";
import type { Patch } from "../../../core/json/patch.ts";
import { stringifyJson } from "../../../core/json/text.ts";
import { sha256 } from "../../platform/bytes.ts";

/** Enough of a run's input to tell, without reading it, whether the next only adds messages to it. */
export interface Outline {
  length: number;
  digest: string;
}

function messagesIn(input: Json): { path: string; items: Json[]; with(items: Json[]): Json } | undefined {
  if (Array.isArray(input)) return { path: "", items: input, with: (items) => items };
  if (!isJsonObject(input)) return undefined;
  const [key, items] = Object.entries(input).find(([, value]) => Array.isArray(value)) ?? [];
  return Array.isArray(items)
    ? { path: `/${key}`, items, with: (some) => ({ ...input, [`${key}`]: some }) }
    : undefined;
}

export function outlineOf(input: Json): Outline {
  return { length: messagesIn(input)?.items.length ?? 0, digest: sha256(stringifyJson(input), "base64url") };
}

/** What makes `input` of the outlined one. Undefined if they may share messages in some other way. */
export function patchAfter({ length, digest }: Outline, input: Json): Patch | undefined {
  const messages = messagesIn(input);
  if (!messages || length <= 1) return diffJson(null, input);
  if (outlineOf(messages.with(messages.items.slice(0, length))).digest !== digest) return undefined;
  return messages.items.slice(length).map((value) => ({ op: "add", path: `${messages.path}/-`, value }));
}
