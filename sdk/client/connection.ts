import { parseNative, toNative } from "../../core/json/plain.ts";
import { parseJson, stringifyWithoutLoss } from "../../core/json/text.ts";
import { type HoldshortError, wentUnanswered } from "../errors.ts";
import manifest from "../package.json" with { type: "json" };
import { environmentVariable } from "../platform/environment.ts";
import { ConnectionError, type HttpResponse } from "../platform/http.ts";
import { sleep } from "../platform/time.ts";
import { errorIn, unreachable } from "./problems.ts";
import { basicAuthorization, type HttpRequest, routeTo } from "./route.ts";
import { StepBatcher } from "./step-batcher.ts";
import type { CallOptions, ClientOptions, Numbers, WaitOptions } from "./types.ts";
import { type Turn, WriteOrder } from "./write-order.ts";

export const DEFAULT_URL = "http://127.0.0.1:4100";

const DEFAULT_RETRY_FOR_MS = 30_000;
const DEFAULT_TIMEOUT_MS = 60_000;
/** A server that has never been reached is more likely not started than restarting. */
const FIRST_CONTACT_MS = 2000;
const LONGEST_PAUSE_MS = 2000;
/** Holdshort's own 500 may be a passing fault, but one that comes again and again is not. */
const REPEATS_AFTER_OWN_ERROR = 3;

const DEFAULT_WAIT_SECONDS = 30;
/** Under the 30 or 60 seconds after which proxies commonly cut a silent request. */
export const LONGEST_HOLD_MS = 25_000;
/** A server's timer may fire this much before the client's clock says so. */
const CLOCK_SLACK_MS = 20;
const LEAST_BETWEEN_POLLS_MS = 250;

export interface Call extends CallOptions {
  body?: unknown;
  query?: object;
  /** How long the server was asked to hold the request. */
  heldMs?: number;
  /** It is a step of this session, and may share a request with other steps. */
  stepOf?: string;
  /** The session that it writes to, where the path does not say. */
  writesTo?: unknown;
  /** It is part of a wait, which no outage ends before this time on `performance.now()`. */
  waitsUntil?: number;
}

/** Speaks JSON to one server, and repeats a request under the same idempotency key until it is answered. */
export class Connection {
  readonly url: string;
  readonly #steps: StepBatcher;
  readonly #order = new WriteOrder();
  readonly #basePath: string;
  readonly #headers: Record<string, string> = {
    accept: "application/json",
    "user-agent": `holdshort-sdk/${manifest.version}`,
  };
  readonly #options: ClientOptions<Numbers>;
  /** Something listens at the URL, if only a proxy. */
  #reached = false;
  /** Holdshort itself has answered there. */
  #served = false;

  constructor(options: ClientOptions<Numbers>) {
    const url = parseUrl(options.url ?? (environmentVariable("HOLDSHORT_URL") || DEFAULT_URL));
    const prefix = url.pathname.replace(/\/+$/, "").replace(/\/api\/v1$/, "");
    const apiKey = (options.apiKey ?? environmentVariable("HOLDSHORT_API_KEY"))?.trim();
    this.url = url.origin + prefix;
    this.#basePath = `${prefix}/api/v1`;
    this.#options = options;
    const authorization = apiKey ? `Bearer ${apiKey}` : basicAuthorization(url);
    if (authorization) this.#headers.authorization = authorization;
    if (options.actor) this.#headers["holdshort-actor"] = encodeURIComponent(options.actor);
    this.#steps = new StepBatcher(routeTo(url, options.fetch), `${this.#basePath}/steps`, this.#headers);
  }

  async json<Answer>(method: string, path: string, call: Call = {}): Promise<Answer> {
    return this.#read(await this.#send(method, path, call)) as Answer;
  }

  /** For routes that answer 201 the first time and 200 after that. */
  async create<Answer>(method: string, path: string, call: Call): Promise<Answer & { created: boolean }> {
    const response = await this.#send(method, path, call);
    return { ...(this.#read(response) as Answer), created: response.status === 201 };
  }

  /**
   * Asks a route that holds its answer for `?timeout=SECONDS` again and again, until `isOver` or the time is up. Once
   * the server has been reached, neither a proxy's cut nor an outage of any length ends it sooner.
   */
  async poll<Answer>(
    path: string,
    isOver: (answer: Answer) => boolean,
    options: WaitOptions = {},
    query = {},
  ): Promise<Answer> {
    const { timeout = DEFAULT_WAIT_SECONDS, ...rest } = options;
    const waitsUntil = performance.now() + timeout * 1000;
    const left = (): number => Math.max(0, waitsUntil - performance.now() - CLOCK_SLACK_MS);
    const call = rest.retryForMs === undefined ? { ...rest, waitsUntil } : rest;
    for (let nextAt = 0; ; ) {
      const request = (): HttpRequest => {
        // The first contact is not held: fetch cannot tell a held request that was cut from one that found nobody.
        const seconds = this.#reached ? Math.ceil(Math.min(left(), LONGEST_HOLD_MS) / 1000) : 0;
        if (seconds > 0) nextAt = performance.now() + LEAST_BETWEEN_POLLS_MS;
        return this.#request("GET", path, { ...call, query: { ...query, timeout: seconds }, heldMs: seconds * 1000 });
      };
      const answer = this.#read(await this.#deliver(request, call, {})) as Answer;
      if (isOver(answer) || !(left() > 0)) return answer;
      // A server that is stopping holds nothing, and must not be asked in a tight loop.
      if (performance.now() < nextAt) await sleep(nextAt - performance.now(), call.signal);
    }
  }

  #send(method: string, path: string, call: Call): Promise<HttpResponse> {
    const request = this.#request(method, path, call);
    const deliver = (turn: Turn): Promise<HttpResponse> => this.#deliver(() => request, call, turn);
    const session = method === "GET" ? undefined : (call.stepOf ?? call.writesTo ?? sessionIn(path));
    return typeof session === "string" ? this.#order.run(session, call.signal, deliver) : deliver({});
  }

  #request(method: string, path: string, call: Call): HttpRequest {
    const headers = { ...this.#headers };
    const body = call.body === undefined ? undefined : stringifyWithoutLoss(call.body);
    if (body !== undefined) headers["content-type"] = "application/json";
    // A header loses the spaces around it, and a key must be the same in a batch as alone.
    if (method !== "GET")
      headers["idempotency-key"] = call.idempotencyKey?.replace(/^[ \t]+|[ \t]+$/g, "") ?? crypto.randomUUID();
    checkHeader("The API key", headers.authorization);
    checkHeader("An idempotency key", headers["idempotency-key"]);
    const timeoutMs = (call.timeoutMs ?? this.#options.timeoutMs ?? DEFAULT_TIMEOUT_MS) + (call.heldMs ?? 0);
    const { signal } = call;
    return { method, path: this.#basePath + path + queryString(call.query), headers, body, timeoutMs, signal };
  }

  async #deliver(request: () => HttpRequest, call: Call, turn: Turn): Promise<HttpResponse> {
    const { signal, waitsUntil } = call;
    // A write that waited behind one which gave up has waited through the same outage.
    let since = turn.outage?.since;
    if (turn.outage && performance.now() - turn.outage.since > this.#patience(call)) throw turn.outage.failure;
    turn.outage = undefined;
    for (let failures = 0, ownErrors = 0; ; failures++) {
      let failure: HoldshortError;
      let pause = Math.min(LONGEST_PAUSE_MS, 25 * 2 ** failures) * (0.5 + Math.random() / 2);
      try {
        signal?.throwIfAborted();
        const response = await this.#steps.send(request(), call.stepOf);
        this.#reached = true;
        if (response.status >= 200 && response.status < 300) {
          this.#served = true;
          return response;
        }
        failure = errorIn(response, this.url);
        const mayPass = wentUnanswered(failure) || (waitsUntil !== undefined && this.#isUnrouted(failure));
        if (!mayPass && !(failure.status === 500 && ownErrors++ < REPEATS_AFTER_OWN_ERROR)) throw failure;
        pause += retryAfterMs(response.retryAfter);
      } catch (error) {
        signal?.throwIfAborted();
        if (!(error instanceof ConnectionError)) throw error;
        this.#reached ||= error.connected;
        failure = unreachable(error, this.url, this.#reached);
      }
      const now = performance.now();
      since ??= now;
      if (this.#reached && waitsUntil !== undefined && now < waitsUntil) {
        pause = Math.min(pause, waitsUntil - now, LONGEST_HOLD_MS);
      } else if (now + pause - since > this.#patience(call)) {
        // Holdshort's own error says nothing of how the writes behind this one will fare.
        if (wentUnanswered(failure)) turn.outage = { since, failure };
        throw failure;
      }
      await sleep(pause, signal);
    }
  }

  /** Some proxies answer 404 while the server behind them restarts. */
  #isUnrouted({ status, code }: HoldshortError): boolean {
    return this.#served && status === 404 && code === "unexpected_response";
  }

  #patience(call: Call): number {
    return call.retryForMs ?? this.#options.retryForMs ?? (this.#reached ? DEFAULT_RETRY_FOR_MS : FIRST_CONTACT_MS);
  }

  #read(response: HttpResponse): unknown {
    if (response.status === 204) return undefined;
    if (response.json) return this.#options.numbers === "exact" ? response.json : toNative(response.json);
    try {
      return this.#options.numbers === "exact" ? parseJson(response.text) : parseNative(response.text);
    } catch {
      throw errorIn(response, this.url);
    }
  }
}

/** fetch reports such a value as it does a network's failure, and with the value in its message. */
function checkHeader(what: string, value: string | undefined): void {
  if (value && /[^\t\x20-\x7e\x80-\xff]/.test(value)) {
    throw new TypeError(`${what} has a character that a header cannot hold, such as a line break`);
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
