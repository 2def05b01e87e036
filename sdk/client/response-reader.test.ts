import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../test/support/json-arbitrary.ts";
import { ResponseReader } from "./response-reader.ts";

/** Through one buffer that is overwritten after each piece, as a socket's is. */
function read(bytes: Buffer, size: number) {
  const reader = new ResponseReader();
  const buffer = Buffer.alloc(size);
  for (let at = 0; at < bytes.length; at += size) {
    const response = reader.push(buffer.subarray(0, bytes.copy(buffer, 0, at, at + size)));
    buffer.fill(0);
    if (response) return { ...response, reusable: reader.reusable };
  }
  return reader.end();
}

const FRAMINGS = {
  length: (body) => `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
  chunks: (body) =>
    `Transfer-Encoding: chunked\r\n\r\n${[...body].map((one) => `${Buffer.byteLength(one)};x\r\n${one}\r\n`).join("")}0\r\nT: 1\r\n\r\n`,
  close: (body) => `Connection: close\r\n\r\n${body}`,
};

test("a response reads the same however it is framed and cut up", () => {
  const framing = fc.constantFrom(...Object.values(FRAMINGS));
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), framing, fc.integer({ min: 1, max: 200 }), (body, frame, size) => {
      const sent = `HTTP/1.1 103 Early Hints\r\n\r\nHTTP/1.1 201 Created\r\nRetry-After:  1\r\n${frame(body)}`;
      expect(read(Buffer.from(sent), size)).toMatchObject({ status: 201, headers: { "retry-after": "1" }, text: body });
    }),
    SEEDED,
  );
});

test("a response that is cut short is never taken for whole", () => {
  for (const frame of [FRAMINGS.length, FRAMINGS.chunks]) {
    const bytes = Buffer.from(`HTTP/1.1 200 OK\r\n${frame('{"a":"é"}')}`);
    for (let length = 0; length < bytes.length; length++) expect(read(bytes.subarray(0, length), 7)).toBeUndefined();
  }
});

test.each([
  ["SSH-2.0\r\n\r\n", "not HTTP"],
  ["HTTP/1.1 200 OK\r\ncontent-length: -1\r\n\r\n", "no number"],
  ["HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\nzz\r\n", "no size"],
  ["HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n1\r\nab\r\n", "longer than it says"],
  [`HTTP/1.1 200 OK\r\nx: ${"y".repeat(70_000)}`, "too long"],
])("what is not a response is refused: %#", (text, reason) => {
  expect(() => read(Buffer.from(text), 4096)).toThrow(reason);
});

test("a connection is used again only if it is known to be clean", () => {
  const reusable = (text) => read(Buffer.from(text), 4096).reusable;
  expect(reusable("HTTP/1.1 204 No Content\r\n\r\n")).toBe(true);
  expect(reusable("HTTP/1.1 204 No Content\r\n\r\nmore")).toBe(false);
  expect(reusable("HTTP/1.1 204 No Content\r\nConnection: close\r\n\r\n")).toBe(false);
  expect(reusable("HTTP/1.0 204 No Content\r\n\r\n")).toBe(false);
});
