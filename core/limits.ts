export interface Limits {
  requestBytes: number;
  payloadBytes: number;
  depth: number;
}

export const MEGABYTE = 1024 * 1024;

/** A list ends its page once it is this large, and has at least one item all the same. */
export const PAGE_BYTES = 4 * MEGABYTE;

export const DEFAULT_LIMITS: Limits = { requestBytes: 16 * MEGABYTE, payloadBytes: 64 * MEGABYTE, depth: 200 };

export function formatBytes(bytes: number): string {
  return bytes >= MEGABYTE ? `${Number((bytes / MEGABYTE).toFixed(1))} MB` : `${bytes} bytes`;
}
