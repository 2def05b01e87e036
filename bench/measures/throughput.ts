import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { alternate, divided, type Figure, median, typical } from "../figures.ts";
import { type Rig, serve } from "../rig.ts";
import type { Run, Workload } from "../workload.ts";

const rateOf = async (run: Promise<Run>): Promise<number> => (await run).rate;

function ourRate({ ours }: Rig, run: () => Promise<Run>): () => Promise<number> {
  return () => rateOf(run()).finally(ours.settle);
}

function ourSteps(rig: Rig, workload: Workload, urls = [rig.ours.server.url]): () => Promise<number> {
  return ourRate(rig, () => rig.ours.agents.call("steps", urls, workload));
}

function rates(measured: Record<string, number[]>): string {
  return Object.entries(measured)
    .map(([name, values]) => `${name} ${typical(values, "steps/s")}`)
    .join(", ");
}

export async function steps(rig: Rig): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [sessions, steps, atLeast] of [
    [16, rig.quick ? 60 : 200, 2],
    [1, rig.quick ? 400 : 1000, 1],
  ] as const) {
    const workload = { sessions, steps };
    const { floor, ...measured } = await alternate(rig.rounds, {
      Holdshort: ourSteps(rig, workload),
      DBOS: () => rateOf(rig.dbos.call("steps", workload)),
      LangGraph: () => rateOf(rig.langgraph.call("steps", workload, {})),
      floor: () => rateOf(rig.floor.call("steps", workload)),
    });
    const faster = median(measured.DBOS) > median(measured.LangGraph) ? measured.DBOS : measured.LangGraph;
    const count = sessions === 1 ? "1 session" : `${sessions} sessions`;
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

export async function growing(rig: Rig): Promise<Figure[]> {
  const workload = { sessions: 16, steps: rig.quick ? 60 : 200, growing: true };
  const measured = await alternate(rig.rounds, {
    Holdshort: ourSteps(rig, workload),
    LangGraph: () => rateOf(rig.langgraph.call("steps", workload, { delta: true })),
  });
  const title = "steps/s, 16 growing sessions, against LangGraph with DeltaChannel";
  const ratios = divided(measured.Holdshort, measured.LangGraph);
  return [{ id: "growing_16", title, ratios, detail: rates(measured), must: { atLeast: 5 } }];
}

export async function saver(rig: Rig): Promise<Figure[]> {
  const workload = { sessions: 1, steps: 200, growing: true };
  const measured = await alternate(rig.rounds, {
    HoldshortSaver: ourRate(rig, () => rig.langgraph.call("steps", workload, { holdshort: rig.ours.server.url })),
    PostgresSaver: () => rateOf(rig.langgraph.call("steps", workload, {})),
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
      worker: ourRate(rig, () => agents.call("stages", server.url, workload)),
      embedded: () => rateOf(agents.call("stepsReadBack", embedded.url, workload)),
    });
    const titles = {
      two_replicas: "two replicas",
      worker: "as a worker's leased stages",
      embedded: "the embedded database",
    };
    return (["embedded", "two_replicas", "worker"] as const).map((id) => ({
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
