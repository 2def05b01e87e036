import { alternate, divided, type Figure, percentile, typical } from "../figures.ts";
import { type Rig, serve } from "../rig.ts";

export async function waking({ ours, dbos, rounds, quick }: Rig): Promise<Figure[]> {
  const count = quick ? 20 : 100;
  const p95 = async (delays: Promise<number[]>): Promise<number> => percentile(await delays, 0.95);
  const wakesOn = (url: string) => (): Promise<number> =>
    p95(ours.agents.call("wakes", ours.server.url, url, count)).finally(ours.settle);
  const replica = await serve([], { DATABASE_URL: ours.databaseUrl });
  const measured = await alternate(rounds, {
    here: wakesOn(ours.server.url),
    across: wakesOn(replica.url),
    DBOS: () => p95(dbos.call("wakes", count)),
  }).finally(() => replica.kill());
  return [
    {
      id: "wake_p95",
      title: "decision to wake-up, p95, against DBOS send to recv",
      ratios: divided(measured.here, measured.DBOS),
      detail: `Holdshort ${typical(measured.here, "ms")}, DBOS ${typical(measured.DBOS, "ms")}`,
      must: { atMost: 2 },
    },
    {
      id: "wake_p95_replica",
      title: "the same with the run waiting on another replica",
      ratios: divided(measured.across, measured.DBOS),
      detail: `Holdshort ${typical(measured.across, "ms")}`,
    },
  ];
}

export async function waiting(rig: Rig): Promise<Figure[]> {
  const clients = 1000;
  const { agents, server, stop } = await rig.install();
  const { connections, wakeAllMs } = await agents.call("manyWaiting", server.url, clients);
  await stop();
  return [
    {
      id: "connections_per_waiter",
      title: "database connections for each of 1,000 waiting clients",
      ratios: [connections / clients],
      detail: `${connections} connections; all decided and awake in ${typical([wakeAllMs / 1000], "s")}`,
    },
  ];
}
