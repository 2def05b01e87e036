import { expect, test } from "vitest";
import { actionChoices, effectsAtRisk, saveLabel } from "./choices.ts";

const sent = { name: "email", agent: "send", seq: 2 };
const review = (kind) => ({ kind, actions: ["approve", "retry", "skip", "reject"], outcomes: {}, effects: [sent] });
const actions = (choices) => choices.map((choice) => choice.action);

test("a failed step is retried by default, and a passed one keeps its change", () => {
  expect(actions(actionChoices(review("failed_step"), null))).toEqual(["retry", "approve", "skip"]);
  expect(actions(actionChoices(review("broken_handoff"), null))).toEqual(["approve", "retry", "skip"]);
});

test("after a revert the run goes on from the checkpoint", () => {
  expect(actionChoices(review("approval"), 0, ["extract"])).toEqual([
    { action: "retry", outcome: "The run goes on from #0: extract runs next." },
  ]);
});

test("effects need a yes only where their stage runs again", () => {
  expect(effectsAtRisk(review("failed_step"), "retry", undefined)).toEqual([sent]);
  expect(effectsAtRisk(review("failed_step"), "skip", undefined)).toEqual([]);
  expect(effectsAtRisk(undefined, undefined, { effects: [sent] })).toEqual([sent]);
});

test("the button names everything that it does", () => {
  expect(saveLabel(true, true, "retry")).toBe("Revert, save and retry");
  expect(saveLabel(true, false, undefined)).toBe("Revert");
});
