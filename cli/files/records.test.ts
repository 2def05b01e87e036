import { hash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { Command } from "commander";
import fc from "fast-check";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { stringifyJson } from "../../core/json/text.ts";
import { addReadOptions } from "./options.ts";
import { readRecords, splitRecords } from "./records.ts";

const folder = mkdtempSync(join(tmpdir(), "holdshort-records-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function collect(records) {
  const found = [];
  for await (const record of records) {
    found.push("value" in record ? stringifyJson(record.value) : `${record.origin.line ?? "file"}: ${record.problem}`);
  }
  return found;
}

function read(content, options) {
  const file = join(folder, "records");
  writeFileSync(file, content);
  return collect(readRecords(file, options));
}

function flags(encoding) {
  const command = new Command().exitOverride().configureOutput({ writeErr() {} });
  return addReadOptions(command).parse(["--encoding", encoding], { from: "user" }).opts();
}

async function* inPieces(text, size) {
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

const lines = ['{"a":"é 🛫 }]\\"\\\\","n":9007199254740993}', '{"b":[{"c":2.0}]}'];
const jsonLines = `${lines.join("\n")}\n`;
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["JSON Lines", jsonLines],
  ["CRLF and blank lines", `\r\n${lines.join("\r\n \r\n")}`],
  ["an array", `[${lines.join(",")}]`],
  ["two arrays", `[${lines[0]}]\n[\n${lines[1]},\n]`],
  ["objects with nothing between", lines.join("")],
  ["pretty objects", lines.join("\n").replaceAll("{", "{\n  ")],
  ["joined files with byte-order marks", `\uFEFF${lines.join("\n\uFEFF")}`],
  ["comments and a Markdown fence", `# runs\n\`\`\`json\n${lines.join("\n// next\n")}\n\`\`\``],
  ["UTF-16", utf16(`\uFEFF${jsonLines}`)],
  ["big-endian UTF-16", utf16(`\uFEFF${jsonLines}`).swap16()],
  ["gzipped UTF-16", gzipSync(utf16(`\uFEFF${jsonLines}`))],
  ["joined gzip files", Buffer.concat(lines.map((line) => gzipSync(line)))],
])("reads %s", async (_, content) => {
  expect(await read(content)).toEqual(lines);
});

test("any records come back in any layout, however the stream is cut into pieces", async () => {
  const records = fc.array(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 })), { maxLength: 4 });
  const property = fc.asyncProperty(
    records,
    fc.boolean(),
    fc.nat(2),
    fc.integer({ min: 1, max: 9 }),
    async (values, asArray, indent, size) => {
      const text = asArray
        ? JSON.stringify(values, null, indent)
        : values.map((value) => JSON.stringify(value, null, indent)).join("\n");
      expect(await collect(splitRecords(inPieces(text, size), "f"))).toEqual(
        values.map((value) => JSON.stringify(value)),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("gives a record long before the stream ends", async () => {
  let served = 0;
  async function* endless() {
    yield Buffer.from("[");
    for (; ; served++) yield Buffer.from('{"a":1},');
  }
  const records = splitRecords(endless(), "f");
  for (let count = 0; count < 100; count++) expect((await records.next()).value.value).toEqual({ a: 1 });
  expect(served).toBeLessThan(102);
});

describe("one bad record does not lose the others", () => {
  const whole = { a: 'x"y', list: [{ b: 1 }, { c: [true] }] };

  test.each([
    ["JSON Lines", 0],
    ["pretty objects", 2],
  ])("%s, cut at every position", async (_, indent) => {
    const text = JSON.stringify(whole, null, indent);
    for (let cut = 1; cut < text.length; cut++) {
      for (const rest of [[text], [text, text]]) {
        const file = [text, text.slice(0, cut), ...rest].join("\n");
        const [first, bad, ...others] = await collect(splitRecords(inPieces(file, 7), "f"));
        expect([first, ...others], file).toEqual([text, ...rest].map(() => JSON.stringify(whole)));
        expect(bad).toMatch(indent ? /^\d+: invalid JSON/ : /^2: invalid JSON/);
      }
    }
  });

  test("in an array", async () => {
    expect(await read('[\n {"a":1},\n {"b":"cut\n {"c":tru},\n null,\n {"d":4}\n]')).toEqual([
      '{"a":1}',
      expect.stringMatching(/^3: .*cut off/),
      expect.stringMatching(/^4: .*"tru"/),
      "null",
      '{"d":4}',
    ]);
  });

  test("in an array with a record on each line, cut at every position", async () => {
    const text = JSON.stringify(whole);
    for (let cut = 1; cut < text.length; cut++) {
      const file = `[\n${text},\n${text.slice(0, cut)}\n${text},\n${text}\n]`;
      expect(await read(file), file).toEqual([text, expect.stringContaining("invalid JSON"), text, text]);
    }
  });

  test("an array on one line says that the rest is lost", async () => {
    expect(await read('[{"a":1},{"b":[2},{"c":3}]')).toEqual(['{"a":1}', expect.stringContaining("no later record")]);
  });

  test("lines that are not JSON", async () => {
    expect(await read('Export of runs\nsecond line\n{"a":1}')).toEqual([
      '1: expected a JSON object or array, but found "Export of runs" (lines 1 to 2 were skipped)',
      '{"a":1}',
    ]);
  });

  test("an array that is cut off between records", async () => {
    expect(await read('[{"a":1},\n')).toEqual(['{"a":1}', expect.stringContaining("never closed")]);
  });

  test("gzip that is cut off", async () => {
    expect(await read(gzipSync(jsonLines).subarray(0, -6))).toEqual([
      ...lines,
      "file: cannot be read: the gzip data is cut off",
    ]);
  });

  test("gzip that is damaged", async () => {
    expect(await read(gzipSync(jsonLines).fill(0xff, 10, 20))).toEqual([
      "file: cannot be read: the gzip data is damaged, so none of its records were used",
    ]);
  });
});

test("NaN is refused with its line and the flag, which leaves text alone", async () => {
  const text = '{"a":1}\n{"b":"NaN",\n"c":[NaN,-Infinity]}';
  expect((await read(text))[1]).toMatch(/^3: NaN at \/c\/0 .*--nan null/);
  expect((await read(text, { nan: "null" }))[1]).toBe('{"b":"NaN","c":[null,null]}');
  expect((await read(text, { nan: "text" }))[1]).toBe('{"b":"NaN","c":["NaN","-Infinity"]}');
});

test("another encoding is refused until it is named", async () => {
  const bytes = Buffer.from('{"a":1}\n{"b":"caf\xe9 \x80"}', "latin1");
  expect(await read(bytes)).toEqual(['{"a":1}', expect.stringMatching(/^2: .*--encoding/)]);
  expect(await read(bytes, { encoding: "windows-1252" })).toEqual(['{"a":1}', '{"b":"café €"}']);
});

test.each([
  ["utf-16le", utf16(jsonLines)],
  ["utf-16be", utf16(jsonLines).swap16()],
])("%s without a mark is refused until it is named", async (encoding, bytes) => {
  expect(await read(bytes)).toEqual([expect.stringMatching(`^file: .*--encoding .*${encoding}`)]);
  expect(await read(bytes, { encoding })).toEqual(lines);
});

test.each([
  ["utf-16", utf16(jsonLines).swap16()],
  ["utf-16be", utf16(jsonLines)],
])("--encoding %s on the other byte order asks for the right one", async (name, bytes) => {
  expect(await read(bytes, flags(name))).toEqual([expect.stringMatching(/^file: .*utf-16le or utf-16be/)]);
});

const hex = (digits) => Buffer.from(digits, "hex");
const tar = Buffer.alloc(1024);
tar.write("a-long-name-for-the-runs.jsonl");
tar.write("ustar", 257);
tar.write(
  `${tar
    .fill(" ", 148, 156)
    .reduce((sum, byte) => sum + byte)
    .toString(8)}\0`,
  148,
);

test.each([
  ["UTF-32", hex("fffe00007b0000007d000000")],
  ["UTF-32", hex("0000feff0000007b0000007d")],
  ["a .zip", hex(`504b03040a${"00".repeat(25)}`)],
  ["a .xz", hex("fd377a585a000004e6d6b446")],
  ["a .bz2", hex("425a68393141592653599d2c61e7035b5f80")],
  ["a .zst", hex("28b52ffd04581100007b7d")],
  ["a .7z", hex("377abcaf271c0004")],
  ["a .tar", tar],
  ["a .tar", gzipSync(tar)],
])("%s file is refused whole, by name", async (name, bytes) => {
  for (const encoding of [undefined, "shift_jis"])
    expect(await read(bytes, { encoding })).toEqual([expect.stringContaining(`file: cannot be read: it is ${name}`)]);
});

describe("gzip with a wrong checksum", () => {
  const garbled = gzipSync(`{"a":"Café${" ".repeat(500)}"}\n`.repeat(300), { level: 0 });
  garbled.write("X", garbled.indexOf("Café"));

  test("gives no record from a file", async () => {
    expect(await read(garbled)).toEqual([expect.stringMatching(/^file: .*damaged, so none/)]);
  });

  test("warns of the records that standard input gave", async () => {
    const stdin = vi.spyOn(process, "stdin", "get").mockReturnValue(inPieces(garbled, 65536) as never);
    onTestFinished(() => stdin.mockRestore());
    expect((await collect(readRecords("-"))).at(-1)).toMatch(/^file: .*already imported .*may be wrong/);
  });
});

test("Shift-JIS whose last byte looks like a backslash is refused for its encoding", async () => {
  const bytes = Buffer.from('{"a":"\x83\x5c"}\n{"b":1}', "latin1");
  expect(await read(bytes)).toEqual([expect.stringMatching(/^1: .*not UTF-8; name its encoding/), '{"b":1}']);
  expect(await read(bytes, flags("shift_jis"))).toEqual(['{"a":"ソ"}', '{"b":1}']);
});

test("UTF-8 that is cut inside a character is not taken for another encoding", async () => {
  expect(await read(Buffer.from('{"a":"é日').subarray(0, -1))).toEqual([expect.stringMatching(/^1: invalid JSON/)]);
});

test.each([
  ["shift_jis", "latin1", "\x93\xfa", "\x81 "],
  ["utf-16le", "utf16le", "日", "\ud800"],
] as const)(
  "a bad character in %s is reported on its line, after every record before it",
  async (name, as, day, bad) => {
    const record = (text) => `{"a":"${text.repeat(150)}"}\n`;
    const bytes = Buffer.from(record(day).repeat(300) + record(bad) + record(day), as);
    expect(await read(bytes, flags(name))).toEqual([
      ...Array(300).fill(record("日").trim()),
      `301: the text on this line is not valid ${name}, so reading stopped here`,
    ]);
  },
);

test.each(["ascii", "US-ASCII"])("--encoding %s refuses the bytes of another encoding", async (name) => {
  const bytes = Buffer.from('{"a":1}\n{"b":"\xa4"}', "latin1");
  expect(await read(bytes, flags(name))).toEqual(['{"a":1}', expect.stringMatching(/^2: .*name its encoding/)]);
});

test("an unknown encoding is answered with names that work", () => {
  expect(() => flags("cp932")).toThrow("shift_jis (for cp932)");
});

test("what a record says of encodings changes nothing", async () => {
  const record = '{"page":"<meta charset=windows-1252>é \uFFFD"}';
  expect(await read(record)).toEqual([record]);
  expect(await read(`\uFEFF${record}`, { encoding: "windows-1252" })).toEqual([record]);
});

test("gzip that is cut off keeps every whole record, however slowly they are taken", async () => {
  const many = Array.from({ length: 3000 }, (_, n) => `{"n":"${hash("sha256", String(n))}"}`);
  const file = join(folder, "cut.gz");
  writeFileSync(file, gzipSync(many.join("\n")).subarray(0, -6));
  const records = readRecords(file);
  await records.next();
  await sleep(50);
  expect(await collect(records)).toEqual([...many.slice(1), "file: cannot be read: the gzip data is cut off"]);
});

test("an array can be one record, which a fault spoils whole", async () => {
  const options = { isPartOfRecord: (item) => "role" in item };
  expect(await read('[{"role":1},{"role":2}]\n[{"role":3},{"ro\n[{"role":4}]', options)).toEqual([
    '[{"role":1},{"role":2}]',
    expect.stringMatching(/^2: /),
    '[{"role":4}]',
  ]);
});
