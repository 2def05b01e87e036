import { expect, test } from "vitest";
import { loosenings } from "./loosening.ts";

const over = (minimum) => ({ properties: { amount: { minimum } } });
const GATE = {
  at: "before",
  when: over(1000),
  show: ["/amount", "/to"],
  editable: ["/amount"],
  team: "finance",
  reserved: true,
};
const withGate = (hold, name = "pay") => ({ stages: [{ name, hold }] });

test.each([
  [undefined, "is gone"],
  [{ ...GATE, at: "after" }, "now comes after the stage has run"],
  [{ ...GATE, when: over(1e9) }, "has another condition"],
  [{ ...GATE, when: false }, "has another condition"],
  [{ ...GATE, if_missing: "pass" }, "passes where a field is missing"],
  [{ ...GATE, deadline_ms: 1, default: "approve" }, "will approve by itself at a new deadline"],
  [{ ...GATE, show: ["/amount"] }, "may show fewer fields"],
  [{ ...GATE, editable: undefined }, "lets more be edited"],
  [{ ...GATE, reserved: undefined }, "is no longer reserved for finance"],
  [{ ...GATE, team: "interns" }, "is no longer reserved for finance"],
  [{ ...GATE, escalate_to: "interns" }, "passes to interns once overdue"],
])("%j is looser", (hold, way) => {
  expect(loosenings(withGate(GATE), withGate(hold))).toEqual([`the gate before pay ${way}`]);
});

test.each([GATE, { ...GATE, when: undefined, editable: [] }, { ...GATE, deadline_ms: 1, default: "reject" }])(
  "%j holds as much",
  (hold) => expect(loosenings(withGate(GATE), withGate(hold))).toEqual([]),
);

test("a gate is followed through a rename, and into a branch", () => {
  const before = withGate("before");
  expect(
    loosenings(before, { ...withGate("before", "send"), migrate: { from: "1", stages: { pay: "send" } } }),
  ).toEqual([]);
  const branched = { stages: [{ name: "both", parallel: before.stages }] };
  expect(loosenings(before, branched)).toEqual([]);
  expect(loosenings({ ...branched, four_eyes: true }, withGate(undefined))).toEqual([
    "four eyes is off",
    "the gate before pay is gone",
  ]);
});

const [prep, check, pay] = [{ name: "prep" }, { name: "check", hold: "after" }, { name: "pay" }];
test.each([
  [[{ ...prep, next: ["pay"] }, check, pay], "pay, the end"],
  [[{ ...prep, next: ["check", "pay"] }, check, pay], "pay, the end"],
  [[{ ...prep, hold: { at: "before", on_deny: "pay" } }, check, pay], "pay, the end"],
  [[{ ...prep, next: ["check", "$end"] }, check, pay], "the end"],
  [[prep, pay, check], "pay"],
  [[prep, { name: "both", parallel: [check, pay] }], "pay"],
  [[check, { name: "new" }, pay, prep], undefined],
  [[{ name: "new" }, prep, { ...check, next: ["prep", "pay"] }, pay], undefined],
])("the route %j goes round a gate to %s", (stages, freed) => {
  expect(loosenings({ stages: [prep, check, pay] }, { stages })).toEqual(
    freed ? [`the gate after check can be gone round to reach ${freed}`] : [],
  );
});
