import { Refusal } from "../../core/refusal.ts";
import { announceRemoval, remove, selectIds } from "../archive/remove.ts";
import type { Caller, Identity } from "../caller.ts";
import { insertRows, inTransaction } from "../db/tables.ts";
import type { Runtime } from "../runtime.ts";
import { auditRow } from "../store/audit-log.ts";

/** The demo is a user of the public SDK, so the command line supplies it. */
export interface Demo {
  pipelines: string[];
  /** Adds its sessions, once, and runs its worker. */
  start(): Promise<void>;
  /** Runs its worker alone. */
  resume(): Promise<void>;
  stop(): Promise<void>;
}

export interface DemoStatus {
  available: boolean;
  active: boolean;
  empty: boolean;
}

export function demoIdentity({ pipelines }: Demo): Identity {
  return { actor: "demo", id: "demo", role: "agent", pipelines, masked: false, mayReveal: false };
}

export async function demoStatus({ demo, pipelines, database }: Runtime): Promise<DemoStatus> {
  const versions = await Promise.all(demo?.pipelines.map((name) => pipelines.versions(name, 1)) ?? []);
  const active = versions.flat().length > 0;
  const anySession = await database.prisma.session.findFirst({ select: { session_id: true } });
  return { available: demo !== undefined, active, empty: anySession === null };
}

export async function startDemo(runtime: Runtime): Promise<void> {
  await demoOf(runtime).start();
}

export async function removeDemo(runtime: Runtime, caller: Caller): Promise<void> {
  const demo = demoOf(runtime);
  await demo.stop();
  const removal = await inTransaction(runtime.database.pool, async (client) => {
    const { pipelines } = demo;
    const sessions = await selectIds(
      client,
      "SELECT session_id AS id FROM sessions WHERE pipeline = ANY ($1) FOR UPDATE",
      [pipelines],
    );
    await remove(client, { sessions, reviews: [] });
    for (const rows of ["fixes WHERE pipeline", "saved_fixes WHERE pipeline", "pipeline_versions WHERE name"])
      await client.query(`DELETE FROM ${rows} = ANY ($1)`, [pipelines]);
    const records = pipelines.map((pipeline) =>
      auditRow(caller, { action: "demo.removed", what: "remove the demo", pipeline }),
    );
    await insertRows(client, "audit_events", records);
    return { sessions, reviews: [] };
  });
  runtime.pipelines.forgetCompiled();
  announceRemoval(runtime, removal);
}

function demoOf({ demo }: Runtime): Demo {
  if (!demo) throw new Refusal("not_found", "This server has no demo. Start one with `holdshort serve --demo`.");
  return demo;
}
