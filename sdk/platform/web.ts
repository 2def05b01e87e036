// What `#host` is where there are only the web's globals. It has the names that node.ts has.
import { sha256 } from "@noble/hashes/sha2.js";
import { sendWithFetch } from "./fetch.ts";

/** Few enough to pass as one call's arguments. */
const BYTES_AT_ONCE = 8192;

export const send = sendWithFetch((url, init) => fetch(url, init));

let name: string | undefined;

/** Made on first use, since Cloudflare's Workers give no random numbers while a module loads. */
export function processName(): string {
  name ??= `worker:${crypto.randomUUID().slice(0, 8)}`;
  return name;
}

export function warn(message: string, code: string): void {
  console.warn(`[${code}] HoldshortWarning: ${message}`);
}

export function inspect(value: unknown): string {
  try {
    return JSON.stringify(value) ?? String(value);
  } catch {
    return typeof value === "bigint" ? `${value}n` : Object.prototype.toString.call(value);
  }
}

export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 0));
}

export function sha256Bytes(text: string): Uint8Array {
  return sha256(new TextEncoder().encode(text));
}

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    binary += String.fromCharCode(...bytes.subarray(start, start + BYTES_AT_ONCE));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}
