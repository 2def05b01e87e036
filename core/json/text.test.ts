import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyJson, SEEDED } from "../../test/support/json-arbitrary.ts";
import { ExactNumber } from "./json.ts";
import { toPlain } from "./plain.ts";
import { JsonReader } from "./reader.ts";
import { JsonError, parseJson, stringifyJson, stringifyWithoutLoss } from "./text.ts";

function failure(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(JsonError);
    return error;
  }
  throw new Error("nothing was thrown");
}

describe("parseJson", () => {
  test.each(["2.0", "-0", "1e3", "9007199254740993", "1e999", "0.0000001", "1000000000000000000000"])(
    "keeps %s",
    (text) => {
      expect(parseJson(`["\\\\", true, ${text}]`)).toStrictEqual(["\\", true, new ExactNumber(text)]);
    },
  );

  test("guarantee 1, faithful: a value comes back as it was written", () => {
    fc.assert(
      fc.property(anyJson, fc.constantFrom(0, 2), (value, indent) => {
        expect(stringifyJson(parseJson(stringifyJson(value, indent)))).toBe(stringifyJson(value));
        expect(JSON.stringify(parseJson(stringifyJson(value)))).toBe(JSON.stringify(value));
      }),
      SEEDED,
    );
  });

  test("the careful reader accepts just what the native parser does", () => {
    const piece = fc.constantFrom(...'[]{},:"\\ \n01-.e', '"a"', '"a":', "true", "null", "[1", '{"a":1');
    const outcome = (read) => {
      try {
        return JSON.stringify(read());
      } catch (error) {
        return error instanceof JsonError || error instanceof SyntaxError ? "refused" : error;
      }
    };
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
        const text = pieces.join("");
        expect(outcome(() => new JsonReader(text, 9).read())).toBe(outcome(() => JSON.parse(text)));
      }),
      { ...SEEDED, numRuns: 5000 },
    );
  });

  test.each(["NaN", "Infinity", "-Infinity"])("names %s and its field", (word) => {
    const error = failure(() => parseJson(`{"a": [1,\n {"score": ${word}}]}`));
    expect(error).toMatchObject({ code: "not_a_number", path: "/a/1/score", line: 2, column: 12, offset: 21 });
    expect(error.message).toContain(`/a/1/score, line 2, column 12: ${word} is not`);
  });

  test.each([
    [" ", "empty"],
    ["[1,]", "trailing comma"],
    ['{"a":1,}', "trailing comma"],
    ["{'a':1}", "single quotes"],
    ["[True]", "Python"],
    ["None", "Python"],
    ['{"a":"b', "never closed"],
    ['{"a":1', "cut off"],
    ['"a\nb"', "raw line break"],
    ['"\\q"', "backslash"],
    ["01", "well-formed number"],
    ["{} {}", "end of the text"],
  ])("explains %j", (text, cause) => {
    expect(failure(() => parseJson(text))).toMatchObject({
      code: "invalid_json",
      message: expect.stringContaining(cause),
    });
  });

  test("refuses deep nesting, but not brackets inside a string", () => {
    expect(parseJson('[["[[["]]', { maxDepth: 2 })).toEqual([["[[["]]);
    expect(failure(() => parseJson("[[[]]]", { maxDepth: 2 }))).toMatchObject({ code: "too_deep", path: "/0/0" });
    expect(failure(() => parseJson("[".repeat(1e6))).code).toBe("too_deep");
  });

  test("reads a long string full of escapes", () => {
    const text = '\\"'.repeat(1e6);
    expect(parseJson(`[${JSON.stringify(text)},2.0]`)[0] === text).toBe(true);
  });
});

describe("stringifyJson", () => {
  test("lays a value out as JSON.stringify does", () => {
    fc.assert(
      fc.property(anyJson, fc.constantFrom(0, 2), (json, indent) => {
        const value = [{ at: new Date(0), gone: undefined, json: toPlain(parseJson(JSON.stringify(json))) }, undefined];
        expect(stringifyJson(value, indent)).toBe(JSON.stringify(value, null, indent));
      }),
      SEEDED,
    );
  });

  test("writes bigints, and a data key named toJSON", () => {
    expect(stringifyJson({ toJSON: "x", id: 2n ** 64n })).toBe('{"toJSON":"x","id":18446744073709551616}');
  });

  class Money {
    #cents = 1;
    currency = "EUR";
    get cents() {
      return this.#cents;
    }
  }
  const lost = [new Set(["a"]), new Map(), new Error("x"), /a/, new Uint8Array(2), Promise.resolve(), new Date("no")];
  test.each([...lost, new Money(), new (class {})(), () => {}, Symbol("s"), undefined].map((value) => [value]))(
    "without loss, refuses %o and names its place",
    (value) => {
      for (const inner of [[0, value], { toJSON: () => [0, value] }])
        expect(failure(() => stringifyWithoutLoss({ a: inner }))).toMatchObject({ code: "invalid_json", path: "/a/1" });
    },
  );

  test("without loss, writes what JSON keeps", () => {
    class Point {
      x = 1;
    }
    const value = [new Point(), new Date(0), new URL("https://example.com"), Object.create(null), { gone: undefined }];
    expect(stringifyWithoutLoss(value)).toBe(JSON.stringify(value));
  });

  test("refuses NaN and a value that contains itself", () => {
    expect(failure(() => stringifyJson({ a: [1, Number.NaN] }))).toMatchObject({ code: "not_a_number", path: "/a/1" });
    const loop = [];
    loop.push(loop, loop);
    expect(failure(() => stringifyJson(loop)).code).toBe("too_deep");
  });
});
