import { diffJson } from "../../../core/json/diff.ts";
import type { Json, JsonObject } from "../../../core/json/json.ts";
import { measure } from "../../../core/json/measure.ts";
import type { Patch } from "../../../core/json/patch.ts";
import type { Session, UserContext } from "../../../core/protocol/session.ts";
import type { Budget } from "../../../core/protocol/usage.ts";
import { createClient } from "../../client.ts";
import { hasCode, refusal } from "../../errors.ts";
import { toStored } from "../../values/stored.ts";
import { type AdapterOptions, originOf, unlessMissing, Writer } from "../writer.ts";
import { AgentRun } from "./agent-run.ts";
import type { RoutingOption } from "./calls.ts";
import { Context } from "./context.ts";
import { patchAfter } from "./input.ts";
import { Journal } from "./journal.ts";
import { Reading } from "./reading.ts";
import { doubtAbout, failedRun, type Item, recordOn, toRecordItem, withdrawnDoubt } from "./records.ts";
import { CANNOT, RunLog, withdrawn } from "./run-log.ts";

export interface SessionOptions extends RoutingOption {
  session_id: string;
  /** For a new session. A missing `user_id` or `originating_task` becomes `unknown`. */
  user_context?: Partial<UserContext>;
  /** For a new session: the name that filters, masks and four eyes know it by. */
  pipeline?: string;
  /** For a new session: the most steps or tokens that it may spend before a person is asked. */
  budget?: Budget;
  /** Where Holdshort is. Default: HOLDSHORT_URL and HOLDSHORT_API_KEY. */
  holdshort?: AdapterOptions;
  /** How long a resume waits for a call that another process began before it asks people. Default 10 s. */
  inDoubtAfterMs?: number;
}

export function connect({ session_id, holdshort = {} }: SessionOptions): Writer {
  if (typeof session_id !== "string" || session_id === "")
    throw new TypeError("A run needs a session_id, by which any process can resume it");
  return new Writer(createClient({ ...holdshort, numbers: "exact" }), session_id, holdshort);
}

interface StartOptions {
  /** How many items the framework's own memory holds. */
  history?: number;
  /** The framework made the context, since the program gave none. */
  isContextMade?: boolean;
  /** The input, where the last run may have done something that the program has not heard of. */
  inLightOf?(journal: Journal): unknown;
}

/** What a new run starts from. */
interface Start {
  journal: Journal;
  payload: JsonObject;
  input: Json;
  /** From the last run's input to this one's. */
  patch: Patch;
}

/** Where the last run has finished and nothing came after it, its last entry says enough, however long the chat is. */
async function readStart(writer: Writer, given: Json, { inLightOf }: StartOptions): Promise<Start> {
  const session = await writer.session().catch(unlessMissing);
  if (session?.status === "completed") {
    const [last, ...later] = await writer.entries(session.seq);
    const record = last && later.length === 0 ? recordOn(last) : undefined;
    const patch = record?.op === "finished" && record.input && patchAfter(record.input, given);
    writer.seq = session.seq;
    const journal = Object.assign(new Journal([]), { base: (record?.op === "finished" && record.base) || 0 });
    if (patch) return { journal, payload: session.payload, input: given, patch };
  }
  const reading = new Reading(writer);
  const journal = session ? await reading.freshJournal() : reading.journal();
  const input = inLightOf ? toStored(inLightOf(journal)) : given;
  return { journal, payload: journal.payload, input, patch: diffJson(journal.input, input) };
}

const LEAST_ENTRIES_TO_A_BASE = 32;
/** About what an entry weighs, so the entries since a base come to no more than the input that the next one repeats. */
const ENTRY_BYTES = 512;

/** A call that counts as done is known only by earlier entries. */
function isBaseDue({ journal, input, patch }: Start, seq: number): boolean {
  const entries = seq - journal.base;
  if (entries < LEAST_ENTRIES_TO_A_BASE || journal.kept.areLeft) return false;
  const { bytes } = measure(input);
  return bytes <= Math.max(measure(patch).bytes, entries * ENTRY_BYTES);
}

/** Starts a session, or its next run. A run that has not finished is withdrawn, with all that it was asking. */
export async function startRun(
  options: SessionOptions,
  source: string,
  given: unknown,
  contextGiven: unknown,
  more: StartOptions,
): Promise<AgentRun> {
  const [writer, context, input] = [connect(options), new Context(contextGiven), toStored(given)];
  const goesOn = more.isContextMade ?? contextGiven === undefined;
  let start = await readStart(writer, input, more);
  let payload: JsonObject = {};
  let base: string | undefined;
  let sent = 0;
  const items = (mayBeBase: boolean): Item[] => {
    const { journal } = start;
    base = mayBeBase && isBaseDue(start, writer.seq) ? "input" : undefined;
    const patch: Patch = base ? [{ op: "replace", path: "", value: start.input }] : start.patch;
    payload = context.over(start.payload, goesOn ? undefined : journal.edited);
    const closes = [...journal.open.values()].flatMap(({ key = "" }) =>
      key === "" || key.startsWith("withdrawn") ? [] : key,
    );
    const next = { patch: diffJson(start.payload, payload), closes, cannot: CANNOT, restarts: true as const };
    const record = { op: "input" as const, patch, history: more.history };
    sent = writer.seq + 1;
    return [{ actor: source, record, base, status: "running", ...next }, ...journal.inDoubt().map(withdrawnDoubt)];
  };
  const catchUp = async (): Promise<void> => {
    start = await readStart(writer, input, more);
  };
  const append = (mayBeBase: boolean): Promise<unknown> =>
    writer.append(
      () => items(mayBeBase).map(toRecordItem),
      catchUp,
      () => originOf(source, options),
    );
  await append(true).catch((error) => {
    // A base only saves reading, so it must not cost the run its start.
    if (!base || !hasCode(error, "request_too_large", "too_deep")) throw error;
    return append(false);
  });
  if (base) start.journal.base = sent;
  start.journal.startRun(start.input);
  return new AgentRun(writer, start.journal, context, options, payload);
}

/** For a session that a person has reopened at its run's end. */
const NOTHING_LEFT: Item = { actor: "resume", record: { op: "finished", scope: "", root: true }, status: "completed" };

/** Waits until people have decided all of a session's reviews, and takes up its run. */
export async function takeUpRun(
  options: SessionOptions,
  given: unknown,
  signal?: AbortSignal,
  reading = new Reading(connect(options)),
): Promise<AgentRun> {
  const [{ writer }, id, context] = [reading, options.session_id, new Context(given)];
  await reading.catchUp();
  for (;;) {
    const session = await writer.untilDecided(signal);
    const isNew = reading.seq < 0;
    const added = session.seq <= reading.seq ? [] : await reading.catchUp();
    // The program that sent it is running it.
    if (!isNew && added.some((entry) => recordOn(entry)?.op === "input")) throw withdrawn(id);
    if (reading.seq !== session.seq) continue;
    const journal = reading.journal();
    if (journal.input === null) throw refusal("illegal_transition", `Session ${id} holds no agent's run to resume.`);
    if (journal.inDoubt().length > 0) await askAboutDoubts(writer, journal, session, options, signal);
    if (journal.isFinished && session.status !== "completed") await new RunLog(writer).write(NOTHING_LEFT);
    try {
      context.takeUp(journal.payload);
    } catch (error) {
      if (!journal.isFinished) await new RunLog(writer).write(failedRun("context", error));
      throw error;
    }
    return new AgentRun(writer, journal, context, options);
  }
}

async function askAboutDoubts(
  writer: Writer,
  journal: Journal,
  { seq, stalled }: Session,
  { inDoubtAfterMs = 10_000 }: SessionOptions,
  signal?: AbortSignal,
): Promise<never> {
  if (!stalled && inDoubtAfterMs > 0) {
    const patience = AbortSignal.timeout(inDoubtAfterMs);
    await writer.untilAfter(seq, AbortSignal.any(signal ? [signal, patience] : [patience])).catch((error) => {
      if (!patience.aborted) throw error;
    });
  }
  // If the call has ended meanwhile, the log refuses these.
  const log = new RunLog(writer);
  for (const begun of journal.inDoubt()) {
    const message = `Call ${begun.call} began and has no result, so it may or may not have had its effect. Retry runs it again; approve goes on without.`;
    await log.write(doubtAbout(begun, message));
  }
  throw refusal("session_waiting", "A tool call has no result, so people were asked about it. Resume the run again.");
}
