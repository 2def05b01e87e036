import { expect, test } from "vitest";
import { evolve } from "../evolve.ts";
import { callsUnderWay } from "./standing.ts";

test("a call's entry costs the same beside thousands of finished calls", () => {
  let state = evolve(null, { kind: "start", seq: 0, payload: {} });
  const idOf = (count) => `${(count % 256).toString(16).padStart(2, "0")}-${count}`;
  const add = (call_id, more) => {
    const call = { call_id, scope: `0:call:${call_id}`, ...more };
    state = evolve(state, { kind: "record", seq: state.seq + 1, actor: "tool", call });
  };
  for (let count = 0; count < 2000; count++) {
    add(idOf(count), { started_with: {} });
    if (count !== 7) add(idOf(count), { result: count });
  }
  const before = state.calls;
  add(idOf(2000), { started_with: {} });
  const copied = Object.entries(state.calls).filter(([group, calls]) => calls !== before[group]);
  expect(copied.map(([, calls]) => Object.keys(calls).length)).toEqual([8]);
  expect(state.dueCalls).toEqual([idOf(7), idOf(2000)]);
  expect(callsUnderWay(state).map(([id]) => id)).toEqual(state.dueCalls);
});
