import { setTimeout as sleep } from "node:timers/promises";
import { type Restartable, startCluster } from "../test/support/postgres-cluster.ts";
import { type RunningProcess, spawnCli, spawnProcess, spawnScript } from "../test/support/process.ts";
import { JournalingProxy } from "./proxy.ts";
import { Random } from "./random.ts";
import type { Sabotage } from "./sabotage.ts";
import { Supervised } from "./supervised.ts";

/** Two replicas on one durable Postgres, the proxy in front of them, and the workers. */
export interface Rig {
  url: string;
  postgres: Restartable;
  proxy: JournalingProxy;
  workers: Supervised[];
  processes: Supervised[];
}

export interface RigOptions {
  seed: number;
  sabotage: Sabotage;
  /** Serve dist/cli/main.js as a user does. Otherwise the command is started as in any test. */
  built?: boolean;
}

const LEASE_MS = 2000;
const START_LIMIT_MS = 180_000;

export async function withRig<Result>(options: RigOptions, use: (rig: Rig) => Promise<Result>): Promise<Result> {
  const { seed, sabotage, built } = options;
  const postgres = await startCluster({ fsync: "on", synchronous_commit: "on" });
  const args = ["serve", "--port", "0", "--no-dashboard"];
  const env = { DATABASE_URL: postgres.url };
  const serve = (): RunningProcess =>
    built ? spawnProcess(process.execPath, ["dist/cli/main.js", ...args], { env }) : spawnCli(args, { env });
  const replicas = ["replica-1", "replica-2"].map(
    (name) => new Supervised(name, serve, /http:\/\/127\.0\.0\.1:\d+(?=\D)/),
  );
  const proxy = new JournalingProxy(replicas, new Random(seed, "proxy"), sabotage);
  const url = await proxy.listen();
  const workers = ["worker-1", "worker-2", "worker-3"].map(
    (name) =>
      new Supervised(
        name,
        () => spawnScript("chaos/worker.ts", [url, name, `${LEASE_MS}`], { built: true }),
        /working/,
      ),
  );
  const processes = [...replicas, ...workers];
  try {
    await untilUp(processes);
    return await use({ url, postgres, proxy, workers, processes });
  } finally {
    await Promise.all(processes.map((supervised) => supervised.stop()));
    proxy.close();
    await postgres.stop();
  }
}

async function untilUp(processes: Supervised[]): Promise<void> {
  const limit = Date.now() + START_LIMIT_MS;
  for (const supervised of processes) {
    while (!supervised.greeting) {
      if (Date.now() > limit) throw new Error(`${supervised.name} did not start:\n${supervised.log.slice(-2000)}`);
      await sleep(20);
    }
  }
}
