import type { IncomingMessage } from "node:http";
import { getHeapStatistics } from "node:v8";
import { createGunzip } from "node:zlib";
import type { Json } from "../../core/json/json.ts";
import { measure } from "../../core/json/measure.ts";
import { formatBytes } from "../../core/limits.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Runtime } from "../runtime.ts";
import { HEAP_PER_BODY_BYTE } from "../settings.ts";
import { ticketOf } from "./admission.ts";
import { heapForValues } from "./weight.ts";

const BYTES_PER_CHUNK = 512;
const SPARE_CHUNKS = 64;
const GUNZIP_PIECE = 64 * 1024;
const WEIGHED_FROM = 4096;
const HEAP_FOR_ONE_REQUEST = getHeapStatistics().heap_size_limit * 0.6;

export function decodeOrKeep(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function tooLarge(mostBytes: number): Refusal {
  const detail = `The request is larger than ${formatBytes(mostBytes)}. Send the change in parts, or raise HOLDSHORT_MAX_REQUEST_MB.`;
  return new Refusal("request_too_large", detail);
}

/** A body that there is room to parse. `isWrapped` is for JSON that is sent inside a JSON string. */
export async function readBodyText(request: IncomingMessage, mostBytes: number, isWrapped = false): Promise<string> {
  if (encodingOf(request) !== "identity") {
    throw new Refusal(
      "unsupported_encoding",
      "A compressed request body cannot be read. Send it without Content-Encoding.",
    );
  }
  return textOfBody(request, await receive(request, mostBytes), isWrapped);
}

function encodingOf({ headers }: IncomingMessage): string {
  return headers["content-encoding"]?.toLowerCase() ?? "identity";
}

/** A gzipped body is held to the same size once it is unpacked, and takes its room as it grows. */
export async function readGzippedOrPlain(request: IncomingMessage, mostBytes: number): Promise<Buffer> {
  const encoding = encodingOf(request);
  if (encoding !== "identity" && encoding !== "gzip")
    throw new Refusal("unsupported_encoding", "The body must be gzipped, or not compressed at all.");
  const sent = await receive(request, mostBytes);
  if (encoding === "identity" || sent.length === 0) return sent;
  const pieces: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const piece of createGunzip({ chunkSize: GUNZIP_PIECE }).end(sent)) {
      bytes += piece.length;
      if (bytes > mostBytes) throw tooLarge(mostBytes);
      ticketOf(request)?.holdBytes(sent.length + bytes);
      pieces.push(piece);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("invalid_request", `The body cannot be unpacked as gzip: ${(error as Error).message}.`);
  }
  return Buffer.concat(pieces);
}

export function textOfBody(request: IncomingMessage, body: Buffer, isWrapped = false): string {
  const text = decode(body);
  if (text === null) throw new Refusal("invalid_json", "The body is not valid UTF-8. Send JSON encoded as UTF-8.");
  if (text.length >= WEIGHED_FROM) holdHeap(request, heapForValues(text, isWrapped), text.length);
  return text;
}

/** Takes room for a body's values, where they need more than its `bytes` have taken. */
export function holdHeap(request: IncomingMessage, heap: number, bytes: number): void {
  if (heap > HEAP_FOR_ONE_REQUEST) {
    const detail =
      "The request holds more values than this server has memory for. Send the change in parts, or raise Node's --max-old-space-size.";
    throw new Refusal("request_too_large", detail);
  }
  const weight = Math.ceil(heap / HEAP_PER_BODY_BYTE);
  if (weight > bytes) ticketOf(request)?.holdBytes(weight);
}

function receive(request: IncomingMessage, mostBytes: number): Promise<Buffer> {
  const ticket = ticketOf(request);
  const announced = Number(request.headers["content-length"] ?? 0);
  if (announced > mostBytes) throw tooLarge(mostBytes);
  ticket?.expectBytes(announced);
  // Its 'error' may have come and gone while the caller was being identified.
  if (request.destroyed) throw brokeOff();
  return new Promise((resolve, reject) => {
    let chunks: Buffer[] | undefined = [];
    let bytes = 0;
    // After a refusal the rest is read and dropped: a client that is still sending would not see the answer otherwise.
    request.on("data", (chunk: Buffer) => {
      if (!chunks) return;
      bytes += chunk.length;
      try {
        if (bytes > mostBytes) throw tooLarge(mostBytes);
        ticket?.holdBytes(bytes);
        chunks.push(chunk);
        // A body that comes a byte at a time would otherwise cost an object for each.
        if (chunks.length > bytes / BYTES_PER_CHUNK + SPARE_CHUNKS) chunks = [Buffer.concat(chunks)];
      } catch (refusal) {
        chunks = undefined;
        ticket?.dropBytes();
        reject(refusal);
      }
    });
    request.on("end", () => {
      if (!chunks) return;
      resolve(chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks));
      chunks = undefined;
    });
    request.on("error", () => reject(brokeOff()));
  });
}

function brokeOff(): Refusal {
  return new Refusal("invalid_json", "The body broke off before its end. Send it again.");
}

const UTF_8 = new TextDecoder("utf-8", { fatal: true });
const UTF_16 = new TextDecoder("utf-16le", { fatal: true });

/** Both decoders drop a byte-order mark, which files saved on Windows begin with. */
function decode(bytes: Buffer): string | null {
  try {
    return (bytes[0] === 0xff && bytes[1] === 0xfe ? UTF_16 : UTF_8).decode(bytes);
  } catch {
    return null;
  }
}

/** For a request that was parsed by another than `parseJson`. */
export function refuseIfTooDeep({ settings: { limits } }: Runtime, request: unknown): void {
  if (measure(request as Json).depth <= limits.depth) return;
  throw new Refusal("too_deep", `The request nests deeper than ${limits.depth} levels.`);
}
