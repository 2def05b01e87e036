// Workflows for both engines. `call(name, ...args)` runs a step.

export const HOLDS = {
  gated: "before",
  refund: "before",
  checked: "after",
  large: { at: "after", when: (result) => result.length > 9 },
};

/** What each step of a story spends. */
export const spent = () => ({ prompt_tokens: 70, completion_tokens: 30 });

/** Lanes that run at once, each a list of `[step, argument]`. An argument that begins with "big" stands for 1.1 MB. */
export function follow(lanes, call) {
  return Promise.all(
    lanes.map(async (lane) => {
      const results = [];
      for (const [name, argument] of lane) {
        const result = await call(name, argument.startsWith("big") ? argument.padEnd(1_100_000, ".") : argument);
        results.push(result?.length > 1000 ? result.length : (result ?? "nothing"));
      }
      return results;
    }),
  );
}

/** A story's plan. An engine has no limit on turns, so the workflow keeps its own. */
export async function tell({ plan, state, mostTurns }, call, failure) {
  const results = [];
  for (const [place, turn] of plan.entries()) {
    if (place === mostTurns) throw failure("Too many turns");
    if (turn === "check") await call("check", state.card);
    else results.push(...(await Promise.all(turn.map(({ tool, args }) => call(tool, args)))));
  }
  return results;
}

/** Values that JSON cannot carry, for a person to edit around. */
export const exotic = () => ({
  exotic: true,
  sum: 90,
  id: 9007199254740993n,
  at: new Date("2026-03-04T09:30:00Z"),
  tags: new Set(["a"]),
});
