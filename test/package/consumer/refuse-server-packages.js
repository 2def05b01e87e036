// Preloaded with --import: makes it an error to load what only the server needs.
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

if (isMainThread) register(import.meta.url);

export function resolve(specifier, context, nextResolve) {
  if (/^(next|react|pg|@prisma|@electric-sql)(\/|$)/.test(specifier)) throw new Error(`The SDK loaded ${specifier}`);
  return nextResolve(specifier, context);
}
