import { sizeOf } from "@/components/json/preview.ts";
import { isContainer, type Json } from "@/core/json/json.ts";
import { childPointer, parsePointer, valueAt } from "@/core/json/pointer.ts";
import { heldKey, untyped } from "@/core/json/typed.ts";
import type { FieldError } from "@/core/protocol/common.ts";
import { isLongText } from "../preview.ts";

export interface TreeRow {
  path: string;
  name: string;
  depth: number;
  /** Undefined for a field that a fault names and the value lacks. */
  value: Json | undefined;
  expandable: boolean;
  expanded: boolean;
  position: number;
  siblings: number;
  fault: string | undefined;
}

export interface TreeSearch {
  matches: Set<string>;
  ancestors: Set<string>;
  capped: boolean;
}

export interface TreeOptions {
  isOpen: (path: string) => boolean;
  faults?: readonly FieldError[];
  search?: TreeSearch;
}

const OPENING_ROWS = 60;
const MOST_MATCHES = 2000;

type Child = [name: string, value: Json | undefined, path: string];

function childrenOf(typed: Json | undefined, path: string): Child[] {
  const [value, key] = [untyped(typed), heldKey(typed)];
  if (!isContainer(value)) return [];
  const parent = key === undefined ? path : childPointer(path, key);
  return Object.entries(value).map(([name, child]) => [name, child, childPointer(parent, name)]);
}

function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

function addAncestors(path: string, into: Set<string>): void {
  for (let parent = parentOf(path); parent !== "" && !into.has(parent); parent = parentOf(parent)) into.add(parent);
}

/** What is open at first: the way to every fault, and the shallowest containers that fit on about a screen. */
export function openAtFirst(root: Json, faults: readonly FieldError[] = []): Set<string> {
  const open = new Set<string>();
  for (const { path } of faults) addAncestors(path, open);
  let rows = sizeOf(root);
  const queue: [string, Json | undefined][] = rows < OPENING_ROWS ? [["", root]] : [];
  for (const [path, value] of queue) {
    for (const [, child, inner] of childrenOf(value, path)) {
      const size = sizeOf(child);
      if (size === 0 || rows + size > OPENING_ROWS) continue;
      rows += size;
      open.add(inner);
      queue.push([inner, child]);
    }
  }
  return open;
}

/** Finds the keys and plain values that contain the text, whatever its case. */
export function searchTree(root: Json, text: string): TreeSearch {
  const needle = text.toLowerCase();
  const found: TreeSearch = { matches: new Set(), ancestors: new Set(), capped: false };
  const holds = (candidate: string): boolean => candidate.toLowerCase().includes(needle);
  const visit = (value: Json | undefined, path: string): void => {
    for (const [name, child, inner] of childrenOf(value, path)) {
      if (found.capped) return;
      const bare = untyped(child);
      if ((!Array.isArray(untyped(value)) && holds(name)) || (!isContainer(bare) && holds(String(bare)))) {
        found.capped = found.matches.size === MOST_MATCHES;
        if (found.capped) return;
        found.matches.add(inner);
        addAncestors(inner, found.ancestors);
      }
      visit(child, inner);
    }
  };
  visit(root, "");
  return found;
}

/** The visible rows, in the value's own order. Closed containers cost nothing, whatever they hold. */
export function treeRows(root: Json, { isOpen, faults = [], search }: TreeOptions): TreeRow[] {
  const messages = new Map<string, string>();
  const missing = new Map<string, Set<string>>();
  for (const { path, message } of faults) {
    if (!/^(\/([^~]|~[01])*)$/.test(path)) continue;
    messages.set(path, messages.has(path) ? `${messages.get(path)}; ${message}` : message);
    if (valueAt(root, path) !== undefined) continue;
    const names = missing.get(parentOf(path)) ?? new Set<string>();
    missing.set(parentOf(path), names.add(parsePointer(path).at(-1) ?? ""));
  }

  const rows: TreeRow[] = [];
  const add = (children: Child[], parent: string, depth: number, filter?: TreeSearch): void => {
    const absent = [...(missing.get(parent) ?? [])].map((name): Child => [name, undefined, childPointer(parent, name)]);
    const shown = [...absent, ...children].filter(
      ([, , path]) => !filter || filter.matches.has(path) || filter.ancestors.has(path),
    );
    for (const [index, [name, typed, path]] of shown.entries()) {
      const value = heldKey(typed) ? untyped(typed) : typed;
      const expandable = isLongText(value) || sizeOf(value) > 0 || missing.has(path);
      const expanded = expandable && isOpen(path);
      const fault = messages.get(path);
      rows.push({ path, name, depth, value, expandable, expanded, position: index + 1, siblings: shown.length, fault });
      // Inside a container that matches by its own key, everything is of interest.
      if (expanded) add(childrenOf(typed, path), path, depth + 1, filter?.matches.has(path) ? undefined : filter);
    }
  };
  add(childrenOf(root, ""), "", 0, search);
  return rows;
}

export type TreeMove = { focus: number } | { toggle: TreeRow };

/** What a key does on a row, as in the ARIA tree pattern. */
export function treeMove(rows: readonly TreeRow[], index: number, key: string): TreeMove | undefined {
  const row = rows[index];
  if (!row) return undefined;
  const focus = (target: number): TreeMove => ({ focus: Math.max(0, Math.min(rows.length - 1, target)) });
  switch (key) {
    case "ArrowDown":
      return focus(index + 1);
    case "ArrowUp":
      return focus(index - 1);
    case "Home":
      return focus(0);
    case "End":
      return focus(rows.length - 1);
    case "Enter":
    case " ":
      return row.expandable ? { toggle: row } : focus(index);
    case "ArrowRight":
      if (row.expandable && !row.expanded) return { toggle: row };
      return focus((rows[index + 1]?.depth ?? 0) > row.depth ? index + 1 : index);
    case "ArrowLeft":
      if (row.expanded) return { toggle: row };
      return focus(row.depth === 0 ? index : rows.findLastIndex((other, at) => at < index && other.depth < row.depth));
    default:
      return undefined;
  }
}
