import type { Json } from "../../core/json/json.ts";

/** One request to one address. Whatever sends it follows no redirect and repeats nothing. */
export interface Outgoing {
  origin: string;
  /** With the query. */
  path: string;
  method: string;
  headers: Record<string, string>;
  body: string | undefined;
  /** How long the server may stay silent. */
  timeoutMs: number;
  signal: AbortSignal | undefined;
}

export interface HttpResponse {
  status: number;
  retryAfter?: string;
  location?: string;
  text: string;
  /** In place of the text, where that was read as part of a batch. */
  json?: Json;
}

export type Send = (request: Outgoing) => Promise<HttpResponse>;

/** No whole response arrived. `connected` says that something is known to listen at the address. */
export class ConnectionError extends Error {
  override readonly name = "ConnectionError";
  readonly connected: boolean;

  constructor(cause: unknown, connected: boolean) {
    super(reasonIn(cause), { cause });
    this.connected = connected;
  }
}

export function silence(timeoutMs: number): Error {
  return new Error(`no answer in ${timeoutMs} ms`);
}

/** Node's fetch says only "fetch failed", and keeps the reason in `cause`. A refusal at several addresses has only a code. */
function reasonIn(error: unknown): string {
  const { cause, message, code } = Object(error) as { cause?: unknown; message?: string; code?: string };
  return cause ? reasonIn(cause) : message || code || String(error);
}
