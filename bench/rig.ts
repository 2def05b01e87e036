import { createDatabase, type Daemon, queryOnce, startCluster } from "../test/support/postgres-cluster.ts";
import { killRemainingProcesses, type SpawnedServer, spawnProcess, whenServing } from "../test/support/process.ts";
import type { dbos } from "./contenders/dbos.ts";
import type { floor } from "./contenders/floor.ts";
import type { holdshort } from "./contenders/holdshort.ts";
import type { langgraph } from "./contenders/langgraph.ts";
import { type Remote, startContender } from "./remote.ts";

/** A database of its own, the real command serving it, and a process with the SDK. */
export interface Installation {
  databaseUrl: string;
  server: SpawnedServer;
  agents: Remote<typeof holdshort>;
  /** Waits until every session is in the search index. */
  settle(): Promise<void>;
  stop(): Promise<void>;
}

/** One Postgres with its default, durable settings, and everything that is measured on it. */
export interface Rig {
  quick: boolean;
  rounds: number;
  roundMs: number;
  ours: Installation;
  dbos: Remote<typeof dbos>;
  langgraph: Remote<typeof langgraph>;
  floor: Remote<typeof floor>;
  /** `folder` is a built checkout to serve from, in place of this one. */
  install(folder?: string): Promise<Installation>;
}

export function serve(args: string[], env: Record<string, string> = {}, cwd?: string): Promise<SpawnedServer> {
  return whenServing(
    spawnProcess(process.execPath, ["dist/cli/main.js", "serve", "--port", "0", ...args], { env, cwd }),
  );
}

async function install(postgres: Daemon, folder?: string): Promise<Installation> {
  const { url: databaseUrl } = await createDatabase(postgres.url);
  const server = await serve([], { DATABASE_URL: databaseUrl }, folder);
  const agents = await startContender<typeof holdshort>("holdshort", databaseUrl);
  return {
    databaseUrl,
    server,
    agents,
    async settle() {
      do {
        // A search makes the server index now what it would otherwise index a moment later.
        await (await fetch(`${server.url}/api/v1/sessions?q=nothing-has-this`)).text();
      } while ((await queryOnce(databaseUrl, "SELECT FROM sessions WHERE search_stale LIMIT 1")).length > 0);
    },
    async stop() {
      agents.stop();
      await server.kill();
    },
  };
}

export async function withRig<Result>(quick: boolean, use: (rig: Rig) => Promise<Result>): Promise<Result> {
  const postgres = await startCluster({ fsync: "on", synchronous_commit: "on", max_connections: "200" });
  const peer = async <Offered extends typeof dbos | typeof langgraph | typeof floor>(
    name: string,
  ): Promise<Remote<Offered>> => startContender<Offered>(name, (await createDatabase(postgres.url)).url);
  const started: { stop(): unknown }[] = [];
  const kept = async <Part extends { stop(): unknown }>(starting: Promise<Part>): Promise<Part> => {
    const part = await starting;
    started.push(part);
    return part;
  };
  try {
    return await use({
      quick,
      rounds: 5,
      roundMs: quick ? 500 : 1500,
      ours: await kept(install(postgres)),
      dbos: await kept(peer<typeof dbos>("dbos")),
      langgraph: await kept(peer<typeof langgraph>("langgraph")),
      floor: await kept(peer<typeof floor>("floor")),
      install: (folder) => kept(install(postgres, folder)),
    });
  } finally {
    await Promise.all(started.map((part) => part.stop()));
    await killRemainingProcesses();
    await postgres.stop();
  }
}
