// Uses the SDK once, and prints the files that this loaded and what it left open.
import { createRequire, register } from "node:module";

const hook = `export function load(url, context, next) {
  process.getBuiltinModule("fs").writeSync(1, url + "\\n");
  return next(url, context);
}`;
register(`data:text/javascript,${encodeURIComponent(hook)}`);

const { createClient } = await import("holdshort");
await createClient().sessions.list();
console.log(Object.keys(createRequire(import.meta.url).cache).join("\n"));
await new Promise(setImmediate);
const sockets = process.getActiveResourcesInfo().filter((kind) => kind === "TCPSocketWrap");
console.log(`sockets holding the process: ${sockets.length}`);
