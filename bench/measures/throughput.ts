import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { alternate, divided, type Figure, median, milliseconds, typical } from "../figures.ts";
import { type Rig, serve } from "../rig.ts";
import type { Timing, Workload } from "../workload.ts";

type Rate = (warmingUp: boolean) => Promise<number>;

/** V8 goes on optimising each of them for several seconds. */
const WARM_UP_ROUNDS = 5;

/** Repeats the run until it has had a round's time, so that a fast contender is measured for as long as a slow one. */
function rateOf({ roundMs }: Rig, run: () => Promise<Timing>, finish?: () => Promise<void>): Rate {
  return async (warmingUp) => {
    let [steps, elapsedMs] = [0, 0];
    while (elapsedMs < roundMs * (warmingUp ? WARM_UP_ROUNDS : 1)) {
      const one = await run();
      steps += one.steps;
      elapsedMs += one.elapsedMs;
    }
    if (finish) elapsedMs += await milliseconds(finish);
    return (steps * 1000) / elapsedMs;
  };
}

/** The round ends only once its sessions can be searched. */
function ourRate(rig: Rig, run: () => Promise<Timing>): Rate {
  return rateOf(rig, run, rig.ours.settle);
}

function ourSteps(rig: Rig, workload: Workload, urls = [rig.ours.server.url]): Rate {
  return ourRate(rig, () => rig.ours.agents.call("steps", urls, workload));
}

function rates(measured: Record<string, number[]>): string {
  return Object.entries(measured)
    .map(([name, values]) => `${name} ${typical(values, "steps/s")}`)
    .join(", ");
}

function stepRounds({ quick }: Rig): { workload: Workload; count: string; atLeast: number }[] {
  return [
    { workload: { sessions: 16, steps: quick ? 40 : 200 }, count: "16 sessions", atLeast: 2 },
    { workload: { sessions: 1, steps: quick ? 200 : 1000 }, count: "1 session", atLeast: 1 },
  ];
}

export async function steps(rig: Rig): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { workload, count, atLeast } of stepRounds(rig)) {
    const { sessions } = workload;
    const { floor, ...measured } = await alternate(rig.rounds, {
      Holdshort: ourSteps(rig, workload),
      DBOS: rateOf(rig, () => rig.dbos.call("steps", workload)),
      LangGraph: rateOf(rig, () => rig.langgraph.call("steps", workload, {})),
      floor: rateOf({ ...rig, roundMs: rig.roundMs / 5 }, () => rig.floor.call("steps", workload)),
    });
    const faster = median(measured.DBOS) > median(measured.LangGraph) ? measured.DBOS : measured.LangGraph;
    figures.push(
      {
        id: `steps_${sessions}`,
        title: `steps/s, ${count}, against the faster of DBOS and LangGraph`,
        ratios: divided(measured.Holdshort, faster),
        detail: rates(measured),
        must: { atLeast },
      },
      {
        id: `floor_share_${sessions}`,
        title: `share of the SQL floor, ${count}`,
        ratios: divided(measured.Holdshort, floor),
        detail: rates({ floor }),
      },
    );
  }
  return figures;
}

/** Stages under the SDK's worker, which are the like of a DBOS workflow's steps. */
export async function worker(rig: Rig): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { workload, count, atLeast } of stepRounds(rig)) {
    const measured = await alternate(rig.rounds, {
      Holdshort: ourRate(rig, () => rig.ours.agents.call("stages", rig.ours.server.url, workload)),
      DBOS: rateOf(rig, () => rig.dbos.call("steps", workload)),
    });
    figures.push({
      id: `worker_${workload.sessions}`,
      title: `stages/s under a worker, ${count}, against DBOS's steps`,
      ratios: divided(measured.Holdshort, measured.DBOS),
      detail: rates(measured),
      must: { atLeast },
    });
  }
  return figures;
}

export async function growing(rig: Rig): Promise<Figure[]> {
  const workload = { sessions: 16, steps: rig.quick ? 100 : 200, growing: true };
  const measured = await alternate(rig.rounds, {
    Holdshort: ourSteps(rig, workload),
    LangGraph: rateOf(rig, () => rig.langgraph.call("steps", workload, { delta: true })),
  });
  const title = "steps/s, 16 growing sessions, against LangGraph with DeltaChannel";
  const ratios = divided(measured.Holdshort, measured.LangGraph);
  return [{ id: "growing_16", title, ratios, detail: rates(measured), must: { atLeast: 5 } }];
}

export async function saver(rig: Rig): Promise<Figure[]> {
  const workload = { sessions: 1, steps: 200, growing: true };
  const measured = await alternate(rig.rounds, {
    HoldshortSaver: ourRate(rig, () => rig.langgraph.call("steps", workload, { holdshort: rig.ours.server.url })),
    PostgresSaver: rateOf(rig, () => rig.langgraph.call("steps", workload, {})),
  });
  const title = "one graph of 200 growing steps, HoldshortSaver against PostgresSaver";
  const ratios = divided(measured.HoldshortSaver, measured.PostgresSaver);
  return [{ id: "langgraph_saver", title, ratios, detail: rates(measured), must: { atLeast: 1.5 } }];
}

/** The other ways to run, each against the client on one server. */
export async function setups(rig: Rig): Promise<Figure[]> {
  const { agents, server, databaseUrl } = rig.ours;
  const workload = { sessions: 16, steps: 100 };
  const folder = mkdtempSync(join(tmpdir(), "holdshort-bench-"));
  const [embedded, replica] = [await serve(["--data", folder]), await serve([], { DATABASE_URL: databaseUrl })];
  try {
    const { base, ...measured } = await alternate(rig.rounds, {
      base: ourSteps(rig, workload),
      two_replicas: ourSteps(rig, workload, [server.url, replica.url]),
      embedded: rateOf(rig, () => agents.call("stepsReadBack", embedded.url, workload)),
    });
    const titles = {
      two_replicas: "two replicas",
      embedded: "the embedded database",
    };
    return (["embedded", "two_replicas"] as const).map((id) => ({
      id,
      title: `steps/s, 16 sessions, ${titles[id]}, against one server`,
      ratios: divided(measured[id], base),
      detail: `${typical(measured[id], "steps/s")} against ${typical(base, "steps/s")}`,
    }));
  } finally {
    await Promise.all([embedded.kill(), replica.kill()]);
    rmSync(folder, { recursive: true });
  }
}
