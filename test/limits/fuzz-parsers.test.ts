import { afterAll, describe, expect, test } from "vitest";
import { InputError } from "../../cli/files/input-error.ts";
import { splitRecords } from "../../cli/files/records.ts";
import { readTime } from "../../cli/files/time.ts";
import { checkCriteria } from "../../core/delegation/criteria.ts";
import { parseSpec, renderSpec } from "../../core/delegation/prompt.ts";
import { buildSpec } from "../../core/delegation/spec.ts";
import { applyPatch, PatchError } from "../../core/json/patch.ts";
import { formatPointer, parsePointer, valueAt } from "../../core/json/pointer.ts";
import { JsonError, parseJson, stringifyJson } from "../../core/json/text.ts";
import { timestamp } from "../../core/protocol/common.ts";
import { delegationRequest } from "../../core/protocol/delegation.ts";
import { parseRequest } from "../../core/protocol/parse.ts";
import { Refusal } from "../../core/refusal.ts";
import { parseUnfinished } from "../../sdk/adapters/ag-ui/unfinished-json.ts";
import { encodeCursor, keysetAfter } from "../../server/db/paging.ts";
import { type Dice, diceFor, prototypes, SEEDS } from "./fuzzing/dice.ts";
import { awkwardValue, mutateText, mutateValue } from "./fuzzing/mutate.ts";

const RUNS = 600;
const TEXT = '{"a":[1,-2.50,{"b":"é\\n\\u00e9\\ud83d\\udeeb"}],"__proto__":{"n":9007199254740993},"t":[true,null,1e3]}';
const VALUE = parseJson(TEXT);
const DELEGATION = {
  ...{ paths: ["/a"], agent: "sub", into: "made", target: "the parser", intent: "Write it" },
  ...{ interface: "type A = 1;", forbidden_patterns: ["ev[a]l"], invariants: { constraints: ["pure"] } },
  criteria: [
    { kind: "schema", schema: { type: "object", properties: { a: { minItems: 1 } } } },
    { kind: "assertion", path: "/a/0", op: "equals", value: 1 },
    { kind: "tick", text: "Reads well" },
  ],
};
const specOf = (request) => buildSpec(VALUE, parseRequest(delegationRequest, request));

const before = prototypes();
afterAll(() => expect(prototypes()).toEqual(before));

/** Each run must pass its checks, or throw an error that was written for the user. Some must pass. */
function fuzz(title: string, isExplained: (error) => boolean, run: (dice: Dice) => unknown) {
  test(title, { timeout: 600_000 }, async () => {
    let passed = 0;
    for (const seed of SEEDS) {
      const dice = diceFor(`${title} ${seed}`);
      for (let count = 0; count < RUNS; count++) {
        try {
          await run(dice);
          passed += 1;
        } catch (error) {
          if (!isExplained(error)) throw new Error(`Seed ${seed}, run ${count}`, { cause: error });
        }
      }
    }
    expect(passed).toBeGreaterThan(0);
  });
}

const never = () => false;
const oneOf =
  (...types) =>
  (error) =>
    types.some((type) => error instanceof type);

describe("damaged input is read or explained", () => {
  fuzz("guarantee 1: JSON that is read means what it does to JSON.parse", oneOf(JsonError), (dice) => {
    const text = mutateText(dice, TEXT);
    const written = stringifyJson(parseJson(text));
    expect(JSON.stringify(JSON.parse(written))).toBe(JSON.stringify(JSON.parse(text)));
  });

  fuzz(
    "pointers",
    (error) => /JSON Pointer/.test(error.message) && !(error instanceof TypeError),
    (dice) => {
      const pointer = mutateText(dice, dice.pick(["/a/2/b", "/__proto__/n", "/a~1b/~0", "/t/length"]));
      expect(formatPointer(parsePointer(pointer))).toBe(pointer);
      expect(typeof valueAt(VALUE, pointer)).not.toBe("function");
    },
  );

  fuzz("patches, which never change their input", oneOf(PatchError), (dice) => {
    const place = () =>
      dice.pick(["", "/a", "/a/-", "/a/2/b", "/__proto__/x", "/constructor", "/t/2/text", "/t/length"]);
    const operation = () => ({
      op: dice.pick(["add", "remove", "replace", "move", "copy", "test"]),
      path: place(),
      from: place(),
      value: awkwardValue(dice),
    });
    const patch = [operation(), mutateValue(dice, operation())].slice(dice.below(2));
    try {
      parseJson(stringifyJson(applyPatch(VALUE, patch, { maxBytes: 10_000, maxDepth: 200 })));
    } finally {
      expect(stringifyJson(VALUE)).toBe(stringifyJson(parseJson(TEXT)));
    }
  });

  fuzz("cursors", oneOf(Refusal), (dice) => {
    const place = ["2026-03-04T09:30:00.000Z", "ses_1"];
    const cursor = dice.chance(50) ? mutateText(dice, encodeCursor(place)) : encodeCursor(mutateValue(dice, place));
    const [bound] = keysetAfter({ cursor }, "at", "id", "asc");
    if (cursor) expect(bound.at.gte.getTime()).not.toBeNaN();
  });

  fuzz("a file's records, which are the same however it arrives", never, async (dice) => {
    const file = dice.pick([`${TEXT}\n${TEXT}\r\n`, `[${TEXT},\n${TEXT}]`, stringifyJson(VALUE, 2).repeat(2)]);
    const bytes = Buffer.from(mutateText(dice, file));
    async function read(size) {
      async function* pieces() {
        for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
      }
      const records = [];
      for await (const record of splitRecords(pieces(), "file")) records.push(stringifyJson(record));
      return records;
    }
    expect(await read(5 + dice.below(40)), bytes.toString()).toEqual(await read(bytes.length));
  });

  fuzz("a file's times, which the server then accepts", oneOf(InputError), (dice) => {
    const spelling = dice.pick([
      "2026-03-04T09:30:00.5+05:30",
      "2026-03-04 09:30",
      "03/04/2026 9:30 PM",
      "1772616600",
      "Wed, 04 Mar 2026 09:30:00 GMT",
    ]);
    const value = dice.chance(15) ? awkwardValue(dice) : mutateText(dice, spelling);
    const time = readTime(value, "/at", dice.pick([{}, { dateOrder: "dmy", timeZone: "Asia/Kolkata" }]));
    expect(timestamp.safeParse(time).success, `${stringifyJson(value)} gave ${time}`).toBe(true);
  });

  fuzz("handoff specs", oneOf(SyntaxError, JsonError), (dice) => {
    const spec = specOf(DELEGATION);
    const read = parseSpec(
      dice.chance(70) ? mutateText(dice, renderSpec(spec)) : stringifyJson(mutateValue(dice, spec)),
    );
    expect(parseSpec(renderSpec(read)).intent).toBe(read.intent);
  });

  fuzz("artifacts, against the criteria of any delegation that is accepted", oneOf(Refusal), (dice) => {
    const spec = specOf(mutateValue(dice, DELEGATION));
    expect(checkCriteria(spec, { artifact: mutateValue(dice, VALUE) }).length).toBe(spec.criteria.length);
  });

  fuzz("unfinished JSON, of which every beginning is an object", never, (dice) => {
    parseUnfinished(mutateText(dice, TEXT));
    const text = stringifyJson({ value: mutateValue(dice, VALUE) });
    const beginning = text.slice(0, 1 + dice.below(text.length));
    expect(parseUnfinished(beginning), beginning).toBeTypeOf("object");
  });
});
