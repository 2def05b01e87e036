import { expect, test } from "vitest";
import { actionChoices, saveLabel } from "./offered-actions.ts";

const review = (kind) => ({ kind, actions: ["approve", "retry", "skip", "reject"], outcomes: {} });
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

test("the button names everything that it does", () => {
  expect(saveLabel(true, true, "retry")).toBe("Revert, save and retry");
  expect(saveLabel(true, false, undefined)).toBe("Revert");
});
