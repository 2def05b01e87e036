export interface WorkerSettings {
  /** Postgres's own data directory; in memory when absent. */
  directory: string | undefined;
}

/** The worker answers each request once, in order. */
export type WorkerRequest =
  { kind: "connect" } | { kind: "exchange"; bytes: Uint8Array<ArrayBuffer> } | { kind: "close" };

/** `fatal` is the worker's last message. */
export type WorkerReply = { bytes: Uint8Array<ArrayBuffer> } | { fatal: string };

/** Copies into a buffer of its own, which can be handed to another thread; Node's small Buffers share one. */
export function joinBytes(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(chunks.reduce((total, chunk) => total + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    joined.set(chunk, offset);
    offset += chunk.length;
  }
  return joined;
}
