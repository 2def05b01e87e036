import { getOwn, isJsonObject, type Json } from "./json.ts";

const ARRAY_INDEX = /^(?:0|[1-9]\d*)$/;

/** Splits an RFC 6901 JSON Pointer into its keys. */
export function parsePointer(pointer: string): string[] {
  if (pointer === "") return [];
  if (!pointer.startsWith("/")) {
    throw new SyntaxError(`${quote(pointer)} is not a JSON Pointer: it must start with "/", as in "/payload/name"`);
  }
  // `split` is slower, and every operation of every patch comes through here.
  const tokens: string[] = [];
  let start = 1;
  for (let end = pointer.indexOf("/", start); end >= 0; end = pointer.indexOf("/", start)) {
    tokens.push(pointer.slice(start, end));
    start = end + 1;
  }
  tokens.push(pointer.slice(start));
  if (!pointer.includes("~")) return tokens;
  if (/~(?![01])/.test(pointer)) {
    throw new SyntaxError(`${quote(pointer)} is not a JSON Pointer: write "~" as "~0", and "/" in a key as "~1"`);
  }
  return tokens.map((token) => token.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function formatPointer(tokens: readonly (string | number)[]): string {
  let pointer = "";
  for (const token of tokens) pointer = childPointer(pointer, token);
  return pointer;
}

export function childPointer(pointer: string, token: string | number): string {
  if (typeof token === "number" || !/[~/]/.test(token)) return `${pointer}/${token}`;
  return `${pointer}/${token.replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

export function parentPointer(pointer: string): string {
  return pointer.slice(0, Math.max(0, pointer.lastIndexOf("/")));
}

/** Whether `path` is `outer` or lies inside it. */
export function isWithin(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}/`);
}

/** The position that a token names in an array. `01`, `1e0`, `-` and `length` name none. */
export function arrayIndex(token: string): number | undefined {
  return ARRAY_INDEX.test(token) ? Number(token) : undefined;
}

export function childAt(parent: Json | undefined, token: string): Json | undefined {
  if (!Array.isArray(parent)) return isJsonObject(parent) ? getOwn(parent, token) : undefined;
  const index = arrayIndex(token);
  return index === undefined ? undefined : parent[index];
}

export function valueAt(root: Json, pointer: string | readonly string[]): Json | undefined {
  let value: Json | undefined = root;
  for (const token of typeof pointer === "string" ? parsePointer(pointer) : pointer) value = childAt(value, token);
  return value;
}

function quote(pointer: string): string {
  return JSON.stringify(pointer.length > 200 ? `${pointer.slice(0, 200)}…` : pointer);
}
