import { expect, test } from "vitest";
import { only, outcome, refusal, sessionOn } from "../../test/support/given.ts";
import { loosenings } from "../contracts/loosening.ts";
import { describeGrant } from "./budget.ts";

const stages = [{ name: "a" }, { name: "b" }, { name: "c" }];
const ONE_STEP = { stages, budget: { steps: 1 } };
const WITHOUT = { stages, migrate: { from: "1" } };
const HELD = { status: "waiting", runs: [], reviews: ["flagged session null"] };
const spending = (total_tokens) => ({ usage: { total_tokens } });

test.each([
  ["a revert gives nothing back", (s) => s.decide("retry", { revert_to: 0 }), HELD],
  ["a fork from before it asks too", (s) => s.fork({ at: 0 }), HELD],
  ["a version without a budget still asks", (s) => s.migrate(), HELD],
  ["a fix that applies by itself is refused", (s) => s.decide("approve", {}, "saved_1"), refusal("invalid_action")],
  ["a yes lets the next stage run", (s) => s.decide("approve"), { runs: ["b"] }],
  [
    "a no stands when the run is reopened on a version without a budget",
    (s) => [s.decide("reject"), s.migrate(), s.flag(), s.decide("retry", { revert_to: 0 })],
    HELD,
  ],
])("at its budget, %s", (_, when, expected) => {
  const session = sessionOn([ONE_STEP, WITHOUT]);
  session.pass("a");
  expect(only(expected, outcome(session, when))).toEqual(expected);
});

test("a yes after a migration says what the new version allows", () => {
  const larger = { ...WITHOUT, budget: { steps: 50 } };
  const granted = [larger, WITHOUT].map((version) => {
    const session = sessionOn([ONE_STEP, version]);
    session.pass("a");
    session.migrate();
    return describeGrant(session.state(), session.contract());
  });
  expect(granted).toEqual(["It may spend another 50 steps, and then asks again", "It has no budget any more"]);
});

test("tries that fail count, and a failure's own review comes first", () => {
  const session = sessionOn({ stages, budget: { tokens: 1000 } });
  session.fail("a", { hold: false, ...spending(600) });
  expect(outcome(session, (s) => s.fail("a", spending(600))).reviews).toEqual(["failed_step failed_step a"]);
  session.decide("retry");
  expect(session.state().reviews[0].title).toBe("The run has used up its budget: 1,200 tokens spent of 1,000 allowed");
});

test("a gate asks after the budget, and a yes to one is none to the other", () => {
  const session = sessionOn({ stages: [{ name: "a" }, { name: "b", hold: "before" }], budget: { steps: 1 } });
  session.pass("a");
  expect(outcome(session, (s) => s.decide("approve")).reviews).toEqual(["approval gate b"]);
  expect(outcome(session, (s) => [s.decide("approve"), s.pass("b")]).status).toBe("completed");
});

test("an engine that never says that it goes on is stopped after one more step", () => {
  const session = sessionOn({ stages: [], budget: { steps: 1 } });
  const step = (s) => s.record({ steps: [{ agent: "a", status: "passed" }] });
  expect([outcome(session, step).status, outcome(session, step).status]).toEqual(["running", "waiting"]);
});

test("a revert keeps what was spent, and a fork starts without it", () => {
  const session = sessionOn({ stages });
  session.pass("a", {}, spending(5));
  session.change({ revert_to: 0, expected_seq: 1 });
  session.pass("a", {}, spending(7));
  expect(session.state().usage).toMatchObject({ total_tokens: 12, by_agent: [{ agent: "a", total_tokens: 12 }] });
  session.fork();
  expect(session.state().usage).toBeUndefined();
});

test("a budget that is raised or dropped is a loosening, and one that is lowered is none", () => {
  const before = { stages, budget: { steps: 5, tokens: 100 } };
  expect(loosenings(before, { stages, budget: { steps: 6 } })).toEqual([
    "the budget of steps is raised from 5 to 6",
    "the budget of tokens is gone",
  ]);
  expect(loosenings(before, { stages, budget: { steps: 4, tokens: 100 } })).toEqual([]);
});
