import { type Contract, compileContract, declaresStages } from "../../core/contracts/contract.ts";
import { loosenings } from "../../core/contracts/loosening.ts";
import { canonicalJson } from "../../core/json/equal.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { UNVERSIONED } from "../../core/protocol/constants.ts";
import type { PipelineDefinition, PipelineVersion, PipelineWarning } from "../../core/protocol/pipeline.ts";
import { Refusal } from "../../core/refusal.ts";
import { type Caller, isAdmin } from "../caller.ts";
import type { Prisma, PipelineVersion as VersionRow } from "../db/generated/client.ts";
import { noteRuleChange } from "../masking/rule-changes.ts";
import { selectSensitivePaths } from "../masking/sql.ts";
import { finishSweep } from "../masking/sweep.ts";
import type { Runtime } from "../runtime.ts";
import { audit } from "../store/audit-log.ts";
import { parseStored } from "../store/history.ts";
import { definitionOf } from "../store/pipelines.ts";
import type { Created } from "../store/write.ts";
import { getPipelineVersion } from "./reads.ts";

const MOST_WARNINGS = 20;

export async function registerPipeline(
  runtime: Runtime,
  caller: Caller,
  name: string,
  version: string,
  definition: PipelineDefinition,
): Promise<Created<PipelineVersion>> {
  // Every worker registers again whenever it has found no work.
  const known = await runtime.pipelines.find(name, version);
  const isKnown = known && canonicalJson(definitionOf(known)) === canonicalJson(definition);
  if (!isKnown) compileContract(name, version, definition);
  const created =
    !known &&
    (await runtime.database.prisma.$transaction((tables) => insertVersion(tables, caller, name, version, definition)));
  if (definition.sensitive) await finishSweep(runtime, name);
  const stored = known ?? (await getPipelineVersion(runtime, name, version));
  if (!isKnown && canonicalJson(definitionOf(stored)) !== canonicalJson(definition)) {
    const detail = `Version ${version} of ${name} is registered with another definition, and a version never changes. Register this one as a new version.`;
    throw new Refusal("version_exists", detail);
  }
  return { value: stored, created };
}

/** A name that is new is registered without stages, under a version that its owner's own will not clash with. */
export async function newestOrNew(
  { database, pipelines }: Runtime,
  caller: Caller,
  name: string,
): Promise<Contract | undefined> {
  const known = await pipelines.newest(name);
  if (known) return known;
  await database.prisma.$transaction(async (tables) => {
    if (!(await lockNewest(tables, name))) await insertVersion(tables, caller, name, UNVERSIONED, { stages: [] });
  });
  return pipelines.newest(name);
}

/** For a session that another program drives. */
export async function contractWithoutStages(
  runtime: Runtime,
  caller: Caller,
  name: string | undefined,
): Promise<Contract | null> {
  if (name === undefined) return null;
  const contract = await newestOrNew(runtime, caller, name);
  if (contract && !declaresStages(contract)) return contract;
  const errors = [{ path: "/pipeline", message: "must name a pipeline without stages" }];
  const detail = `${name} has stages, which this session would not follow. Name a pipeline without stages, or a new one.`;
  throw new Refusal("invalid_request", detail, { errors });
}

/** One at a time and in order, whatever the replicas' clocks say, so that each is compared with the one that it follows. */
async function lockNewest(tables: Prisma.TransactionClient, name: string): Promise<VersionRow | null> {
  await tables.$executeRaw`SELECT pg_advisory_xact_lock('pipeline_versions'::regclass::oid::int, hashtext(${name}))`;
  return tables.pipelineVersion.findFirst({ where: { name }, orderBy: [{ created_at: "desc" }, { version: "desc" }] });
}

/** False if that version was there already. */
async function insertVersion(
  tables: Prisma.TransactionClient,
  caller: Caller,
  name: string,
  version: string,
  definition: PipelineDefinition,
): Promise<boolean> {
  const newest = await lockNewest(tables, name);
  const created_at = new Date(Math.max(Date.now(), (newest?.created_at.getTime() ?? 0) + 1));
  const marked = definition.sensitive && (await selectSensitivePaths(tables, name)).get(name);
  const data = { name, version, definition: stringifyJson(definition), created_at };
  if ((await tables.pipelineVersion.createMany({ data, skipDuplicates: true })).count === 0) return false;
  await audit(tables, caller, { action: "pipeline.registered", what: `register version ${version}`, pipeline: name });
  if (definition.sensitive?.some((path) => !marked?.includes(path))) await noteRuleChange(tables, name);
  if (!newest) return true;

  const before = parseStored<PipelineDefinition>(newest.definition);
  if (before.four_eyes && !definition.four_eyes && !isAdmin(caller)) {
    const detail = `Version ${newest.version} of ${name} has four_eyes, and only an admin may lift that. Keep it, or have an admin register this version.`;
    throw new Refusal("forbidden", detail, { errors: [{ path: "/four_eyes", message: "must be true" }] });
  }
  const changes = loosenings(before, definition);
  if (changes.length > 0) {
    await tables.pipelineWarning.create({ data: { name, version, changes, actor: caller.actor, created_at } });
    const what = `in version ${version}, ${changes.join("; ")}`;
    await audit(tables, caller, { action: "pipeline.loosened", what, pipeline: name });
  }
  return true;
}

/** The oldest come first, so that later ones cannot push one out of sight. */
export async function listWarnings({ database }: Runtime): Promise<PipelineWarning[]> {
  const rows = await database.prisma.pipelineWarning.findMany({ orderBy: { created_at: "asc" }, take: MOST_WARNINGS });
  return rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() }));
}

export function acknowledgeWarning(
  { database }: Runtime,
  caller: Caller,
  name: string,
  version: string,
): Promise<void> {
  return database.prisma.$transaction(async (tables) => {
    if ((await tables.pipelineWarning.deleteMany({ where: { name, version } })).count === 0) return;
    const what = `acknowledge that version ${version} holds less`;
    await audit(tables, caller, { action: "pipeline.acknowledged", what, pipeline: name });
  });
}
