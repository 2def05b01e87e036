export type FindingKind =
  | "lost"
  | "doubled"
  | "torn"
  | "refused but stored"
  | "never sent"
  | "lost update"
  | "misread"
  | "decided twice"
  | "wrong winner"
  | "write from a lost lease"
  | "effect repeated"
  | "edit missed"
  | "answer missed"
  | "gap"
  | "stuck"
  | "server error"
  | "process died"
  | "client failed"
  | "fault missing";

export interface Finding {
  kind: FindingKind;
  detail: string;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
