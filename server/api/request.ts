import type { IncomingMessage, ServerResponse } from "node:http";
import { formatBytes } from "../../core/limits.ts";
import { Refusal } from "../../core/refusal.ts";

export function decodeOrKeep(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function tooLarge(mostBytes: number): Refusal {
  const detail = `The request is larger than ${formatBytes(mostBytes)}. Send the change in parts, or raise HOLDSHORT_MAX_REQUEST_MB.`;
  return new Refusal("request_too_large", detail);
}

export function readBodyText(request: IncomingMessage, mostBytes: number): Promise<string> {
  const encoding = request.headers["content-encoding"];
  if (encoding !== undefined && encoding !== "identity") {
    throw new Refusal(
      "unsupported_encoding",
      "A compressed request body cannot be read. Send it without Content-Encoding.",
    );
  }
  return new Promise((resolve, reject) => {
    let chunks: Buffer[] = [];
    let bytes = 0;
    // Past the limit the rest is read and dropped: a client that is still sending would not see the answer otherwise.
    request.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes <= mostBytes) chunks.push(chunk);
      else if (bytes - chunk.length <= mostBytes) {
        chunks = [];
        reject(tooLarge(mostBytes));
      }
    });
    request.on("end", () => {
      const text = decode(chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks));
      if (text === null)
        reject(new Refusal("invalid_json", "The body is not valid UTF-8. Send JSON encoded as UTF-8."));
      else resolve(text);
    });
    request.on("error", () => reject(new Refusal("invalid_json", "The body broke off before its end. Send it again.")));
  });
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

/** Aborts when the caller hangs up or the server begins to stop. */
export function signalFor(response: ServerResponse, stopping: AbortSignal): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => {
    stopping.removeEventListener("abort", abort);
    controller.abort();
  };
  if (stopping.aborted || response.closed) abort();
  else stopping.addEventListener("abort", abort);
  response.once("close", abort);
  return controller.signal;
}
