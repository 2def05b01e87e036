import { correctionsBetween } from "../../core/cases/corrections.ts";
import { REASONS, type Reason } from "../../core/cases/reasons.ts";
import { recordedStep } from "../../core/cases/recorded-step.ts";
import type { Json } from "../../core/json/json.ts";
import { measureAhead } from "../../core/json/large/fits.ts";
import { measure } from "../../core/json/measure.ts";
import { MEGABYTE } from "../../core/limits.ts";
import type { Answer } from "../../core/protocol/entry.ts";
import { CASE_FORMAT, type Case, type LeftOut, type RecordedStep } from "../../core/protocol/reviews/case.ts";
import { Refusal } from "../../core/refusal.ts";
import { renewedEffects } from "../../core/session/effects.ts";
import type { SessionState } from "../../core/session/state.ts";
import { sha256 } from "../ids.ts";
import { paced } from "../pacing.ts";
import type { QueueRow } from "../reviews/queue-sql.ts";
import { readReviewRow } from "../reviews/reads.ts";
import type { Runtime } from "../runtime.ts";
import { eachEntry, readEntry } from "../store/parsed-entries.ts";
import { readCheckpoint, readHead } from "../store/state.ts";
import { type Decided, readDecided } from "./decided.ts";
import { expectationsOf } from "./expectations.ts";
import { leadUpOf, stopsOf } from "./lead-up.ts";
import { Lineage, type Turn } from "./lineage.ts";
import { LOOK_AHEAD, sequelOf } from "./sequel.ts";

const MOST_STEPS = 20;
/** Below what the command reads as one record. */
const LARGEST_CASE = 100 * MEGABYTE;

export async function getCase(runtime: Runtime, reviewId: string): Promise<Case> {
  const made = await caseOf(runtime, await readReviewRow(runtime, reviewId));
  if (made.type === "case") return made;
  throw new Refusal("nothing_to_test", `This review makes no test. ${made.reason}`, { review_id: reviewId });
}

export async function caseOf(runtime: Runtime, row: QueueRow): Promise<Case | LeftOut> {
  const { review_id, session_id, cause } = row;
  const leftOut = (reason: Reason): LeftOut => ({ type: "left_out", review_id, session_id, reason });
  if (row.status === "open") return leftOut(REASONS.open);
  if (session_id === null) return leftOut(REASONS.noSession);
  const decided = await readDecided(runtime, row);
  if (!decided) return leftOut(REASONS.closed);
  const unfit = whyUnfit(decided);
  if (unfit) return leftOut(unfit);

  const lineage = await Lineage.of(runtime, decided);
  const [leadUp, sequel] = [await leadUpOf(lineage, decided), await sequelOf(runtime, decided)];
  const { expect, notTested } = await expectationsOf({ decided, lineage, leadUp, sequel });
  if (expect.length === 0) return leftOut(notTested[0]?.reason ?? (await whyUncorrected(decided)));
  const nameOf = ({ depth, seq }: Turn): string => `${depth} ${seq}`;
  const turns = new Map(expect.flat().flatMap((way) => way.turns.map((turn) => [nameOf(turn), turn])));
  if (turns.size > MOST_STEPS) return leftOut(REASONS.tooMany);
  const record = (turn: Turn): Promise<RecordedStep> => stepAt(runtime, lineage, turn);
  const steps: RecordedStep[] = [];
  for (const turn of turns.values()) {
    steps.push(await record(turn));
    if (await isTooLarge(steps)) return leftOut(REASONS.tooLarge);
  }

  const withLeadUp = expect.flat().filter(({ after_lead_up }) => after_lead_up);
  const [reviewed] = withLeadUp.flatMap(({ turns }) => turns);
  const stops = withLeadUp.length > 0 ? await stopsOf(leadUp, record, reviewed && (await record(reviewed))) : [];
  const hasLeadUp = stops.length > 0 && !(await isTooLarge([steps, stops]));
  const places = [...turns.keys()];
  const { action, actor, note = null, timestamp } = decided.decision;
  const { pipeline, pipeline_version } = decided.last;
  return {
    type: "case",
    format: CASE_FORMAT,
    ...{ review_id, session_id, pipeline, pipeline_version, cause, title: decided.review.title },
    decision: { action, actor, note, timestamp },
    expect: expect.map((ways) => ({
      any_of: ways
        .filter(({ after_lead_up }) => hasLeadUp || !after_lead_up)
        .map(({ turns, ...way }) => ({ steps: turns.map((turn) => places.indexOf(nameOf(turn))), ...way })),
    })),
    not_tested: notTested,
    steps,
    lead_up: hasLeadUp ? stops : [],
  };
}

async function isTooLarge(parts: object): Promise<boolean> {
  await paced(measureAhead(parts as Json));
  return measure(parts as Json).bytes > LARGEST_CASE;
}

function whyUnfit({ review, decision, last }: Decided): Reason | undefined {
  if (last.hasRecords) return REASONS.framework;
  if (decision.action === "reject") return REASONS.rejected;
  if (review.subject === "migration") return REASONS.migration;
  return review.subject === "proposal" ? REASONS.draft : undefined;
}

async function whyUncorrected({ review: { call }, verdict }: Decided): Promise<Reason> {
  const edits =
    call && verdict?.kind === "run" ? await paced(correctionsBetween(call.arguments, verdict.arguments)) : [];
  return edits.length > 0 ? REASONS.call : REASONS.uncorrected;
}

async function stepAt(runtime: Runtime, lineage: Lineage, turn: Turn): Promise<RecordedStep> {
  const [before, entry] = [await lineage.stateBefore(turn), await lineage.entryAt(turn)];
  const { state: head } = await readHead(runtime, before.session_id);
  const step = recordedStep(before, head, turn.agent, sha256);
  const hasFailed = entry.kind === "step" && entry.status === "failed";
  const later = hasFailed ? await laterAnswers(runtime, head, turn) : [];
  return {
    ...step,
    stage: turn.stage,
    payload: lineage.migrated(step.payload, turn),
    effects: [...step.effects, ...renewedEffects(before, head, turn.agent)],
    answers: [...step.answers, ...later.filter(({ key }) => !step.answers.some((given) => given.key === key))],
    artifacts: await artifactsOf(runtime, head, step),
    error: hasFailed ? entry.error?.message : undefined,
  };
}

/** Mended code gets further than the step that failed, to questions that only its later tries asked. */
async function laterAnswers(runtime: Runtime, { session_id, seq: last }: SessionState, turn: Turn): Promise<Answer[]> {
  let answered: number | undefined;
  const to = Math.min(last, turn.seq + LOOK_AHEAD);
  for await (const entry of eachEntry(runtime.database.pool, session_id, turn.seq + 1, to)) {
    if (entry.to !== undefined || entry.ends) break;
    if (entry.kind === "decision" && entry.answered?.agent === turn.agent) answered = entry.seq;
  }
  if (answered === undefined) return [];
  const { position } = await readCheckpoint(runtime, session_id, answered);
  return position.answers.filter(({ agent }) => agent === turn.agent);
}

async function artifactsOf(
  { database }: Runtime,
  { session_id, artifacts: marks }: SessionState,
  { effect_key }: RecordedStep,
): Promise<RecordedStep["artifacts"]> {
  if (!marks) return [];
  const rows = await database.prisma.delegation.findMany({
    where: { session_id, key: { startsWith: `${effect_key}:` } },
    select: { delegation_id: true, key: true },
    orderBy: { created_at: "asc" },
  });
  const artifacts: RecordedStep["artifacts"] = [];
  for (const { delegation_id, key } of rows) {
    const mark = marks[delegation_id];
    const entry = mark?.merged ? await readEntry(database.pool, session_id, mark.seq) : undefined;
    if (entry?.kind === "step" && key !== null) artifacts.push({ key, artifact: entry.artifact ?? null });
  }
  return artifacts;
}
