import type { CallOptions, Client } from "../client.ts";
import type { MigrationResult } from "../wire.ts";

export interface MigrateOptions extends Omit<CallOptions, "idempotencyKey"> {
  /** Reports what would happen and changes no session. The version is registered all the same. */
  dryRun?: boolean;
  note?: string;
}

/** `unchanged` is for a session that was on this version already. */
export type Migrated = Omit<MigrationResult, "outcome"> & { outcome: MigrationResult["outcome"] | "unchanged" };

interface Target {
  name: string;
  version: string;
  client: Client;
  register(options?: CallOptions): Promise<unknown>;
}

export async function migrateOne(target: Target, session_id: string, options: MigrateOptions): Promise<Migrated> {
  const { pipeline, pipeline_version } = await target.client.sessions.get(session_id, options);
  if (pipeline !== target.name) {
    throw new TypeError(`Session ${session_id} belongs to ${pipeline ?? "no pipeline"}, not to ${target.name}`);
  }
  const [result] = await send(target, { session_ids: [session_id] }, options);
  return result ?? { session_id, from: pipeline_version, outcome: "unchanged", diff: [], errors: [], review_id: null };
}

export async function migrateAll(
  target: Target,
  which: { all: true; from?: string },
  options: MigrateOptions,
): Promise<MigrationResult[]> {
  // Anything else, such as a session object, must not be taken for every session.
  if (which?.all !== true) throw new TypeError("`migrate` takes a session's id, or { all: true }");
  return send(target, { from: which.from }, options);
}

async function send(
  target: Target,
  which: { from?: string; session_ids?: string[] },
  { dryRun, note, ...call }: MigrateOptions,
): Promise<MigrationResult[]> {
  await target.register(call);
  return target.client.pipelines.migrate(target.name, { ...which, to: target.version, dry_run: dryRun, note }, call);
}
