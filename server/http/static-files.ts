import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = { ".js": "text/javascript", ".css": "text/css" };
const CHUNK = /^\/_next\/(static\/chunks\/[\w~-][\w.~-]*)$/;

/** Sends a script or style as the build compressed it, where Next would do so for each request. Says whether it did. */
export async function sendCompressed(
  buildFolder: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<boolean> {
  const [, path] = CHUNK.exec(request.url ?? "") ?? [];
  const takesGzip = /\bgzip\s*(,|$)/.test(request.headers["accept-encoding"] ?? "");
  const type = path && TYPES[extname(path)];
  if (!type || !takesGzip || request.method !== "GET") return false;
  const body = await readFile(join(buildFolder, `${path}.gz`)).catch(() => undefined);
  if (!body) return false;
  response.writeHead(200, {
    "content-type": `${type}; charset=utf-8`,
    "content-encoding": "gzip",
    "content-length": body.length,
    "cache-control": "public, max-age=31536000, immutable",
    vary: "accept-encoding",
  });
  response.end(body);
  return true;
}
