import { validateHeaderValue } from "node:http";
import { connect, isIP, type Socket } from "node:net";
import { connect as connectSecurely } from "node:tls";
import { urlToHttpOptions } from "node:url";
import { type HttpResponse, ResponseReader } from "./response-reader.ts";

export type { HttpResponse } from "./response-reader.ts";

export interface HttpRequest {
  method: string;
  path: string;
  headers: Record<string, string>;
  body: string | undefined;
  /** How long the server may stay silent. */
  timeoutMs: number;
  signal: AbortSignal | undefined;
}

export type Transport = (request: HttpRequest) => Promise<HttpResponse>;

/** No whole response arrived. If `connected`, the server may have acted on the request. */
export class ConnectionError extends Error {
  override readonly name = "ConnectionError";
  readonly connected: boolean;

  constructor(cause: NodeJS.ErrnoException, connected: boolean) {
    super(cause.message || cause.code, { cause });
    this.connected = connected;
  }
}

const CONNECT_TIMEOUT_MS = 4000;
const LONGEST_IDLE_SECONDS = 55;
const MOST_IDLE = 256;

// Each read is dealt with before the next begins, so all connections share one buffer.
const READ_BUFFER = Buffer.allocUnsafe(256 * 1024);
const idleByOrigin = new Map<string, Link[]>();

/**
 * One attempt at a request, over kept-alive connections. It speaks HTTP itself, since `node:http` would spend more time
 * on a step than the server does.
 */
export function createTransport(url: URL): Transport {
  const idle = idleByOrigin.get(url.origin) ?? [];
  idleByOrigin.set(url.origin, idle);
  const { auth } = urlToHttpOptions(url);
  const basic = auth ? `authorization: Basic ${Buffer.from(auth).toString("base64")}\r\n` : "";

  return async ({ method, path, headers, body = "", timeoutMs, signal }) => {
    let head = `${method} ${path} HTTP/1.1\r\nhost: ${url.host}\r\n${headers.authorization ? "" : basic}`;
    for (const [name, value] of Object.entries(headers)) {
      validateHeaderValue(name, value);
      head += `${name}: ${value}\r\n`;
    }
    head += method === "GET" ? "\r\n" : `content-length: ${Buffer.byteLength(body)}\r\n\r\n`;
    const message = /[\x80-\xff]/.test(head)
      ? Buffer.concat([Buffer.from(head, "latin1"), Buffer.from(body)])
      : head + body;
    signal?.throwIfAborted();
    while (idle.at(-1)?.hasExpired()) idle.pop()?.close();
    return (idle.pop() ?? new Link(url, idle)).exchange(message, timeoutMs, signal);
  };
}

interface Exchange {
  reader: ResponseReader;
  settle(outcome: HttpResponse | Error): void;
}

/** One connection, which carries one request at a time. While idle it does not keep the process alive. */
class Link {
  readonly #socket: Socket;
  readonly #idle: Link[];
  #exchange: Exchange | undefined;
  #connected = false;
  #idleUntil = 0;

  constructor(url: URL, idle: Link[]) {
    const secure = url.protocol === "https:";
    const host = urlToHttpOptions(url).hostname ?? "";
    const onread = { buffer: READ_BUFFER, callback: (count: number): boolean => this.#receive(count) };
    const options = { host, port: Number(url.port || (secure ? 443 : 80)), onread };
    const socket = secure
      ? connectSecurely({ ...options, servername: isIP(host) ? undefined : host })
      : connect(options);
    const connecting = setTimeout(() => this.close(new Error("connecting timed out")), CONNECT_TIMEOUT_MS).unref();
    socket
      .setNoDelay()
      .setKeepAlive(true, 1000)
      .once(secure ? "secureConnect" : "connect", () => {
        this.#connected = true;
        clearTimeout(connecting);
      })
      .on("timeout", () => this.close(new Error(`no answer in ${socket.timeout} ms`)))
      .on("error", (error) => this.close(error))
      .on("end", () => this.close(this.#exchange?.reader.end()))
      .on("close", () => this.close());
    this.#socket = socket;
    this.#idle = idle;
  }

  exchange(message: string | Buffer, timeoutMs: number, signal: AbortSignal | undefined): Promise<HttpResponse> {
    return new Promise((resolve, reject) => {
      const abort = (): void => this.close(new Error("aborted"));
      signal?.addEventListener("abort", abort);
      this.#exchange = {
        reader: new ResponseReader(),
        settle: (outcome) => {
          this.#exchange = undefined;
          signal?.removeEventListener("abort", abort);
          if (outcome instanceof Error) reject(new ConnectionError(outcome, this.#connected));
          else resolve(outcome);
        },
      };
      if (this.#socket.timeout !== timeoutMs) this.#socket.setTimeout(timeoutMs);
      this.#socket.ref().write(message);
    });
  }

  hasExpired(): boolean {
    return performance.now() > this.#idleUntil;
  }

  close(outcome?: HttpResponse | Error): void {
    const place = this.#idle.indexOf(this);
    if (place >= 0) this.#idle.splice(place, 1);
    this.#socket.destroy();
    this.#exchange?.settle(outcome ?? new Error("socket hang up"));
  }

  #receive(count: number): boolean {
    try {
      if (!this.#exchange) throw new Error("the server sent what nobody asked for");
      const { reader, settle } = this.#exchange;
      const response = reader.push(READ_BUFFER.subarray(0, count));
      if (!response) return true;
      // A server may refuse a large body while it is still being sent.
      if (!reader.reusable || this.#socket.writableLength > 0 || this.#idle.length >= MOST_IDLE) this.close(response);
      else {
        // Left a second early, so that it is never the server that closes it under a request.
        const granted = Number(/timeout=(\d+)/.exec(response.headers["keep-alive"] ?? "")?.[1] ?? LONGEST_IDLE_SECONDS);
        this.#idleUntil = performance.now() + (Math.min(granted, LONGEST_IDLE_SECONDS) - 1) * 1000;
        this.#socket.unref();
        this.#idle.push(this);
        settle(response);
      }
    } catch (error) {
      this.close(error as Error);
    }
    return true;
  }
}
