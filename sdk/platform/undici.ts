import { isAscii } from "node:buffer";
import { promisify } from "node:util";
import { brotliDecompress, gunzip, inflate } from "node:zlib";
import type { Dispatcher } from "undici";
import { dispatcherFor } from "./dispatchers.ts";
import { ConnectionError, type HttpResponse, type Outgoing, silence } from "./http.ts";
import { LONGEST_DELAY_MS } from "./timers.ts";

const DECODERS = new Map<string, (bytes: Buffer) => Promise<Buffer>>([
  ["gzip", promisify(gunzip)],
  ["x-gzip", promisify(gunzip)],
  ["deflate", promisify(inflate)],
  ["br", promisify(brotliDecompress)],
]);

interface Received {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  chunks: Buffer[];
}

const MOST_REUSED_BYTES = 4 * 1024 * 1024;
/** Chunks are joined here and decoded at once. Fresh memory for each large answer costs as much as parsing it. */
let reused: Buffer | undefined;

/** Node's own fetch takes ten times the processor time for a step, and before Node 24 follows no proxy variable. */
export async function sendWithUndici(request: Outgoing): Promise<HttpResponse> {
  const { status, headers, chunks } = await exchange(await dispatcherFor(request.origin), request);
  const encodings = chunks.length > 0 ? headers["content-encoding"] : undefined;
  const text = textOf(encodings ? [await decoded(Buffer.concat(chunks), String(encodings))] : chunks);
  return { status, retryAfter: headers["retry-after"]?.toString(), location: headers.location?.toString(), text };
}

function textOf(chunks: Buffer[]): string {
  if (chunks.length <= 1) return chunks[0]?.toString() ?? "";
  const bytes = joined(chunks);
  return bytes.toString(isAscii(bytes) ? "latin1" : "utf8");
}

function joined(chunks: Buffer[]): Buffer {
  if (chunks.reduce((sum, { length }) => sum + length, 0) > MOST_REUSED_BYTES) return Buffer.concat(chunks);
  reused ??= Buffer.allocUnsafeSlow(MOST_REUSED_BYTES);
  let end = 0;
  for (const chunk of chunks) end += chunk.copy(reused, end);
  return reused.subarray(0, end);
}

function exchange(dispatcher: Dispatcher, request: Outgoing): Promise<Received> {
  const { origin, path, method, body, timeoutMs, signal } = request;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    let connection: Dispatcher.DispatchController | undefined;
    let failure: Error | undefined;
    let head: Omit<Received, "chunks"> = { status: 0, headers: {} };
    const chunks: Buffer[] = [];

    const abort = (): void => fail(new Error("aborted"));
    const timer = setTimeout(() => fail(silence(timeoutMs)), Math.min(timeoutMs, LONGEST_DELAY_MS));
    signal?.addEventListener("abort", abort);
    function release(): void {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
    function fail(error: Error): void {
      if (failure) return;
      failure = error;
      release();
      reject(new ConnectionError(error, connection !== undefined));
      connection?.abort(error);
    }

    const headers = { "accept-encoding": "gzip, br", ...request.headers };
    dispatcher.dispatch(
      { origin, path, method, headers, body, headersTimeout: 0, bodyTimeout: 0 },
      {
        onRequestStart(controller) {
          connection = controller;
          // It was given up while it waited for its connection, and must not be sent after all.
          if (failure) controller.abort(failure);
        },
        onResponseStart(_controller, status, headers) {
          head = { status, headers };
        },
        onResponseData(_controller, chunk) {
          timer.refresh();
          chunks.push(chunk);
        },
        onResponseEnd() {
          release();
          resolve({ ...head, chunks });
        },
        onResponseError: (_controller, error) => fail(error),
      },
    );
  });
}

async function decoded(bytes: Buffer, encodings: string): Promise<Buffer> {
  let plain = bytes;
  try {
    for (const name of encodings.toLowerCase().split(",").reverse()) {
      plain = (await DECODERS.get(name.trim())?.(plain)) ?? plain;
    }
  } catch {
    throw new ConnectionError(new Error(`its answer is not the ${encodings} that it says it is`), true);
  }
  return plain;
}
