import type { IncomingMessage, ServerResponse } from "node:http";
import { extname } from "node:path";
import { pipeline } from "node:stream/promises";
import { TrieRouter } from "hono/router/trie-router";
import { shorten } from "../../core/json/describe.ts";
import { parseJson } from "../../core/json/text.ts";
import { label } from "../../core/protocol/common.ts";
import { parseRequest } from "../../core/protocol/parse.ts";
import { Refusal } from "../../core/refusal.ts";
import { identify } from "../access/identify.ts";
import { refuseIfRevoked, untilRevoked } from "../access/keys/revocation.ts";
import { refuseIfClosed } from "../access/scope.ts";
import { hasLoginCookie } from "../access/sign-in/login.ts";
import { endWhenRevoked } from "../access/watch.ts";
import { callRoute, parseBody } from "../api/rest/call.ts";
import { API_BASE, ROUTES } from "../api/rest/routes.ts";
import { authorise } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { ticketOf } from "./admission.ts";
import { observe } from "./observe.ts";
import { buildOpenApi, toJsonSchema } from "./openapi.ts";
import type { Route, Shown } from "./operation.ts";
import { sendJson } from "./problems.ts";
import { decodeOrKeep, readBodyText, signalFor } from "./request.ts";

interface Served {
  route: Route;
  /** Query parameters that arrive as text and stand for numbers. */
  numbers: Set<string>;
  /** Query parameters that may be repeated. */
  lists: string[];
}

const router = new TrieRouter<Served>();
for (const route of ROUTES) {
  const fields = Object.entries((route.query && toJsonSchema(route.query).properties) ?? {});
  const numbers = fields.filter(([, field]) => typeof field === "object" && /integer|number/.test(String(field.type)));
  const lists = fields.flatMap(([name, field]) => (typeof field === "object" && field.type === "array" ? [name] : []));
  const pattern = API_BASE + route.path.replace(/\{(\w+)\}/g, ":$1");
  router.add(route.method, pattern, { route, lists, numbers: new Set(numbers.map(([name]) => name)) });
}

const DOWNLOAD_TYPES: Record<string, string> = { ".csv": "text/csv; charset=utf-8", ".jsonl": "application/jsonl" };

const EVENT_HEADERS = {
  "content-type": "text/event-stream",
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
  "x-content-type-options": "nosniff",
};

const asItIs: Shown = async (value) => value;
const pathParameter = label(500);
let openApi: object | undefined;

export async function handleRest(runtime: Runtime, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const url = request.url ?? "";
  const queryAt = url.includes("?") ? url.indexOf("?") : url.length;
  const path = url.slice(0, url[queryAt - 1] === "/" ? queryAt - 1 : queryAt);
  if (path === `${API_BASE}/openapi.json`) {
    openApi ??= buildOpenApi(ROUTES);
    return sendJson(response, 200, openApi);
  }

  const caller = await identify(runtime, request, "api");
  const [match] = router.match(request.method ?? "", path)[0];
  if (!match) throw noRoute(request, response, path);
  const [{ route, numbers, lists }, encodedParams] = match;
  observe(runtime, route.id, response);
  authorise(caller, route.rule);
  refuseIfClosed(caller, route);
  let body: unknown;
  if (route.body) {
    const { requestBytes, depth } = runtime.settings.limits;
    caller.raw = await readBodyText(request, requestBytes);
    const sent = caller.raw === "" ? {} : parseJson(caller.raw, { maxDepth: depth });
    body = parseBody(route, sent);
  }

  const call = {
    runtime,
    caller,
    params: readParams(encodedParams as Record<string, string>),
    query: route.query && parseRequest(route.query, readQuery(url.slice(queryAt), numbers, lists)),
    body,
    signal: () => untilRevoked(runtime, caller, signalFor(response, runtime.stopping)),
    countAs: (requests: number) => ticketOf(request)?.countAs(requests),
    lastEventId: request.headers["last-event-id"]?.toString() || undefined,
  };
  refuseIfRevoked(runtime, caller);
  // Once a stream has begun it is too late to refuse it.
  if (route.streams) ticketOf(request)?.countAsWaiting();
  const reply = await callRoute(route, call);
  // A write that was made is answered, even where it revoked this very key.
  if (route.method === "GET") refuseIfRevoked(runtime, caller);
  if (reply.download) {
    const { pieces } = reply.download;
    // Until its first piece is made, a download can still be refused.
    const begun = await begin(typeof pieces === "function" ? pieces(asItIs) : pieces);
    response.writeHead(reply.status, {
      "content-type": DOWNLOAD_TYPES[extname(reply.download.filename)] ?? "application/json",
      "content-disposition": `attachment; filename="${reply.download.filename.replace(/[^\w.-]+/g, "_")}"`,
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
    });
    await sendPieces(begun, response);
  } else if (reply.events) {
    // Every GET by a login is watched already.
    if (route.method !== "GET" && hasLoginCookie(request)) endWhenRevoked(runtime, request, response);
    response.writeHead(reply.status, EVENT_HEADERS).flushHeaders();
    await sendPieces(reply.events(asItIs), response);
  } else if (reply.value === undefined) response.writeHead(reply.status).end();
  else sendJson(response, reply.status, reply.value);
}

async function begin(pieces: AsyncIterable<string>): Promise<AsyncIterable<string>> {
  const rest = pieces[Symbol.asyncIterator]();
  let first: IteratorResult<string> | undefined = await rest.next();
  async function next(): Promise<IteratorResult<string>> {
    const held = first;
    first = undefined;
    return held ?? rest.next();
  }
  return { [Symbol.asyncIterator]: () => ({ next, return: rest.return?.bind(rest) }) };
}

/** Asks for the next piece only once the caller has room for it. */
async function sendPieces(pieces: AsyncIterable<string>, response: ServerResponse): Promise<void> {
  await pipeline(pieces, response).catch((error: NodeJS.ErrnoException) => {
    // A caller that hangs up is no fault of the server's.
    if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  });
}

function noRoute(request: IncomingMessage, response: ServerResponse, path: string): Refusal {
  const allowed = ["GET", "POST", "PUT", "DELETE"]
    .filter((method) => router.match(method, path)[0].length > 0)
    .join(", ");
  if (allowed === "")
    return new Refusal("not_found", `There is no route ${shorten(path, 200)}. ${API_BASE}/openapi.json lists them.`);
  response.setHeader("allow", allowed);
  return new Refusal("method_not_allowed", `This route takes ${allowed}, not ${request.method}.`);
}

function readParams(encoded: Record<string, string>): Record<string, string> {
  const params: Record<string, string> = {};
  for (const [name, value] of Object.entries(encoded)) {
    const parsed = pathParameter.safeParse(decodeOrKeep(value));
    if (!parsed.success)
      throw new Refusal("not_found", `Nothing has that ${name}: it ${parsed.error.issues[0]?.message}.`);
    params[name] = parsed.data;
  }
  return params;
}

function readQuery(search: string, numbers: Set<string>, lists: string[]): object {
  const given = [...new URLSearchParams(search)].filter(([, text]) => text !== "");
  const valueOfOne = (name: string, text: string): unknown => {
    if (lists.includes(name)) return given.filter(([other]) => other === name).map(([, item]) => item);
    return numbers.has(name) && /^-?[\d.]+$/.test(text) ? Number(text) : text;
  };
  return Object.fromEntries([...new Map(given)].map(([name, text]) => [name, valueOfOne(name, text)]));
}
