import { expect, test } from "vitest";
import { atLeast, only, outcome, refusal, sessionOn, set } from "../../test/support/given.ts";

const LARGE = atLeast("amount", 1000);
const gated = (hold, more = {}) => ({ stages: [{ name: "pay", hold, ...more }, { name: "reply" }, { name: "sorry" }] });
const before = (more = {}) => gated({ at: "before", when: LARGE, ...more });
const drafted = (hold: unknown = "after", send = {}) => ({
  stages: [
    { name: "draft", hold },
    { name: "send", ...send },
  ],
});
const forked = (fork = {}, x = {}) => ({
  stages: [{ name: "both", parallel: [{ name: "x", ...x }, { name: "y" }], ...fork }, { name: "send" }],
});
const GATE = { reviews: ["approval gate pay"], runs: [] };
const PAYS = { reviews: [], runs: ["pay"] };
const HELD = { reviews: ["approval passed_step draft"], runs: [] };
const nothing = () => {};

const ROWS = {
  "a gate lets a small amount through": { on: before(), given: { amount: 999 }, when: nothing, expected: PAYS },
  "a gate holds a large amount": { on: before(), given: { amount: 1000 }, when: nothing, expected: GATE },
  "a gate holds an amount that is text": { on: before(), given: { amount: "5000" }, when: nothing, expected: GATE },
  "a gate holds where the amount is missing": { on: before(), given: {}, when: nothing, expected: GATE },
  "if_missing lets a missing amount through": {
    on: before({ if_missing: "pass" }),
    given: {},
    when: nothing,
    expected: PAYS,
  },
  "if_missing still holds text": {
    on: before({ if_missing: "pass" }),
    given: { amount: "5" },
    when: nothing,
    expected: GATE,
  },

  "an approval covers the decision's own edit": {
    on: before(),
    given: { amount: 1200 },
    when: (s) => s.decide("approve", set("/amount", 1100)),
    expected: { ...PAYS, payload: { amount: 1100 } },
  },
  "an approval lapses when a later edit changes what it showed": {
    on: before(),
    given: { amount: 1200 },
    when: (s) => [s.decide("approve"), s.change(set("/amount", 9000))],
    expected: GATE,
  },
  "an approval outlasts a person's edit of something else": {
    on: before(),
    given: { amount: 1200 },
    when: (s) => [s.decide("approve"), s.change(set("/memo", "late"))],
    expected: PAYS,
  },
  "an approval lapses when a handoff changes anything": {
    on: before(),
    given: { amount: 1200 },
    when: (s) => [s.decide("approve"), s.handoff({ account: "another" }, "pay")],
    expected: GATE,
  },
  "an approval outlasts a plain retry": {
    on: before(),
    given: { amount: 1200 },
    when: (s) => [s.decide("approve"), s.fail("pay"), s.decide("retry")],
    expected: PAYS,
  },
  "an approval does not cover the edit that comes with a retry": {
    on: before(),
    given: { amount: 1200 },
    when: (s) => [s.decide("approve"), s.fail("pay"), s.decide("retry", set("/amount", 9000), "saved_1")],
    expected: GATE,
  },
  "a revert to the middle of a decision is no way round its gate": {
    on: before(),
    given: { amount: 1200 },
    when: (s) => [s.decide("approve", set("/amount", 9000)), s.change({ revert_to: 1 })],
    expected: GATE,
  },
  "a failure that a revert left behind cannot be skipped past the gate": {
    on: before(),
    given: { amount: 1200 },
    when: (s) => [s.decide("approve"), s.fail("pay"), s.decide("skip", { revert_to: 0 })],
    expected: { refused: { code: "invalid_action", paths: ["/action"], unchanged: false } },
  },
  "a fork asks for its own approval, and has none of its source's answers": {
    on: before(),
    given: { amount: 1200 },
    when(s) {
      s.decide("approve");
      s.ask({});
      s.decide("approve");
      s.fork();
      expect(s.state().position.answers).toEqual([]);
    },
    expected: GATE,
  },
  "a yes does not cover what its own revert brings back": {
    on: before(),
    given: { amount: 9000 },
    when: (s) => [s.change(set("/amount", 40)), s.decide("approve", { revert_to: 0 })],
    expected: { ...GATE, payload: { amount: 9000 } },
  },
  "but it covers the edit that it makes after that revert": {
    on: before(),
    given: { amount: 9000 },
    when: (s) => [s.change(set("/amount", 40)), s.decide("approve", { revert_to: 0, ...set("/amount", 2000) })],
    expected: PAYS,
  },
  "a gate that has asked still stands after a rejection, though the amount is now small": {
    on: before(),
    given: { amount: 5000 },
    when: (s) => [s.change(set("/amount", 900)), s.decide("reject"), s.change({ revert_to: 1 }), s.fork()],
    expected: GATE,
  },
  "a revert or a fork to a call asks it again, once": {
    when(s) {
      s.ask({ call: { name: "refund", arguments: { sum: 90 } } });
      s.decide("approve");
      s.change({ revert_to: 1 });
      s.decide("retry", { revert_to: 1 });
      s.fork({ at: 4 });
    },
    expected: { reviews: ["question question null"] },
  },
  "a person's later edit takes back the approval of a call": {
    on: gated(undefined),
    when(s) {
      s.ask({ call: { name: "refund", arguments: { sum: 80 } } });
      s.decide("approve");
      s.fail("pay");
      s.decide("retry");
      expect(s.state().position.answers).toHaveLength(1);
      s.change(set("/amount", 40));
      expect(s.state().position.answers).toEqual([]);
    },
    expected: PAYS,
  },
  "denying a merge takes back the value that was picked for it": {
    on: forked({ hold: "after" }),
    when: (s) => [
      s.pass("x", { size: 1 }),
      s.pass("y", { size: 2 }),
      s.decide("approve", { pick: { "/size": "x" } }),
      s.decide("skip"),
    ],
    expected: { runs: ["send"], payload: {} },
  },
  "an automatic fix decides no gate": {
    on: before(),
    given: { amount: 1200 },
    when: (s) => s.decide("approve", {}, "saved_1"),
    expected: refusal("invalid_action"),
  },

  "a skip goes on to the next stage": {
    on: before(),
    given: {},
    when: (s) => s.decide("skip"),
    expected: { runs: ["reply"] },
  },
  "a skip goes to on_deny": {
    on: before({ on_deny: "sorry" }),
    given: {},
    when: (s) => s.decide("skip"),
    expected: { runs: ["sorry"], log: ["pay skipped"] },
  },
  "a skip cannot choose another way than on_deny": {
    on: before({ on_deny: "sorry" }),
    given: {},
    when: (s) => s.decide("skip", { next: "reply" }),
    expected: refusal("invalid_request", "/next"),
  },
  "after a stage, a skip discards its change and goes to on_deny": {
    on: gated({ at: "after", on_deny: "$end" }),
    given: {},
    when: (s) => [s.pass("pay", { paid: 1 }), s.decide("skip")],
    expected: { status: "completed", payload: {}, log: ["pay discarded", "pay skipped"] },
  },

  "a revert to a rejected step asks again": {
    on: drafted(),
    when: (s) => [s.pass("draft", { text: "rude" }), s.decide("reject"), s.change({ revert_to: 1 })],
    expected: { ...HELD, payload: { text: "rude" } },
  },
  "the step that is asked about again can still be discarded": {
    on: drafted(),
    when: (s) => [s.pass("draft", { text: "rude" }), s.decide("reject"), s.change({ revert_to: 1 }), s.decide("retry")],
    expected: { runs: ["draft"], payload: {}, log: ["draft discarded"] },
  },
  "a discarded step leaves nothing of its own beside an edit": {
    on: drafted(),
    when: (s) => [s.pass("draft", { mail: { text: "rude", to: "all" } }), s.decide("skip", set("/mail/to", "sales"))],
    expected: { payload: { mail: { to: "sales" } } },
  },
  "a retry from the held step itself asks again": {
    on: drafted(),
    when: (s) => [s.pass("draft", { text: "rude" }), s.decide("retry", { revert_to: 1 })],
    expected: HELD,
  },
  "two reverts to a held step ask once": {
    on: drafted(),
    when: (s) => [
      s.pass("draft", { text: "x" }),
      s.decide("reject"),
      s.change({ revert_to: 1 }),
      s.change({ revert_to: 1 }),
    ],
    expected: HELD,
  },
  "a step that asked to be held is held again without a pipeline": {
    when: (s) => [s.pass("draft", { text: "x" }, { hold: true }), s.decide("reject"), s.change({ revert_to: 1 })],
    expected: HELD,
  },
  "a fork of a held step holds it, and can discard it": {
    on: drafted(),
    when(s) {
      s.pass("draft", { text: "rude" });
      s.fork(set("/tone", "warm"));
      expect(outcome(s, nothing)).toMatchObject(HELD);
      s.decide("retry");
    },
    expected: { runs: ["draft"], payload: { tone: "warm" }, log: ["draft discarded"] },
  },
  "mending a broken handoff does not approve the step": {
    on: drafted("after", { input: { required: ["to"] } }),
    when: (s) => [s.pass("draft", { text: "rude" }), s.decide("approve", set("/to", "sales"), "saved_1")],
    expected: HELD,
  },
  "standing in for a failed stage still meets the gate after it": {
    on: drafted(),
    when: (s) => [s.fail("draft", { output: { text: "rude" } }), s.decide("approve", { mend_output: {} }, "saved_1")],
    expected: { ...HELD, payload: { text: "rude" } },
  },
  "a change that a handoff slips in after the step meets its gate": {
    on: drafted({ at: "after", when: LARGE }),
    when: (s) => [s.pass("draft", { amount: 5 }), s.handoff({ amount: 5000 }, "send")],
    expected: HELD,
  },
  "so does one that names an earlier step, where the stage since was marked done": {
    on: { stages: [...drafted().stages, { name: "log" }] },
    when(s) {
      s.pass("draft", { text: "kind" });
      s.decide("approve");
      s.fail("send");
      s.decide("approve", { revert_to: 2 });
      s.handoff({ step_log: s.state().step_log, payload: { text: "rude" }, epoch: s.state().epoch }, "log");
    },
    expected: HELD,
  },
  "a failure that a revert left behind cannot be marked done past a held step": {
    on: drafted(),
    when: (s) => [
      s.pass("draft"),
      s.decide("approve"),
      s.fail("send"),
      s.change({ revert_to: 1 }),
      s.decide("approve"),
    ],
    expected: { refused: { code: "invalid_action", paths: ["/action"], unchanged: false } },
  },
  "one object cannot carry an amount across a gate": {
    on: drafted({ at: "after", when: LARGE }),
    given: { amount: 5 },
    when: (s) =>
      s.handoff({
        step_log: ["draft", "send"].map((agent) => ({ agent, status: "passed" })),
        payload: { amount: 5000 },
      }),
    expected: refusal("illegal_transition"),
  },

  "a fork of a merge conflict has the conflict": {
    on: forked(),
    when: (s) => [
      s.pass("x", { size: 1 }),
      s.pass("y", { size: 2 }),
      s.fork(),
      s.decide("approve", { pick: { "/size": "y" } }),
    ],
    expected: { runs: ["send"], payload: { size: 2 } },
  },
  "a revert to a settled conflict has it again": {
    on: forked(),
    when: (s) => [
      s.pass("x", { size: 1 }),
      s.pass("y", { size: 2 }),
      s.decide("approve", set("/size", 3)),
      s.change({ revert_to: 3 }),
    ],
    expected: { reviews: ["merge_conflict merge both"], runs: [] },
  },
  "settling a conflict does not approve the merge": {
    on: forked({ hold: "after" }),
    when: (s) => [s.pass("x", { size: 1 }), s.pass("y", { size: 2 }), s.decide("approve", set("/size", 3))],
    expected: { reviews: ["approval passed_step both"] },
  },
  "a revert to a rejected branch holds that branch alone": {
    on: forked({}, { hold: "after" }),
    when: (s) => [s.pass("x", { size: 1 }), s.decide("reject"), s.change({ revert_to: 1 })],
    expected: { reviews: ["approval passed_step x"], runs: ["y"] },
  },
  "an edit that a fork's gate would hold stops the branches that are left": {
    on: forked({ hold: { at: "before", when: LARGE } }),
    given: { amount: 5 },
    when: (s) => [s.pass("x", {}), s.change(set("/amount", 5000))],
    expected: { reviews: ["approval gate both"], runs: [] },
  },
  "a fork's patch is not overwritten by a result that it inherits": {
    on: forked(),
    when: (s) => [s.pass("x", { size: 1 }), s.fork(set("/size", 9)), s.pass("y", {})],
    expected: { reviews: ["merge_conflict merge both"], payload: { size: 9 } },
  },
  "a fork of a run that was cancelled after its last stage is complete": {
    on: { stages: [{ name: "only" }] },
    when: (s) => [s.pass("only"), s.flag(), s.decide("reject"), s.fork()],
    expected: { status: "completed" },
  },
};

test.each(Object.entries(ROWS))("guarantees 13 and 14: %s", (_, { on, given, when, expected }) => {
  expect(only(expected, outcome(sessionOn(on, given), when))).toEqual(expected);
});
