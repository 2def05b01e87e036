import { describeValue, shorten } from "./describe.ts";
import { jsonEqual } from "./equal.ts";
import { type Container, isJsonObject, type Json, setOwn } from "./json.ts";
import { measure } from "./measure.ts";
import { copyNotes, dropNotes, noteChange } from "./notes.ts";
import { arrayIndex, childAt, formatPointer, parsePointer } from "./pointer.ts";

export type PatchOperation =
  | { op: "add"; path: string; value: Json }
  | { op: "remove"; path: string }
  | { op: "replace"; path: string; value: Json }
  | { op: "move"; from: string; path: string }
  | { op: "copy"; from: string; path: string }
  | { op: "test"; path: string; value: Json };
export type Patch = PatchOperation[];
export type PatchLimits = { maxBytes?: number; maxDepth?: number };
/** `owned` has the containers that may be changed in place, and gains the copies that the patch makes. */
type PatchOptions = PatchLimits & { owned?: Pick<WeakSet<object>, "has" | "delete"> & { add(copy: object): void } };

export class PatchError extends Error {
  override readonly name = "PatchError";
  /** The operation's place in the patch, from 0. A result that is over a limit is put down to the last one. */
  readonly index: number;
  readonly path: string;
  readonly limit: "bytes" | "depth" | undefined;

  constructor(message: string, index: number, path: string, limit?: "bytes" | "depth") {
    super(message);
    this.index = index;
    this.path = path;
    this.limit = limit;
  }
}

/** Applies an RFC 6902 patch, whole or not at all. The result shares with `root` all that the patch left alone. */
export function applyPatch(root: Json, patch: readonly PatchOperation[], options: PatchOptions = {}): Json {
  if (patch.length === 0) return root;
  const working = new WorkingCopy(root, options);
  for (const operation of patch) working.apply(operation);
  return working.finish();
}

type Tokens = readonly string[];

/** A copy that takes one more item without being copied again. Appending is the commonest change to a long list. */
function withRoomForOne(items: Json[]): Json[] {
  const copy = items.concat([null]);
  copy.pop();
  return copy;
}

class WorkingCopy {
  private root: Json;
  private readonly limits: PatchLimits;
  /** Copies made by this patch that sit in one place only, and so may be changed in place. */
  private readonly owned: NonNullable<PatchOptions["owned"]>;
  private copiedBytes = 0;
  private index = -1;
  private path = "";

  constructor(root: Json, limits: PatchOptions) {
    this.root = root;
    this.owned = limits.owned ?? new Set();
    this.limits = limits;
  }

  apply(operation: PatchOperation): void {
    this.index++;
    this.path = typeof operation?.path === "string" ? operation.path : "";
    const path = this.tokens(operation?.path, "path");
    switch (operation.op) {
      case "add":
        this.add(path, this.valueIn(operation));
        break;
      case "remove":
        this.remove(path);
        break;
      case "replace":
        this.replace(path, this.valueIn(operation));
        break;
      case "move":
        this.move(this.tokens(operation.from, "from"), path);
        break;
      case "copy":
        this.copy(this.tokens(operation.from, "from"), path);
        break;
      case "test":
        this.test(path, this.valueIn(operation));
        break;
      default:
        this.fail('"op" must be add, remove, replace, move, copy or test');
    }
  }

  finish(): Json {
    const { maxBytes, maxDepth } = this.limits;
    if (maxBytes !== undefined && measure(this.root).bytes > maxBytes) {
      this.fail(`the result would be larger than the limit of ${maxBytes} bytes`, "bytes");
    }
    if (maxDepth !== undefined && measure(this.root).depth > maxDepth) {
      this.fail(`the result would nest deeper than the limit of ${maxDepth} levels`, "depth");
    }
    return this.root;
  }

  private add(path: Tokens, value: Json): void {
    const key = path.at(-1);
    if (key === undefined) {
      this.root = value;
      return;
    }
    const parent = this.writableParent(path);
    if (!Array.isArray(parent)) {
      setChild(parent, key, value);
      return;
    }
    const index = key === "-" ? parent.length : arrayIndex(key);
    if (index === undefined || index > parent.length) {
      this.fail(`cannot add at ${name(path)}: the position must be 0 to ${parent.length}, or "-" for the end`);
    }
    if (index === parent.length) parent.push(value);
    else splice(parent, index, 0, value);
  }

  private remove(path: Tokens): void {
    const key = path.at(-1);
    if (key === undefined) this.fail("the whole document cannot be removed");
    this.read(path);
    const parent = this.writableParent(path);
    if (Array.isArray(parent)) {
      splice(parent, Number(key), 1);
    } else {
      noteChange(parent, key);
      delete parent[key];
    }
  }

  private replace(path: Tokens, value: Json): void {
    const key = path.at(-1);
    this.read(path);
    if (key === undefined) this.root = value;
    else setChild(this.writableParent(path), key, value);
  }

  private move(from: Tokens, path: Tokens): void {
    const value = this.read(from);
    if (from.every((token, depth) => token === path[depth])) {
      if (from.length === path.length) return;
      this.fail(`${name(from)} cannot be moved into itself`);
    }
    this.remove(from);
    this.add(path, value);
  }

  private copy(from: Tokens, path: Tokens): void {
    const value = this.read(from);
    this.share(value);
    // Counted as they happen: edits to many copies would use up memory before the result could be measured.
    const { maxBytes } = this.limits;
    if (maxBytes !== undefined) {
      this.copiedBytes += measure(value).bytes;
      if (this.copiedBytes > maxBytes) this.fail(`the patch copies more than the limit of ${maxBytes} bytes`, "bytes");
    }
    this.add(path, value);
  }

  private test(path: Tokens, expected: Json): void {
    const actual = this.read(path);
    if (jsonEqual(actual, expected)) return;
    const [found, wanted] = [describeValue(actual), describeValue(expected)];
    const difference = found === wanted ? "differs from the value given" : `is ${found}, not ${wanted}`;
    this.fail(`the test failed: ${name(path)} ${difference}`);
  }

  /** Gives up the right to change a value in place, since it is about to sit in two places. */
  private share(value: Json): void {
    const pending = [value];
    while (pending.length > 0) {
      const next = pending.pop();
      if (!this.owned.delete(next as object)) continue;
      for (const child of Object.values(next as Container)) if (typeof child === "object") pending.push(child);
    }
  }

  private read(path: Tokens): Json {
    let value = this.root;
    for (let depth = 0; depth < path.length; depth++) value = this.child(value, path, depth);
    return value;
  }

  private child(parent: Json, path: Tokens, depth: number): Json {
    const child = childAt(parent, path[depth] as string);
    if (child !== undefined) return child;
    const missing = `${name(path.slice(0, depth + 1))} does not exist`;
    if (isJsonObject(parent)) this.fail(missing);
    const found = Array.isArray(parent) ? `an array of length ${parent.length}` : describeValue(parent);
    this.fail(`${missing}: ${name(path.slice(0, depth))} is ${found}`);
  }

  private writableParent(path: Tokens): Container {
    let parent = this.writable(this.root, path, 0);
    this.root = parent;
    for (let depth = 0; depth < path.length - 1; depth++) {
      const child = this.writable(this.child(parent, path, depth), path, depth + 1);
      setChild(parent, path[depth] as string, child);
      parent = child;
    }
    return parent;
  }

  private writable(value: Json, path: Tokens, depth: number): Container {
    if (this.owned.has(value as object)) return value as Container;
    if (!Array.isArray(value) && !isJsonObject(value)) {
      this.fail(`${name(path.slice(0, depth))} is ${describeValue(value)}, so nothing can be put inside it`);
    }
    const copy = Array.isArray(value) ? withRoomForOne(value) : { ...value };
    copyNotes(value, copy);
    this.owned.add(copy);
    return copy;
  }

  private tokens(pointer: unknown, field: "path" | "from"): Tokens {
    if (typeof pointer !== "string") this.fail(`"${field}" is required, as a JSON Pointer such as "/payload/name"`);
    try {
      return parsePointer(pointer);
    } catch (error) {
      this.fail((error as Error).message);
    }
  }

  private valueIn(operation: { op: string; value: Json }): Json {
    if (operation.value === undefined) this.fail(`${operation.op} needs a "value"`);
    return operation.value;
  }

  private fail(cause: string, limit?: "bytes" | "depth"): never {
    throw new PatchError(`Cannot apply the patch's operation ${this.index}: ${cause}`, this.index, this.path, limit);
  }
}

function setChild(parent: Container, key: string, value: Json): void {
  noteChange(parent, Array.isArray(parent) ? Number(key) : key);
  if (Array.isArray(parent)) parent[Number(key)] = value;
  else setOwn(parent, key, value);
}

function splice(list: Json[], index: number, removed: number, ...added: Json[]): void {
  dropNotes(list);
  list.splice(index, removed, ...added);
}

function name(path: Tokens): string {
  return path.length === 0 ? "the document" : shorten(formatPointer(path), 200);
}
