import type { Driver, Job } from "../stories/harness.ts";

const jobs = new Map<string, Job>();

/** What a story's step does, in the worker. */
export function act(id, name, args) {
  const { world } = jobs.get(id);
  // Retries within one step are the engine's own, so a step that fails spends as much as one that passes.
  if (name !== "check" || !world.checked.includes(args)) world.spend();
  return name === "check" ? world.check(args) : world.run(name, args);
}

/** `start(input)` gives the run's `result()` and `cancel()`. Its workers go on by themselves, so nothing is resumed. */
export function engineDriver(start): Driver {
  const runs = new Map();
  const set = (path, value) => ["approve", { patch: [{ op: "add", path, value }] }];
  return {
    async start(job) {
      const { id, plan, state, pipeline, budget, mostTurns, holdshort, world } = job;
      jobs.set(id, job);
      const run = await start({ id, plan, state, pipeline, budget, mostTurns, isAlone: !holdshort });
      runs.set(id, run);
      const told = run.result().then(world.finish);
      if (holdshort) told.catch(() => {});
      else await told;
    },
    resume: async () => {},
    stop: ({ id }) => runs.get(id).cancel(),
    edit: (_, args) => set("/refund/args", [args]),
    answer: (_, text) => set("/refund/result", text),
    inCall: (condition) => ({ properties: { refund: { properties: { args: { prefixItems: [condition] } } } } }),
    cardPath: "/check/args/0",
    runaway: "cancelled",
    cannot: { revert: "A workflow's history only goes forward", new_message: "A workflow is no conversation" },
  };
}
