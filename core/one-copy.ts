/**
 * The first class of this name that the process loaded. A program can hold our code several times, as ES modules and
 * as CommonJS, or from `holdshort` and from `@holdshort/sdk`, and `instanceof` must hold across them.
 */
export function oneCopy<Class extends object>(name: string, own: Class): Class {
  const loaded = globalThis as unknown as Record<symbol, Class | undefined>;
  const key = Symbol.for(`holdshort.class.${name}`);
  loaded[key] ??= own;
  return loaded[key];
}
