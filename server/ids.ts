import { hash, randomBytes } from "node:crypto";

let lastTime = 0;
let sameTime = 0;

/** Sorts in the order in which this process made it, so rows of the same millisecond keep their order. */
export function newId(prefix: string): string {
  const time = Date.now();
  sameTime = time === lastTime ? sameTime + 1 : 0;
  lastTime = time;
  const order = time.toString(36).padStart(9, "0") + sameTime.toString(36).padStart(2, "0");
  return `${prefix}_${order}${randomBytes(5).toString("hex")}`;
}

export function sha256(...parts: string[]): string {
  return hash("sha256", parts.join(""), "hex");
}

/** 128 bits: enough to tell requests apart, at half the storage. */
export function shortHash(text: string): string {
  return sha256(text).slice(0, 32);
}
