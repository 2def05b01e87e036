import http from "node:http";
import https from "node:https";
import { urlToHttpOptions } from "node:url";

export interface HttpRequest {
  method: string;
  path: string;
  headers: Record<string, string>;
  body: string | undefined;
  /** How long the server may stay silent. */
  timeoutMs: number;
  signal: AbortSignal | undefined;
}

export interface HttpResponse {
  status: number;
  headers: http.IncomingHttpHeaders;
  text: string;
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

// Node unrefs an agent's idle sockets. It follows a server's Keep-Alive hint only when the agent has a timeout.
const POOLING = { keepAlive: true, timeout: 60_000 };
const plainAgent = new http.Agent(POOLING);
const secureAgent = new https.Agent(POOLING);

/** One attempt at a request, over kept-alive connections. */
export function createTransport(url: URL): Transport {
  const secure = url.protocol === "https:";
  const { hostname, port, auth } = urlToHttpOptions(url);
  const send = secure ? https.request : http.request;
  const agent = secure ? secureAgent : plainAgent;

  return ({ method, path, headers, body, timeoutMs, signal }) =>
    new Promise((resolve, reject) => {
      let connected = true;
      let answering = false;
      const fail = (error: Error): void => reject(new ConnectionError(error, connected));
      const request = send({ hostname, port, auth, agent, method, path, headers, signal }, (response) => {
        answering = true;
        const chunks: Buffer[] = [];
        response.on("data", (chunk: Buffer) => chunks.push(chunk));
        response.on("error", fail);
        response.on("end", () => {
          const text = Buffer.concat(chunks).toString();
          resolve({ status: response.statusCode ?? 0, headers: response.headers, text });
        });
      });
      request.on("error", (error) => {
        // A server may refuse a large body and hang up while it is being sent; its answer counts.
        if (answering) setImmediate(fail, error);
        else fail(error);
      });
      request.setTimeout(timeoutMs, () => request.destroy(new Error(`no answer in ${timeoutMs} ms`)));
      if (!request.reusedSocket) {
        connected = false;
        const timer = setTimeout(() => request.destroy(new Error("connecting timed out")), CONNECT_TIMEOUT_MS);
        request.once("close", () => clearTimeout(timer));
        request.once("socket", (socket) =>
          socket.once(secure ? "secureConnect" : "connect", () => {
            connected = true;
            clearTimeout(timer);
          }),
        );
      }
      request.end(body);
    });
}
