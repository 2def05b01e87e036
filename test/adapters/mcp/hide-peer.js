// With `node --import`: the MCP SDK is looked for from a place that has no node_modules, as if it were not installed.
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

if (isMainThread) register(import.meta.url);

export function resolve(specifier, context, next) {
  const hidden = specifier.startsWith("@modelcontextprotocol/");
  return next(specifier, hidden ? { ...context, parentURL: "file:///nowhere.js" } : context);
}
