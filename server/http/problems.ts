import type { ServerResponse } from "node:http";
import { weigh } from "../../core/json/large/weigh.ts";
import { JsonError, stringifyJson } from "../../core/json/text.ts";
import { Refusal } from "../../core/refusal.ts";
import { isOutage } from "../db/errors.ts";
import { newId } from "../ids.ts";
import { giveWay } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { Lane } from "../store/lane.ts";
import { ticketOf } from "./admission.ts";
import { encoded } from "./encoded.ts";

export const RETRY_AFTER_SECONDS = "1";
/** A smaller answer goes straight into the socket's buffer. */
const LARGE_ANSWER = 64 * 1024;
const JSON_TYPE = "application/json";
const UNREAD_ANSWER_MS = 60_000;

/** All who waited for the same answer are ready to write it at once. */
const writing = new Lane(1);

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

/** A large answer takes a while and may be refused, so whatever can be one must be awaited. */
export function sendJson(response: ServerResponse, status: number, body: unknown): Promise<void> | undefined {
  if (typeof body === "object" && weigh(body, LARGE_ANSWER) > LARGE_ANSWER)
    return sendLarge(response, status, body as object);
  sendText(response, status, stringifyJson(body), JSON_TYPE);
}

async function sendLarge(response: ServerResponse, status: number, body: object): Promise<void> {
  // Only a read can still be turned away: a write has been made by now.
  const { pieces, bytes } = await encoded(response, body, status === 200 && response.req.method === "GET");
  response.socket?.setTimeout?.(UNREAD_ANSWER_MS);
  await writing.run(async () => {
    await giveWay();
    writeHead(response, status, bytes, JSON_TYPE).cork();
    for (const piece of pieces) response.write(piece);
    response.end();
  });
}

export function sendText(response: ServerResponse, status: number, text: string | Uint8Array, type: string): void {
  const bytes = Buffer.byteLength(text);
  if (bytes > LARGE_ANSWER) {
    ticketOf(response.req)?.holdBytes(bytes, true);
    response.socket?.setTimeout?.(UNREAD_ANSWER_MS);
  }
  writeHead(response, status, bytes, type).end(text);
}

function writeHead(response: ServerResponse, status: number, bytes: number, type: string): ServerResponse {
  return response.writeHead(status, {
    "content-type": type,
    "content-length": bytes,
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
  });
}

/** Sets the headers that go with a refusal. False where it is too late for one, and the answer is cut off instead. */
export function adviseOnRefusal(response: ServerResponse, refusal: Refusal): boolean {
  if (response.headersSent) {
    response.destroy();
    return false;
  }
  if (refusal.status === 401) response.setHeader("www-authenticate", 'Bearer realm="Holdshort"');
  if (refusal.status === 503) response.setHeader("retry-after", RETRY_AFTER_SECONDS);
  return true;
}

export function sendRefusal(response: ServerResponse, refusal: Refusal): void {
  if (!adviseOnRefusal(response, refusal)) return;
  sendText(response, refusal.status, stringifyJson(refusal.toProblem()), "application/problem+json");
}
