import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isJsonObject } from "../../core/json/json.ts";
import { parseNative, toNative } from "../../core/json/plain.ts";
import { parseJson, parseOrNothing, stringifyWithoutLoss } from "../../core/json/text.ts";
import type { Problem } from "../../core/protocol/common.ts";
import { HoldshortError, PASSING_STATUSES } from "../errors.ts";
import { StepBatcher } from "./step-batcher.ts";
import { ConnectionError, createTransport, type HttpRequest, type HttpResponse } from "./transport.ts";
import type { CallOptions, ClientOptions, Numbers } from "./types.ts";
import { type Turn, WriteOrder } from "./write-order.ts";

export const DEFAULT_URL = "http://127.0.0.1:4100";

const DEFAULT_RETRY_FOR_MS = 30_000;
const DEFAULT_TIMEOUT_MS = 60_000;
/** A server that has never been reached is more likely not started than restarting. */
const FIRST_CONTACT_MS = 2000;
const LONGEST_PAUSE_MS = 2000;

export interface Call extends CallOptions {
  body?: unknown;
  query?: object;
  /** How long the server was asked to hold the request. */
  heldMs?: number;
  /** It is a step of this session, and may share a request with other steps. */
  stepOf?: string;
  /** The session that it writes to, where the path does not say. */
  writesTo?: unknown;
}

/** Speaks JSON to one server, and repeats a request under the same idempotency key until it is answered. */
export class Connection {
  readonly url: string;
  readonly #steps: StepBatcher;
  readonly #order = new WriteOrder();
  readonly #basePath: string;
  readonly #headers: Record<string, string> = { accept: "application/json" };
  readonly #options: ClientOptions<Numbers>;
  #reached = false;

  constructor(options: ClientOptions<Numbers>) {
    const url = parseUrl(options.url ?? (process.env.HOLDSHORT_URL || DEFAULT_URL));
    const prefix = url.pathname.replace(/\/+$/, "").replace(/\/api\/v1$/, "");
    const apiKey = (options.apiKey ?? process.env.HOLDSHORT_API_KEY)?.trim();
    this.url = url.origin + prefix;
    this.#basePath = `${prefix}/api/v1`;
    this.#options = options;
    if (apiKey) this.#headers.authorization = `Bearer ${apiKey}`;
    if (options.actor) this.#headers["holdshort-actor"] = encodeURIComponent(options.actor);
    this.#steps = new StepBatcher(createTransport(url), `${this.#basePath}/steps`, this.#headers);
  }

  async json<Answer>(method: string, path: string, call: Call = {}): Promise<Answer> {
    return this.#read(await this.#send(method, path, call)) as Answer;
  }

  /** For routes that answer 201 the first time and 200 after that. */
  async create<Answer>(method: string, path: string, call: Call): Promise<Answer & { created: boolean }> {
    const response = await this.#send(method, path, call);
    return { ...(this.#read(response) as Answer), created: response.status === 201 };
  }

  #send(method: string, path: string, call: Call): Promise<HttpResponse> {
    const { signal } = call;
    const headers = { ...this.#headers };
    const body = call.body === undefined ? undefined : stringifyWithoutLoss(call.body);
    if (body !== undefined) headers["content-type"] = "application/json";
    // A header loses the spaces around it, and a key must be the same in a batch as alone.
    if (method !== "GET")
      headers["idempotency-key"] = call.idempotencyKey?.replace(/^[ \t]+|[ \t]+$/g, "") ?? randomUUID();
    const timeoutMs = (call.timeoutMs ?? this.#options.timeoutMs ?? DEFAULT_TIMEOUT_MS) + (call.heldMs ?? 0);
    const request = { method, path: this.#basePath + path + queryString(call.query), headers, body, timeoutMs, signal };

    const session = method === "GET" ? undefined : (call.stepOf ?? call.writesTo ?? sessionIn(path));
    if (typeof session !== "string") return this.#deliver(request, call, {});
    return this.#order.run(session, signal, (turn) => this.#deliver(request, call, turn));
  }

  async #deliver(request: HttpRequest, call: Call, turn: Turn): Promise<HttpResponse> {
    const { signal } = call;
    // A write that waited behind one which gave up has waited through the same outage.
    let since = turn.outage?.since;
    if (turn.outage && performance.now() - turn.outage.since > this.#patience(call)) throw turn.outage.failure;
    turn.outage = undefined;
    for (let failures = 0; ; failures++) {
      let failure: HoldshortError;
      let pause = Math.min(LONGEST_PAUSE_MS, 25 * 2 ** failures) * (0.5 + Math.random() / 2);
      try {
        signal?.throwIfAborted();
        const response = await this.#steps.send(request, call.stepOf);
        this.#reached = true;
        if (response.status < 300) return response;
        failure = new HoldshortError(this.#problemOf(response));
        if (!PASSING_STATUSES.has(response.status)) throw failure;
        pause += retryAfterMs(response.headers["retry-after"]);
      } catch (error) {
        signal?.throwIfAborted();
        if (!(error instanceof ConnectionError)) throw error;
        this.#reached ||= error.connected;
        failure = this.#unreachable(error);
      }
      since ??= performance.now();
      if (performance.now() + pause - since > this.#patience(call)) {
        turn.outage = { since, failure };
        throw failure;
      }
      await sleep(pause, undefined, { signal }).catch(() => signal?.throwIfAborted());
    }
  }

  #patience(call: Call): number {
    return call.retryForMs ?? this.#options.retryForMs ?? (this.#reached ? DEFAULT_RETRY_FOR_MS : FIRST_CONTACT_MS);
  }

  #read(response: HttpResponse): unknown {
    if (response.status === 204) return undefined;
    try {
      return this.#options.numbers === "exact" ? parseJson(response.text) : parseNative(response.text);
    } catch {
      throw new HoldshortError(this.#problemOf(response));
    }
  }

  #problemOf({ status, text }: HttpResponse): Problem {
    const body = parseOrNothing(text);
    if (isJsonObject(body) && typeof body.code === "string" && typeof body.detail === "string") {
      return { title: body.code, ...(toNative(body) as object), code: body.code, detail: body.detail, status };
    }
    const detail = `${this.url} answered ${status}, but not as Holdshort does. Check the URL. It sent: ${text.slice(0, 200)}`;
    return { title: "unexpected response", status, code: "unexpected_response", detail };
  }

  #unreachable(cause: ConnectionError): HoldshortError {
    const detail = this.#reached
      ? `Holdshort at ${this.url} stopped answering (${cause.message}). Check that it is still running.`
      : `Cannot reach Holdshort at ${this.url} (${cause.message}). Start it with \`holdshort serve\` ` +
        "(`npm start` in its repository), or set HOLDSHORT_URL to where it runs.";
    return new HoldshortError({ title: "unreachable", status: 0, code: "unreachable", detail }, { cause });
  }
}

function parseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw new TypeError(`Holdshort's URL must start with http:// or https://, as in ${DEFAULT_URL}, but is "${text}"`);
}

function sessionIn(path: string): string | undefined {
  const id = /^\/sessions\/([^/]+)/.exec(path)?.[1];
  return id && decodeURIComponent(id);
}

function queryString(query: object | undefined): string {
  if (!query) return "";
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  return given.length === 0 ? "" : `?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

function retryAfterMs(header: string | undefined): number {
  if (!header) return 0;
  const wait = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Math.max(0, wait || 0);
}
