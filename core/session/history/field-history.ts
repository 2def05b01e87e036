import type { Json, JsonObject } from "../../json/json.ts";
import type { Patch, PatchOperation } from "../../json/patch.ts";
import { arrayIndex, formatPointer, isWithin, parsePointer, valueAt } from "../../json/pointer.ts";
import type { Entry, EntryKind } from "../../protocol/entry.ts";

/** Each level adds a text that the database must look for. */
const DEEPEST_STEM = 4;

export interface Authorship {
  seq: number;
  kind: EntryKind;
  actor: string;
  timestamp: string;
  step_index?: number;
}

/** What one entry did to a field. A side is undefined where the field was absent. */
export interface FieldChange extends Authorship {
  before: Json | undefined;
  after: Json | undefined;
  /** Set where it only appended to a list. Reading either side then copies the list, so use this where it will do. */
  growth?: Growth;
}

/** A list went from the first `from` of these items to the first `to`. */
export interface Growth {
  items: Json[];
  from: number;
  to: number;
}

/** An entry, cut down to what it does to a stem. */
export interface Write {
  by: Authorship;
  patch: Patch;
  /** It gives the stem a value that owes nothing to the one before. */
  sets: boolean;
  /** The most that it can do to the field is to bring it into being, by appending to a list around it. */
  passesBy: boolean;
}

/** A path in the payload, and the part of the payload that must be replayed to follow it. */
export class Field {
  readonly path: string;
  readonly tokens: string[];
  /** The path as far as its first list, whose items move when others come and go. */
  readonly stem: string;
  private readonly stemTokens: string[];

  constructor(path: string, deepest = DEEPEST_STEM) {
    this.path = path;
    this.tokens = parsePointer(path);
    const tokens = this.tokens.slice(0, deepest);
    const list = tokens.findIndex((token, depth) => depth > 0 && (token === "-" || arrayIndex(token) !== undefined));
    this.stemTokens = list < 0 ? tokens : tokens.slice(0, list);
    this.stem = formatPointer(this.stemTokens);
  }

  /** Every stored entry that writes the stem, other than the start, has one of these in its text. */
  get marks(): string[] {
    if (this.stem === "") return ['"patch":['];
    const around = this.stemTokens.map((_, depth) => formatPointer(this.stemTokens.slice(0, depth + 1)));
    const inside = JSON.stringify(`${this.stem}/`).slice(0, -1);
    return [inside, ...around.map((path) => JSON.stringify(path)), '"path":""'];
  }

  /** A payload with nothing in it but the stem. */
  isolate(payload: Json): Json {
    return this.holding(valueAt(payload, this.stemTokens));
  }

  /** Undefined where the entry moves or copies a value in from elsewhere, so that the stem alone cannot be replayed. */
  writeOf(entry: Entry): Write | undefined {
    const whole: Patch = entry.kind === "start" ? [{ op: "add", path: "", value: entry.payload }] : (entry.patch ?? []);
    let patch: Patch = [];
    let sets = false;
    for (let operation of whole) {
      if (operation.op === "test") continue;
      if ("from" in operation) {
        if (this.meets(operation.path)) {
          if (this.stem !== "" && !(this.holds(operation.path) && isWithin(operation.from, this.stem)))
            return undefined;
          patch.push(operation);
          continue;
        }
        if (operation.op === "copy") continue;
        operation = { op: "remove", path: operation.from };
      }
      if (this.holds(operation.path)) {
        patch.push(operation);
      } else if (isWithin(this.stem, operation.path)) {
        const inner = this.stem.slice(operation.path.length);
        const value = "value" in operation ? valueAt(operation.value, inner) : undefined;
        patch = [{ op: "replace", path: "", value: this.holding(value) }];
        sets = true;
      }
    }
    return { by: this.authorship(entry), patch, sets, passesBy: patch.every((one) => this.isPassedBy(one)) };
  }

  private holds(path: string): boolean {
    return path.startsWith(`${this.stem}/`);
  }

  private meets(path: string): boolean {
    return this.holds(path) || isWithin(this.stem, path);
  }

  private holding(value: Json | undefined): Json {
    if (value === undefined) return {};
    return this.stemTokens.reduceRight<Json>((inner, key): JsonObject => ({ [key]: inner }), value);
  }

  private isPassedBy({ op, path }: PatchOperation): boolean {
    if (op === "move" || isWithin(path, this.path) || isWithin(this.path, path)) return false;
    const last = path.lastIndexOf("/");
    const shiftsItems = op !== "replace" && arrayIndex(path.slice(last + 1)) !== undefined;
    return !(shiftsItems && isWithin(this.path, path.slice(0, last)));
  }

  private authorship(entry: Entry): Authorship {
    const { seq, kind, timestamp } = entry;
    // A merge only carries what the branches wrote.
    const writers = entry.kind === "merge" ? entry.writers.find(({ key }) => key === this.tokens[0]) : undefined;
    const actor = writers?.agents.join(", ") ?? entry.actor;
    return { seq, kind, actor, timestamp, step_index: entry.kind === "step" ? entry.step_index : undefined };
  }
}

/** The changes, newest first, of writes that only appended to a list and left it as `items`. */
export function* growthsOf(items: Json[], writes: Write[]): Generator<FieldChange> {
  let length = items.length;
  for (const { by, patch } of writes.toReversed()) {
    const growth = { items, from: length - patch.length, to: length };
    length = growth.from;
    yield {
      ...by,
      get before() {
        return items.slice(0, growth.from);
      },
      get after() {
        return items.slice(0, growth.to);
      },
      growth,
    };
  }
}

/**
 * How many of the latest `writes` did nothing but append to lists, and the patch that takes them back from `after`.
 * Such a write needs no older value to be undone.
 */
export function undoAppends(after: Json, writes: Write[]): { count: number; patch: Patch } {
  const lists = new Map<string, Json | undefined>();
  const listAt = (path: string): Json | undefined => {
    if (!lists.has(path)) lists.set(path, valueAt(after, path.slice(0, -2)));
    return lists.get(path);
  };
  const isAppend = ({ op, path }: PatchOperation): boolean =>
    op === "add" && path.endsWith("/-") && Array.isArray(listAt(path));
  const first = writes.findLastIndex((write) => !write.patch.every(isAppend)) + 1;

  const appended = new Map<string, number>();
  for (const { patch } of writes.slice(first))
    for (const { path } of patch) appended.set(path, (appended.get(path) ?? 0) + 1);
  // A list inside another is cut after it, unless it went with the other's last items.
  const patch: Patch = [];
  const cut = new Map<string, number>();
  for (const [append, count] of [...appended].sort(([one], [other]) => one.length - other.length)) {
    const path = append.slice(0, -2);
    const tokens = parsePointer(path);
    const isGone = tokens.some(
      (token, depth) => Number(token) >= (cut.get(formatPointer(tokens.slice(0, depth))) ?? Number.NaN),
    );
    if (isGone) continue;
    const value = (listAt(append) as Json[]).slice(0, -count);
    cut.set(path, value.length);
    patch.push({ op: "replace", path, value });
  }
  return { count: writes.length - first, patch };
}
