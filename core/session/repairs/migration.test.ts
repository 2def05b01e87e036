import { expect, test } from "vitest";
import { only, outcome, refusal, sessionOn } from "../../../test/support/given.ts";
import { effectKey, effectsInScope } from "../effects.ts";

const MOVE = [{ op: "move", from: "/firm", path: "/company" }];
const RENAMED = { draft: "write", send: "mail", both: "all", x: "left" };

/** Version 2 renames every stage in RENAMED, and applies `patch`. */
function versions(stages, patch = MOVE) {
  const rename = ({ name, parallel, ...rest }) => ({
    ...rest,
    name: RENAMED[name] ?? name,
    parallel: parallel?.map(rename),
  });
  return [{ stages }, { stages: stages.map(rename), migrate: { from: "1", patch, stages: RENAMED } }];
}
const held = versions([{ name: "draft", hold: "after" }, { name: "send" }]);
const plain = versions([{ name: "draft" }, { name: "send" }]);
const gated = (patch?) => versions([{ name: "send", hold: "before" }, { name: "log" }], patch);
const forked = versions([{ name: "both", parallel: [{ name: "x" }, { name: "y" }] }, { name: "send" }]);

const ROWS = {
  "a retry of a held step runs the renamed stage": {
    on: held,
    when: (s) => [s.pass("draft", { text: "x" }), s.migrate(), s.decide("retry")],
    expected: { runs: ["write"], payload: { company: "Acme" } },
  },
  "a skip discards a change to a field that has moved": {
    on: held,
    when: (s) => [s.pass("draft", { firm: "Initech" }), s.migrate(), s.decide("skip")],
    expected: { runs: ["mail"], payload: { company: "Acme" }, log: ["draft discarded", "write skipped"] },
  },
  "an open gate is approved once": {
    on: gated(),
    when(s) {
      s.migrate();
      expect(s.state().reviews).toMatchObject([{ title: "Approve before mail runs", agent: "mail" }]);
      s.decide("approve");
    },
    expected: { reviews: [], runs: ["mail"] },
  },
  "an approval outlasts a move": {
    on: gated(),
    when: (s) => [s.decide("approve"), s.migrate()],
    expected: { runs: ["mail"] },
  },
  "an approval does not outlast a new value": {
    on: gated([{ op: "replace", path: "/firm", value: "Initech" }]),
    when: (s) => [s.decide("approve"), s.migrate()],
    expected: { reviews: ["approval gate mail"] },
  },
  "an approval does not outlast two values that change places": {
    on: gated([
      { op: "add", path: "/other", value: "Initech" },
      ...MOVE,
      { op: "move", from: "/other", path: "/firm" },
    ]),
    when: (s) => [s.decide("approve"), s.migrate()],
    expected: { reviews: ["approval gate mail"] },
  },
  "a branch's result merges in the new form, and without a conflict": {
    on: forked,
    when: (s) => [s.pass("x", { firm: "Initech" }, { hold: true }), s.migrate(), s.decide("approve"), s.pass("y")],
    expected: { runs: ["mail"], payload: { company: "Initech" } },
  },
  "a failed step can still be skipped": {
    on: plain,
    when: (s) => [s.fail("draft"), s.migrate(), s.decide("skip")],
    expected: { runs: ["mail"], log: ["draft failed", "write skipped"] },
  },
  "a failed step's output is taken in the new form": {
    on: plain,
    when: (s) => [
      s.fail("draft", { output: { firm: "Initech" } }),
      s.migrate(),
      s.decide("approve", { mend_output: {} }),
    ],
    expected: { runs: ["mail"], payload: { company: "Initech" } },
  },
  "a draft goes in under the new key": {
    on: plain,
    when: (s) => [s.propose("draft", { firm: "Initech" }), s.migrate(), s.decide("approve")],
    expected: { payload: { company: "Initech" } },
  },
  "a question's answer goes to the renamed stage": {
    on: plain,
    when(s) {
      s.ask({});
      s.migrate();
      s.decide("approve");
      expect(s.state().position.answers).toMatchObject([{ agent: "write", approved: true }]);
    },
    expected: { runs: ["write"] },
  },
  "a conflict is settled under the new names": {
    on: forked,
    when: (s) => [
      s.pass("x", { firm: "X" }),
      s.pass("y", { firm: "Y" }),
      s.migrate(),
      s.decide("approve", { pick: { "/company": "left" } }),
    ],
    expected: { runs: ["mail"], payload: { company: "X" } },
  },
  "moving a field in conflict does not settle it": {
    on: forked,
    when: (s) => [s.pass("x", { firm: "X" }), s.pass("y", { firm: "Y" }), s.migrate(), s.decide("approve")],
    expected: { refused: { ...refusal("contract_violation", "/payload/company").refused, unchanged: false } },
  },
  "a revert of the migration gives an open review its old names": {
    on: held,
    when: (s) => [s.pass("draft", { firm: "Initech" }), s.migrate(), s.change({ revert_to: 1 }), s.decide("retry")],
    expected: { runs: ["draft"], payload: { firm: "Acme" } },
  },
};

test.each(Object.entries(ROWS))("guarantee 15: after a migration, %s", (_, { on, when, expected }) => {
  expect(only(expected, outcome(sessionOn(on, { firm: "Acme" }), when))).toEqual(expected);
});

test("a renamed stage keeps its effects, and a new stage with its old name gets none of them", () => {
  const swapped = {
    stages: [{ name: "write" }, { name: "draft" }],
    migrate: { from: "1", stages: { draft: "write" } },
  };
  const session = sessionOn([{ stages: [{ name: "draft" }] }, swapped]);
  const keyOf = (stage) => effectKey(session.state(), stage, (text) => text.slice(-20));
  const key = keyOf("draft");
  session.effect("draft", "refund");
  session.migrate();
  expect([keyOf("write"), effectsInScope(session.state(), "write").length]).toEqual([key, 1]);
  session.pass("write");
  expect(keyOf("draft")).not.toBe(key);
  expect(effectsInScope(session.state(), "draft")).toEqual([]);
});
