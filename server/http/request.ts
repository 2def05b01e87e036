import type { IncomingMessage } from "node:http";
import { getHeapStatistics } from "node:v8";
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
  const text = await receive(request, mostBytes);
  if (text.length < WEIGHED_FROM) return text;
  const heap = heapForValues(text, isWrapped);
  if (heap > HEAP_FOR_ONE_REQUEST) {
    const detail =
      "The request holds more values than this server has memory for. Send the change in parts, or raise Node's --max-old-space-size.";
    throw new Refusal("request_too_large", detail);
  }
  const weight = Math.ceil(heap / HEAP_PER_BODY_BYTE);
  if (weight > text.length) ticketOf(request)?.holdBytes(weight);
  return text;
}

function receive(request: IncomingMessage, mostBytes: number): Promise<string> {
  const encoding = request.headers["content-encoding"];
  if (encoding !== undefined && encoding !== "identity") {
    throw new Refusal(
      "unsupported_encoding",
      "A compressed request body cannot be read. Send it without Content-Encoding.",
    );
  }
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
      const text = decode(chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks));
      chunks = undefined;
      if (text === null)
        reject(new Refusal("invalid_json", "The body is not valid UTF-8. Send JSON encoded as UTF-8."));
      else resolve(text);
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
