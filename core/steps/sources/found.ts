import type { Json } from "../../json/json.ts";
import type { Patch } from "../../json/patch.ts";
import { patch } from "../../protocol/common.ts";
import type { Doings } from "../../protocol/doings.ts";
import type { Entry } from "../../protocol/entry.ts";

/** Gives another entry of the same session, if it is there and affordable. */
export type EntryAt = (seq: number) => Promise<Entry | undefined>;

/** How far a step's own facts are looked for, so that a page never costs its whole history. */
export const REACH = 200;

/** What a framework's records say of an entry, where its own patch does not tell it. */
export interface Found extends Partial<Pick<Doings, "patch" | "combined" | "messages" | "activity">> {
  /** Its part of the change to the payload, where that is not the entry's patch. */
  applied?: Patch;
  /** Other entries have made its calls, or will. */
  retells?: boolean;
  /** It is bookkeeping, always or once its actor has a step that says how it ended. */
  folds?: "always" | "once_ended";
  /** Its status says whether a tool failed. Its messages would also count a call that a person denied. */
  isJudged?: true;
  /** When the work that it ends began. */
  began?: string;
}

/** Any program may send a record, and nothing checks it on its way in. */
export function asPatch(value: Json | undefined): Patch {
  return patch.safeParse(value).data ?? [];
}

/** A result follows its call closely, as a message does the one before. */
export const NEAR = 20;

/** The entries before this one, nearest first. */
export async function* before({ seq }: Entry, at: EntryAt, reach = REACH): AsyncGenerator<Entry> {
  for (let next = seq - 1; next >= Math.max(0, seq - reach); next--) {
    const entry = await at(next);
    if (!entry) return;
    yield entry;
  }
}
