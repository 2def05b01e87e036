import { groupBy } from "./finding.ts";
import { type Exchange, readJournal, type Told } from "./journal.ts";
import { type Entry, markOf, type Operation, type Payload, type Store } from "./store.ts";

/** The journal and the tables, indexed for the checks. */
export interface Evidence extends Told {
  store: Store;
  histories: Map<string, Entry[]>;
  byMark: Map<string | null | undefined, Entry[]>;
  /** For each session, the payload after each entry. It ends early at a patch that does not apply. */
  checkpoints: Map<string, Payload[]>;
}

export function gather(journal: Exchange[], store: Store): Evidence {
  const histories = groupBy(store.entries, (entry) => entry.session_id);
  return {
    ...readJournal(journal),
    store,
    histories,
    byMark: groupBy(store.entries, markOf),
    checkpoints: new Map([...histories].map(([id, history]) => [id, replay(history)])),
  };
}

function replay(history: Entry[]): Payload[] {
  const checkpoints: Payload[] = [];
  let payload = history[0]?.payload;
  for (const { seq, patch } of history) {
    if (patch) payload = structuredClone(payload);
    if (!payload || !(patch ?? []).every((operation) => apply(payload, operation))) break;
    checkpoints[seq] = payload;
  }
  return checkpoints;
}

/** As much of RFC 6902 as the run's payloads need. Says whether the operation applied. */
function apply(root: unknown, { op, path, value }: Operation): boolean {
  const keys = path.split("/").slice(1);
  const last = keys.pop();
  const parent = keys.reduce((node, key) => (node as Record<string, unknown> | undefined)?.[key], root);
  if (last === undefined || !parent || !["add", "replace", "remove"].includes(op)) return false;
  if (op !== "add" && !Object.hasOwn(parent, last)) return false;
  const added = op === "remove" ? [] : [structuredClone(value)];
  if (Array.isArray(parent)) parent.splice(last === "-" ? parent.length : Number(last), op === "add" ? 0 : 1, ...added);
  else if (op === "remove") Reflect.deleteProperty(parent, last);
  else Reflect.set(parent, last, added[0]);
  return true;
}
