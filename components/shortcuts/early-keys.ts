declare global {
  var earlyKeys: KeyboardEvent[] | undefined;
}

/** Runs before the page's scripts have loaded, and keeps the keys that no shortcut could hear yet. */
export const EARLY_KEYS_SCRIPT = `self.earlyKeys=[];addEventListener("keydown",e=>{e.key&&!e.target.form&&self.earlyKeys?.push(e)})`;

export function takeEarlyKeys(): KeyboardEvent[] {
  const keys = globalThis.earlyKeys ?? [];
  globalThis.earlyKeys = undefined;
  return keys;
}
