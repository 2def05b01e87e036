import type { ServerResponse } from "node:http";
import { Refusal } from "../../core/refusal.ts";
import { JsonError } from "../../core/state/text.ts";
import { isOutage } from "../db/errors.ts";
import { newId } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import { encoded } from "./encoded.ts";

/** What to tell the caller about any error. One that is our own fault is logged, and only its reference is given out. */
export function toRefusal({ log }: Runtime, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof JsonError) {
    const errors = error.path === undefined ? undefined : [{ path: error.path, message: error.message }];
    return new Refusal(error.code, error.message, { errors });
  }
  if (isOutage(error)) {
    return new Refusal(
      "unavailable",
      "The database cannot take requests now. Send this again shortly, with the same Idempotency-Key.",
    );
  }
  const reference = newId("error");
  log.error({ err: error, reference }, "a request failed");
  return new Refusal("internal", `The server failed on this request. Its log has the cause under ${reference}.`);
}

export function sendJson(response: ServerResponse, status: number, body: unknown, type = "application/json"): void {
  const text = encoded(body);
  response.writeHead(status, {
    "content-type": type,
    "content-length": Buffer.byteLength(text),
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
  });
  response.end(text);
}

export function sendRefusal(response: ServerResponse, refusal: Refusal): void {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  if (refusal.status === 401) response.setHeader("www-authenticate", 'Bearer realm="Holdshort"');
  if (refusal.status === 503) response.setHeader("retry-after", "1");
  sendJson(response, refusal.status, refusal.toProblem(), "application/problem+json");
}
