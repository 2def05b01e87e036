import type { TimelineItem } from "../protocol/entry.ts";

// What takes a session's whole timeline to see. The dashboard holds that anyway, so no page of it has to look back.

/** For each entry that repeats a call on the live line of history, the entry that first made it, which may be itself. */
export function findRepeats(items: readonly TimelineItem[]): Map<number, number> {
  const firsts = new Map<string, number>();
  const repeats = new Map<number, number>();
  for (const { seq, abandoned, calls = [] } of items) {
    for (const call of abandoned ? [] : calls) {
      const first = firsts.get(call);
      if (first === undefined) firsts.set(call, seq);
      else if (!repeats.has(seq)) repeats.set(seq, first);
    }
  }
  return repeats;
}

/** The entries that say nothing which another does not. A history that has nothing else keeps its start in view. */
export function findBookkeeping(items: readonly TimelineItem[]): Set<number> {
  const folded = new Set<number>();
  const ended = new Set<string>();
  for (const { seq, actor, kind, folds } of items.toReversed()) {
    if (folds === "always" || (folds === "once_ended" && ended.has(actor))) folded.add(seq);
    else if (!folds && (kind === "step" || kind === "record")) ended.add(actor);
  }
  if (folded.size === items.length) folded.delete(0);
  return folded;
}

/** Each row's tokens. Those of an entry that is folded away go to the next row of its agent, or of that agent's tools. */
export function tokensOfRows(items: readonly TimelineItem[], rows: readonly TimelineItem[]): number[] {
  const owed = new Map<string, number>();
  const totals: number[] = [];
  for (const item of items) {
    const { actor, tokens = 0 } = item;
    if (item !== rows[totals.length]) {
      if (tokens > 0) owed.set(actor, (owed.get(actor) ?? 0) + tokens);
      continue;
    }
    const payer = owed.has(actor) ? actor : actor.replace(/\/[^/]*$/, "");
    totals.push(tokens + (owed.get(payer) ?? 0));
    owed.delete(payer);
  }
  return totals;
}

/** For each message of the list at `path`, as it stood at checkpoint `at`, the entry that added it. */
export function authorsOf(items: readonly TimelineItem[], path: string, at: number): number[] {
  const line: TimelineItem[] = [];
  for (let item = items[at]; item; item = items[item.kind === "revert" ? (item.parent ?? -1) : item.seq - 1])
    if (item.kind !== "revert") line.push(item);
  let authors: number[] = [];
  for (const { seq, splices = [] } of line.reverse()) {
    for (const { path: list, at: start, removes, keeps, adds, by } of splices) {
      if (list !== path) continue;
      if (removes === undefined) authors = keeps ? authors.slice(-keeps) : [];
      const after = authors.splice(start ?? authors.length).slice(removes);
      for (let added = 0; added < adds; added++) authors.push(by?.[added] ?? seq);
      for (const author of after) authors.push(author);
    }
  }
  return authors;
}

export function hasConversation(items: readonly TimelineItem[]): boolean {
  return items.some(({ splices }) => splices?.some(({ adds }) => adds > 0));
}

/** The checkpoint that first had the entry's messages, if they have been reverted or trimmed away. Otherwise the latest has them. */
export function checkpointShowing(items: readonly TimelineItem[], seq: number): number | undefined {
  const item = items[seq];
  if (item?.abandoned) return items.find(({ splices }) => splices?.some(({ by }) => by?.includes(seq)))?.seq ?? seq;
  const path = item?.splices?.find(({ adds }) => adds > 0)?.path;
  return path === undefined || authorsOf(items, path, items.length - 1).includes(seq) ? undefined : seq;
}
