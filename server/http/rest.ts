import type { IncomingMessage, ServerResponse } from "node:http";
import { extname } from "node:path";
import { pipeline } from "node:stream/promises";
import type { z } from "zod";
import { shorten } from "../../core/json/describe.ts";
import { parseJson } from "../../core/json/text.ts";
import { invalidField, Refusal } from "../../core/refusal.ts";
import { ticketOf } from "./admission.ts";
import { lineOf } from "./line.ts";
import { observe } from "./observe.ts";
import { buildOpenApi, toJsonSchema } from "./openapi.ts";
import { perform } from "./perform.ts";
import { sendJson } from "./problems.ts";
import { readBodyText } from "./request.ts";
import { endWhenRevoked } from "./revocation.ts";
import { API_BASE, type Routes, withoutNulls } from "./routes.ts";
import type { Site } from "./site.ts";

const DOWNLOAD_TYPES: Record<string, string> = { ".csv": "text/csv; charset=utf-8", ".jsonl": "application/jsonl" };

const EVENT_HEADERS = {
  "content-type": "text/event-stream",
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
  "x-content-type-options": "nosniff",
};

let openApi: object | undefined;

export async function handleRest(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { runtime, routes } = site;
  const url = request.url ?? "";
  const queryAt = url.includes("?") ? url.indexOf("?") : url.length;
  const path = url.slice(0, url[queryAt - 1] === "/" ? queryAt - 1 : queryAt);
  if (path === `${API_BASE}/openapi.json`) {
    openApi ??= buildOpenApi(routes.all);
    return sendJson(response, 200, openApi);
  }

  const caller = await runtime.features.identify(request, "api");
  const found = routes.find(request.method ?? "", path);
  if (!found) throw noRoute(routes, response, path);
  const { operation, params } = found;
  observe(runtime, operation.route.id, response);
  // Passing over it, as over any other word in a query, would carry out what was only meant to be tried.
  if (operation.method !== "GET" && queryAt < url.length && new URLSearchParams(url.slice(queryAt)).has("dry_run"))
    throw invalidField("/dry_run", "goes in the body of a route that takes it, not in the query. Nothing was done");
  // Once a stream has begun it is too late to refuse it.
  if (operation.streams) ticketOf(request)?.countAsWaiting();
  const { status, value, filename, pieces } = await perform(runtime, caller, operation, {
    ...lineOf(runtime, caller, response),
    lastEventId: request.headers["last-event-id"]?.toString() || undefined,
    params,
    query: operation.query && readQuery(url.slice(queryAt), operation.query),
    async body() {
      const { requestBytes, depth } = runtime.settings.limits;
      caller.raw = await readBodyText(request, requestBytes);
      const sent = caller.raw === "" ? {} : parseJson(caller.raw, { maxDepth: depth });
      return operation.keepsNulls ? sent : withoutNulls(sent);
    },
  });
  if (pieces && filename) {
    // Until its first piece is made, a download can still be refused.
    const begun = await begin(pieces);
    endWhenRevoked(runtime, response);
    response.writeHead(status, {
      "content-type": DOWNLOAD_TYPES[extname(filename)] ?? "application/json",
      "content-disposition": `attachment; filename="${filename.replace(/[^\w.-]+/g, "_")}"`,
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
    });
    await sendPieces(begun, response);
  } else if (pieces) {
    response.writeHead(status, EVENT_HEADERS).flushHeaders();
    await sendPieces(pieces, response);
  } else if (value === undefined) response.writeHead(status).end();
  else await sendJson(response, status, value);
}

async function begin(pieces: AsyncIterable<unknown>): Promise<AsyncIterable<unknown>> {
  const rest = pieces[Symbol.asyncIterator]();
  let first: IteratorResult<unknown> | undefined = await rest.next();
  async function next(): Promise<IteratorResult<unknown>> {
    const held = first;
    first = undefined;
    return held ?? rest.next();
  }
  return { [Symbol.asyncIterator]: () => ({ next, return: rest.return?.bind(rest) }) };
}

/** Asks for the next piece only once the caller has room for it. */
async function sendPieces(pieces: AsyncIterable<unknown>, response: ServerResponse): Promise<void> {
  await pipeline(pieces, response).catch((error: NodeJS.ErrnoException) => {
    // A caller that hangs up is no fault of the server's.
    if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  });
}

function noRoute(routes: Routes, response: ServerResponse, path: string): Refusal {
  const allowed = ["GET", "POST", "PUT", "DELETE"].filter((method) => routes.find(method, path)).join(", ");
  if (allowed === "")
    return new Refusal("not_found", `There is no route ${shorten(path, 200)}. ${API_BASE}/openapi.json lists them.`);
  response.setHeader("allow", allowed);
  return new Refusal("method_not_allowed", `This route takes ${allowed}, not ${response.req.method}.`);
}

const queryFields = new Map<z.ZodType, z.core.JSONSchema.BaseSchema["properties"]>();

/** Everything in a URL is text. The schema says what stands for a number, and what may be repeated. */
function readQuery(search: string, schema: z.ZodType): object {
  if (!queryFields.has(schema)) queryFields.set(schema, toJsonSchema(schema).properties);
  const given = [...new URLSearchParams(search)].filter(([, text]) => text !== "");
  const valueOfOne = (name: string, text: string): unknown => {
    const field = queryFields.get(schema)?.[name];
    const type = String(typeof field === "object" && field.type);
    if (type === "array") return given.filter(([other]) => other === name).map(([, item]) => item);
    return /integer|number/.test(type) && /^-?[\d.]+$/.test(text) ? Number(text) : text;
  };
  return Object.fromEntries([...new Map(given)].map(([name, text]) => [name, valueOfOne(name, text)]));
}
