import { label, type Page, type PageQuery } from "../../core/protocol/common.ts";
import type { PipelineDefinition } from "../../core/protocol/pipeline.ts";
import type {
  PipelineSummary,
  Unserved,
  VersionSummary,
  VersionTraffic,
  WorkerSummary,
} from "../../core/protocol/pipeline-overview.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Within } from "../caller.ts";
import { byTime, decodeCursor, pageSize, readPage } from "../db/paging.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";
import {
  type HeldRow,
  type LatestVersionRow,
  type StandingRow,
  selectHeld,
  selectLatestVersions,
  selectRunnable,
  selectStepTallies,
  selectUnfinished,
} from "./overview-sql.ts";

type Counts = Pick<PipelineSummary, "running" | "waiting" | "capped">;

export async function listPipelines(runtime: Runtime, query: Within<PageQuery>): Promise<Page<PipelineSummary>> {
  const { pool } = runtime.database;
  const size = pageSize(query);
  const rows = await selectLatestVersions(pool, decodeCursor(query, label()) ?? "", size + 1, query.within);
  const workersByPipeline = await runtime.workers.byPipeline(rows.map(({ name }) => name));
  const [unfinished, runnable] = await Promise.all([
    selectUnfinished(pool),
    selectRunnable(pool, [...workersByPipeline.keys()]),
  ]);
  const toSummary = async ({
    name,
    version,
    definition,
    created_at,
    versions,
  }: LatestVersionRow): Promise<PipelineSummary> => {
    const { description = null } =
      definition === null
        ? ((await runtime.pipelines.contract(name, version))?.definition ?? {})
        : parseStored<PipelineDefinition>(definition);
    const workers = workersByPipeline.get(name) ?? [];
    const own = ({ pipeline }: StandingRow): boolean => pipeline === name;
    return {
      name,
      description,
      latest_version: version,
      registered_at: created_at.toISOString(),
      versions,
      ...countsOf(unfinished, own),
      live_workers: new Set(workers.filter(({ live }) => live).map((worker) => worker.name)).size,
      unserved: findUnserved(runnable.filter(own), workers),
    };
  };
  return readPage(rows, size, toSummary, ({ name }) => name);
}

/** Newest first. */
export async function listVersions(runtime: Runtime, name: string, query: PageQuery): Promise<Page<VersionSummary>> {
  const list = byTime(query, "created_at", "version", "desc");
  const rows = await runtime.database.prisma.pipelineVersion.findMany({
    where: { name, AND: list.after },
    select: { version: true, created_at: true },
    ...list.window,
  });
  if (rows.length === 0 && !query.cursor) throw new Refusal("not_found", `There is no pipeline ${name}.`);
  const unfinished = await selectUnfinished(runtime.database.pool);
  return list.page(rows, ({ version, created_at }) => ({
    name,
    version,
    created_at: created_at.toISOString(),
    ...countsOf(unfinished, (row) => row.pipeline === name && row.version === version),
  }));
}

/** Null where every session has a pipeline. */
export async function countWithoutPipeline({ database }: Runtime): Promise<Counts | null> {
  const any = await database.prisma.session.findFirst({
    where: { pipeline: null },
    select: { session_id: true },
    // The index's own order, so that finding none is not a scan.
    orderBy: [{ pipeline: "desc" }, { created_at: "desc" }],
  });
  return any && countsOf(await selectUnfinished(database.pool), ({ pipeline }) => pipeline === null);
}

export async function getTraffic(runtime: Runtime, name: string, version: string): Promise<VersionTraffic> {
  const contract = await runtime.pipelines.contract(name, version);
  if (!contract) throw new Refusal("not_found", `There is no version ${version} of a pipeline ${name}.`);
  const { pool } = runtime.database;
  const [{ rows, capped }, held, { sampled, byAgent }] = await Promise.all([
    selectUnfinished(pool),
    selectHeld(pool, name, version),
    selectStepTallies(pool, name, version),
  ]);
  const own = rows.filter((row) => row.pipeline === name && row.version === version);
  // A session waits where its review is, which for a result that is held is before the stage that is due.
  const waitsAt = ({ agents, next, ready }: HeldRow): string[] =>
    agents.some((agent) => contract.stages.has(agent)) ? agents : next.filter((stage) => !ready.includes(stage));
  const stages = [...contract.stages.keys()].map((stage) => ({
    stage,
    due: total(own.filter(({ ready }) => ready.includes(stage))),
    waiting: total(held.filter((row) => waitsAt(row).includes(stage))),
    ...(byAgent.get(stage) ?? { steps: 0, failed: 0 }),
  }));
  return { stages, sampled, capped };
}

export async function getWorkers(
  runtime: Runtime,
  name: string,
): Promise<{ workers: WorkerSummary[]; unserved: Unserved[] }> {
  const workers = (await runtime.workers.byPipeline([name])).get(name);
  if (!workers) return { workers: [], unserved: [] };
  return { workers, unserved: findUnserved(await selectRunnable(runtime.database.pool, [name]), workers) };
}

function findUnserved(runnable: StandingRow[], workers: WorkerSummary[]): Unserved[] {
  const offers = ({ stages }: WorkerSummary, stage: string): boolean => stages?.includes(stage) ?? true;
  const byVersion = new Map<string, Unserved>();
  for (const { version, ready, sessions } of runnable) {
    const serving = workers.filter((worker) => worker.live && servesVersion(worker, version));
    // Beside live workers, a stage that none has ever offered is taken to report its own steps.
    const stages = ready.filter(
      (stage) =>
        !serving.some((worker) => offers(worker, stage)) &&
        (serving.length === 0 || workers.some((worker) => offers(worker, stage))),
    );
    if (stages.length === 0) continue;
    const known = byVersion.get(version) ?? { stages: [], sessions: 0 };
    byVersion.set(version, {
      version,
      stages: [...new Set([...known.stages, ...stages])].sort(),
      sessions: known.sessions + sessions,
    });
  }
  return [...byVersion.values()];
}

function servesVersion({ versions }: WorkerSummary, version: string): boolean {
  return versions.some((one) => (one.endsWith("*") ? version.startsWith(one.slice(0, -1)) : one === version));
}

function countsOf(
  { rows, capped }: { rows: StandingRow[]; capped: boolean },
  wanted: (row: StandingRow) => boolean,
): Counts {
  const count = (status: StandingRow["status"]): number =>
    total(rows.filter((row) => row.status === status && wanted(row)));
  return { running: count("running"), waiting: count("waiting"), capped };
}

function total(rows: { sessions: number }[]): number {
  return rows.reduce((sum, { sessions }) => sum + sessions, 0);
}
