import { groupBy } from "./finding.ts";
import { type Exchange, type Lease, readJournal, type Sighting, type Told } from "./journal.ts";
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
  const told = readJournal(journal);
  return {
    ...told,
    sightings: [...told.sightings, ...shownBy(told.grants)],
    store,
    histories,
    byMark: groupBy(store.entries, markOf),
    checkpoints: new Map([...histories].map(([id, history]) => [id, replay(history)])),
  };
}

/** The payload that a worker makes of each lease. One whose patch does not apply to what was held shows none. */
function shownBy(grants: Lease[]): Sighting[] {
  const held = new Map<string | undefined, Payload>();
  const inOrder = grants.toSorted((a, b) => a.session.seq - b.session.seq || Number(!b.patch) - Number(!a.patch));
  return inOrder.map(({ session, payload_tag, base_tag, patch }) => {
    const payload = patch ? structuredClone(held.get(base_tag)) : session.payload;
    const applies = payload && (patch ?? []).every((operation) => apply(payload, operation));
    if (applies) held.set(payload_tag, payload);
    return { ...session, payload: applies ? payload : NO_PAYLOAD };
  });
}

const NO_PAYLOAD = {} as Payload;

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
