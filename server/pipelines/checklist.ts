import { HistoryReader, type Turn, tryTurn } from "../../core/checklist/history.ts";
import { Judge } from "../../core/checklist/judge.ts";
import { count, Tally } from "../../core/checklist/tally.ts";
import { SessionTrial } from "../../core/checklist/trial.ts";
import { type Contract, compileContract } from "../../core/contracts/contract.ts";
import { receiverOf } from "../../core/handoffs/unattached.ts";
import { MEGABYTE, PAGE_BYTES } from "../../core/limits.ts";
import {
  type Checklist,
  type ChecklistRequest,
  DEFAULT_SAMPLE,
  type Trial,
  type TrialQuery,
} from "../../core/protocol/checklist.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import type { PipelineDefinition } from "../../core/protocol/pipeline.ts";
import type { ReviewOpening } from "../../core/protocol/reviews/review.ts";
import { Refusal } from "../../core/refusal.ts";
import { evolve } from "../../core/session/evolve.ts";
import { Replay } from "../../core/session/replay.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { Caller } from "../caller.ts";
import { giveWay } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { historiesOf } from "../store/histories.ts";
import { parseStored } from "../store/history.ts";
import { parseEntry } from "../store/parsed-entries.ts";
import { contractOf } from "../store/state.ts";

const MOST_BYTES = 32 * MEGABYTE;
const MOST_ENTRIES = 20_000;
/** So that a very long session neither fills memory nor crowds out the others. */
const MOST_OF_ONE = { bytes: PAGE_BYTES, entries: 2000 };
const MOST_UNATTACHED = 200;

interface Sampled {
  session_id: string;
  seq: number;
  pipeline_version: string;
  created_at: Date;
}

export async function getChecklist(runtime: Runtime, request: ChecklistRequest): Promise<Checklist> {
  const { pipeline, version, limit = DEFAULT_SAMPLE } = request;
  const judge = new Judge();
  const contract = pipeline === null ? undefined : await findContract(runtime, pipeline, version);
  if (contract) judge.pipeline(contract);

  const sample = await recentSessions(runtime, pipeline, version, limit);
  const ids = await runtime.database.prisma.externalId.findMany({
    where: { session_id: { in: sample.map(({ session_id }) => session_id) } },
  });
  for await (const { turns, head, whole } of histories(runtime, sample)) {
    const reader = new HistoryReader(judge);
    for await (const turn of turns) reader.add(turn, (await contractOf(runtime, turn.after)) ?? undefined);
    const systems = new Set(ids.filter((id) => id.session_id === head.session_id).map((id) => id.system));
    reader.finish(head, (await contractOf(runtime, head)) ?? undefined, systems);
    if (!whole) {
      const message = `Only the first ${head.seq + 1} entries of a long session were read`;
      judge.points.steps_logged.doubt(message, { session_id: head.session_id });
    }
  }
  await judgeUnattached(runtime, judge, contract, sample.length === limit ? sample.at(-1)?.created_at : undefined);
  return judge.conclude();
}

/** Replays recent sessions through a definition that is not registered. It writes nothing. */
export async function tryPipeline(
  runtime: Runtime,
  caller: Caller,
  name: string,
  definition: PipelineDefinition,
  query: TrialQuery,
): Promise<Trial> {
  const contract = compileContract(name, "", definition);
  const from =
    query.from ?? definition.migrate?.from ?? (await recentSessions(runtime, name, undefined, 1))[0]?.pipeline_version;
  const sample = await recentSessions(runtime, name, from, query.limit ?? DEFAULT_SAMPLE);
  const tally = new Tally();
  const totals = { sessions: 0, misfits: 0 };
  for await (const { turns, head, whole } of histories(runtime, sample)) {
    const { session_id } = head;
    // Whether a secret fits a schema tells something of it, and enough tries would spell it out.
    if (
      caller.masked &&
      !caller.mayReveal &&
      (await runtime.vaults.of([session_id])).get(session_id)?.known.values.size
    ) {
      tally.doubt("A session with masked values can be tried only with the permission to reveal", { session_id });
      continue;
    }
    const recorded = await contractOf(runtime, head);
    const trial = new SessionTrial({
      contract,
      migrates: definition.migrate?.from === head.pipeline_version,
      had: (stage) => recorded?.stages.has(stage) ?? false,
      tally,
      limits: runtime.settings.limits,
    });
    for await (const turn of turns) if (whole || turn.entry.seq < head.seq) tryTurn(trial, turn, head);
    totals.sessions += 1;
    if (!trial.fits) totals.misfits += 1;
  }
  const tried = `${count(totals.sessions, "recent session")} of version ${from}`;
  const none = `There is no session of ${name}${from === undefined ? "" : ` on version ${from}`} to try it on.`;
  const result = tally.conclude(`It fits ${tried}.`, none);
  if (totals.misfits > 0) result.summary = `It does not fit ${totals.misfits} of ${tried}.`;
  return { ...result, ...totals };
}

async function findContract({ pipelines }: Runtime, name: string, wanted: string | undefined): Promise<Contract> {
  const contract = await (wanted === undefined ? pipelines.newest(name) : pipelines.contract(name, wanted));
  if (contract) return contract;
  throw new Refusal(
    "not_found",
    `There is no ${wanted === undefined ? "" : `version ${wanted} of a `}pipeline ${name}.`,
  );
}

function recentSessions(
  { database }: Runtime,
  pipeline: string | null,
  pipeline_version: string | undefined,
  take: number,
): Promise<Sampled[]> {
  return database.prisma.session.findMany({
    where: { pipeline, pipeline_version },
    orderBy: [{ created_at: "desc" }, { session_id: "desc" }],
    select: { session_id: true, seq: true, pipeline_version: true, created_at: true },
    take,
  });
}

/** The newest sessions, until enough was read. */
async function* histories(
  { database }: Runtime,
  sample: Sampled[],
): AsyncGenerator<{ turns: AsyncIterable<Turn>; head: SessionState; whole: boolean }> {
  let bytes = 0;
  let entries = 0;
  const isFull = (): boolean => bytes > MOST_BYTES || entries > MOST_ENTRIES;
  const beginnings = sample.map(({ session_id, seq }) => ({ session_id, seq: Math.min(seq, MOST_OF_ONE.entries - 1) }));
  const stored = historiesOf(database.pool, beginnings);
  for (const { session_id, seq } of sample) {
    const read: Entry[] = [];
    const replay = new Replay();
    const enough = bytes + MOST_OF_ONE.bytes;
    for await (const { body } of stored.of(session_id)) {
      const entry = await parseEntry(body);
      read.push(entry);
      replay.add(entry);
      bytes += body.length;
      if (bytes >= enough) break;
    }
    entries += read.length;
    const head = replay.keep();
    if (head) yield { turns: turnsOf(read), head, whole: head.seq === seq };
    if (isFull()) return;
  }
}

/** One at a time, since each checkpoint has its own copy of every list that grew. */
async function* turnsOf(entries: Entry[]): AsyncGenerator<Turn> {
  let before: SessionState | null = null;
  for (const entry of entries) {
    await giveWay();
    const after: SessionState = evolve(before, entry);
    yield { entry, before, after };
    before = after;
  }
}

/** An object without anchors names no pipeline, so it counts for each that has the stage it was sent to. */
async function judgeUnattached(
  { database }: Runtime,
  judge: Judge,
  contract: Contract | undefined,
  since: Date | undefined,
): Promise<void> {
  const reviews = await database.prisma.review.findMany({
    where: {
      session_id: null,
      kind: "broken_handoff",
      OR: [{ status: "open" }, { created_at: { gte: since ?? new Date(0) } }],
    },
    orderBy: { created_at: "desc" },
    select: { review_id: true, pipeline: true, evidence: true },
    take: MOST_UNATTACHED,
  });
  for (const { review_id, pipeline, evidence } of reviews) {
    const opening = parseStored<ReviewOpening>(evidence);
    const { errors = [] } = opening;
    const to = receiverOf(opening) ?? undefined;
    const belongs = pipeline === null ? !contract || contract.stages.has(to ?? "") : pipeline === contract?.name;
    const lacked = errors.map(({ path }) => path);
    if (!belongs) continue;
    judge.handoff({ to }, lacked, { review_id });
    for (const { path, message } of errors.filter((error) => /^\/(?:step_log|agent_metadata)/.test(error.path))) {
      judge.points.steps_logged.fail(`In a handoff, ${path} ${message}`, { review_id });
    }
  }
}
