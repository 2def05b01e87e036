import { createClient, requireApproval } from "../../../sdk/index.ts";
import { oneServer } from "../../support/api.ts";
import { type Driver, type Job, TOOLS, USAGE } from "./harness.ts";
import { useLink } from "./link.ts";
import { stories } from "./stories.ts";

/** A program with no framework. It keeps nothing, so each process goes through the plan from the top. */
async function program({ id, plan, world, holdshort, pipeline, budget, mostTurns, died }: Job, fetch) {
  const toolOf = (name) => {
    const { schema: parameters, needsApproval } = TOOLS[name];
    const fn = (args, _callId) => world.run(name, args);
    const own = { name, parameters, when: () => needsApproval, key: (_args, callId) => callId, inDoubtAfterMs: 0 };
    return holdshort
      ? requireApproval(fn, {
          ...holdshort,
          ...own,
          fetch,
          pipeline,
          budget,
          session_id: id,
          done: false,
          signal: died,
        })
      : fn;
  };
  const results = [];
  for (const [turn, calls] of plan.slice(0, mostTurns).entries())
    results.push(...(await Promise.all(calls.map(({ tool, args }, at) => toolOf(tool)(args, `${turn}.${at}`)))));
  world.finish(results);
  if (!holdshort) return;
  const last = { agent: "program", status: "passed", done: true, usage: USAGE } as const;
  await createClient(holdshort).sessions.step(id, last).then(world.spend);
}

/** The program stays alive while it waits, so this settles once it does. */
function untilItWaits(job: Job) {
  return new Promise((resolve, reject) => {
    const watched = (url, init) => {
      if (String(url).includes("/wait")) resolve(undefined);
      return fetch(url, init);
    };
    program(job, watched).then(resolve, reject);
  });
}

const driver: Driver = {
  start: untilItWaits,
  resume: untilItWaits,
  staysAlive: true,
  reportsTokensLate: true,
  runaway: "completed",
  cannot: { fail: "It wraps one function, and knows of no run around it", new_message: "It knows of no messages" },
};

oneServer("Stories: requireApproval", (api) => stories("requireApproval", api, useLink(api), driver));
