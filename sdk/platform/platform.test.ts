import { createHash } from "node:crypto";
import { getEventListeners } from "node:events";
import fc from "fast-check";
import { expect, test } from "vitest";
import { AsyncLocalStorage } from "./async-context.ts";
import { sha256 } from "./bytes.ts";
import * as node from "./node.ts";
import { sleep } from "./time.ts";
import * as web from "./web.ts";

test("both hosts offer the same names", () => {
  expect(Object.keys(web).sort()).toEqual(Object.keys(node).sort());
});

test("digests are node:crypto's on both hosts, also of half a surrogate pair", () => {
  const same = (text) => {
    for (const encoding of ["hex", "base64url"] as const) {
      expect(sha256(text, encoding)).toBe(createHash("sha256").update(text).digest(encoding));
    }
    expect([...web.sha256Bytes(text)]).toEqual([...node.sha256Bytes(text)]);
  };
  fc.assert(fc.property(fc.string({ unit: "binary", maxLength: 200 }), same), { seed: 1, examples: [["a\ud800"]] });
});

test.each([0, 1, 2, 300_001])("%i bytes in the middle of a buffer go to base64 and back on both hosts", (length) => {
  const bytes = Uint8Array.from({ length: length + 3 }, (_, index) => index * 7).subarray(3);
  const text = Buffer.from(bytes).toString("base64");
  for (const host of [node, web]) {
    expect(host.toBase64(bytes)).toBe(text);
    expect(Buffer.compare(host.fromBase64(text), bytes)).toBe(0);
  }
});

test("a sleep ends with its signal's reason, and leaves no listener", async () => {
  const stop = new AbortController();
  await sleep(1, stop.signal);
  expect(getEventListeners(stop.signal, "abort")).toEqual([]);
  const sleeping = sleep(60_000, stop.signal);
  stop.abort("enough");
  await expect(sleeping).rejects.toBe("enough");
  await expect(sleep(60_000, stop.signal)).rejects.toBe("enough");
});

test("a stored value follows its own work across awaits", async () => {
  const storage = new AsyncLocalStorage<number>();
  const later = () => sleep(1).then(() => storage.getStore());
  expect(await Promise.all([later(), storage.run(1, later), storage.run(2, later)])).toEqual([undefined, 1, 2]);
});
