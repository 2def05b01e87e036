import type { MigrationDefinition, PipelineVersion } from "../../core/protocol/pipeline.ts";
import { Refusal } from "../../core/refusal.ts";
import type { MigrationChain } from "../../core/session/repairs/renaming.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";

export async function getPipelineVersion(
  { pipelines }: Runtime,
  name: string,
  version: string,
): Promise<PipelineVersion> {
  const found = await pipelines.find(name, version);
  if (!found) throw new Refusal("not_found", `There is no version ${version} of a pipeline ${name}.`);
  return found;
}

/** Follows `migrate.from` back from the target. A newer version that declares no migration takes sessions as they are. */
export async function readMigrationChain(
  runtime: Runtime,
  { pipeline, pipeline_version: from }: SessionState,
  to: string,
): Promise<MigrationChain> {
  if (pipeline === null)
    throw new Refusal("no_migration", "This session has no pipeline, so it has no version to move to.");
  const target = await runtime.pipelines.contract(pipeline, to);
  if (!target) {
    const errors = [{ path: "/to", message: `names no version of ${pipeline}` }];
    throw new Refusal("unknown_pipeline", `${pipeline} has no version ${to}. Register it first.`, { errors });
  }
  const steps: MigrationDefinition[] = [];
  let version = to;
  while (version !== from) {
    const step = (await runtime.pipelines.contract(pipeline, version))?.definition.migrate;
    if (!step || steps.some((later) => later.from === step.from)) break;
    steps.unshift(step);
    version = step.from;
  }
  if (version === from) return { target, steps };

  const [own, oldest] = await Promise.all([from, version].map((one) => runtime.pipelines.find(pipeline, one)));
  if (own && oldest && !oldest.migrate && oldest.created_at > own.created_at) return { target, steps };
  const detail = `No chain of migrations leads from version ${from} to ${to}. Register a version whose migrate.from is ${from}, or revert to undo a migration.`;
  throw new Refusal("no_migration", detail);
}
