// What `#host` is on Node. web.ts has the same names for every other runtime.
import { createHash } from "node:crypto";
import { hostname } from "node:os";

export { setImmediate as nextTurn } from "node:timers/promises";
export { inspect } from "node:util";
export { sendWithUndici as send } from "./undici.ts";

export function processName(): string {
  return `${hostname().slice(0, 100)}:${process.pid}`;
}

export function warn(message: string, code: string): void {
  process.emitWarning(message, { type: "HoldshortWarning", code });
}

export function sha256Bytes(text: string): Uint8Array {
  return createHash("sha256").update(text).digest();
}

export function toBase64(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString("base64");
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(Buffer.from(text, "base64"));
}
