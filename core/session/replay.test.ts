import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../test/support/json-arbitrary.ts";
import { applyPatch } from "../json/patch.ts";
import { stringifyJson } from "../json/text.ts";
import { evolve } from "./evolve.ts";
import { Replay } from "./replay.ts";

const start = (payload) => evolve(null, { kind: "start", seq: 0, payload });
const step = (seq, patch) => ({ kind: "step", seq, actor: "a", status: "passed", step_index: seq, patch });

test("a replay reaches the states that evolve does, and changes none that was kept", () => {
  const pointer = fc.array(fc.constantFrom("/a", "/b", "/-", "/0", "/__proto__"), { minLength: 1, maxLength: 3 });
  const path = pointer.map((keys) => keys.join(""));
  const op = fc.constantFrom("add", "add", "add", "add", "remove", "replace", "replace", "copy", "move");
  const operation = fc.record({ op, path, from: path, value: fc.constantFrom(1, [], {}, { a: [] }) });
  const moves = fc.array(fc.tuple(fc.array(operation, { minLength: 4 }), fc.nat(5)), { minLength: 12 });
  fc.assert(
    fc.property(moves, (drawn) => {
      let expected = start({ a: [{}], b: { a: [] } });
      const replay = new Replay(expected);
      const kept = [[expected, stringifyJson(expected)]];
      for (const [operations, die] of drawn) {
        let { payload } = expected;
        const patch = operations.filter((each) => {
          try {
            payload = applyPatch(payload, [each]);
            return true;
          } catch {
            return false;
          }
        });
        const entry = step(expected.seq + 1, patch);
        expected = evolve(expected, entry);
        expect(stringifyJson(replay.add(entry))).toBe(stringifyJson(expected));
        if (die === 0) kept.push([replay.keep(), stringifyJson(expected)]);
      }
      for (const [state, text] of kept) expect(stringifyJson(state)).toBe(text);
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test("what only grows is copied once", () => {
  const replay = new Replay(start({ count: 0, chat: { messages: [] }, results: {} }));
  const seen = new Set();
  for (let seq = 1; seq <= 50; seq++) {
    const { payload, step_log, changed } = replay.add(
      step(seq, [
        { op: "replace", path: "/count", value: seq },
        { op: "add", path: "/chat/messages/-", value: seq },
        { op: "add", path: `/results/r${seq}`, value: seq },
        { op: "add", path: `/key${seq}`, value: seq },
      ]),
    );
    for (const part of [payload, payload.chat.messages, payload.results, step_log, changed]) seen.add(part);
  }
  expect(seen.size).toBe(5);
});
