export const HOLDS = { gated: "before", checked: "after", large: { at: "after", when: (result) => result.length > 9 } };

/** A workflow for both engines: lanes that run at once, each a list of `[step, argument]`. */
export function follow(lanes, call) {
  return Promise.all(
    lanes.map(async (lane) => {
      const results = [];
      for (const [name, argument] of lane) results.push((await call(name, argument)) ?? "nothing");
      return results;
    }),
  );
}
