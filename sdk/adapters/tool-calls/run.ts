import { setTimeout as sleep } from "node:timers/promises";
import { diffJson } from "../../../core/json/diff.ts";
import { isJsonObject, type Json, type JsonObject } from "../../../core/json/json.ts";
import type { Patch } from "../../../core/json/patch.ts";
import type { RecordItem } from "../../../core/protocol/record.ts";
import type { UserContext } from "../../../core/protocol/session.ts";
import { type ClientOptions, createClient } from "../../client.ts";
import { refusal } from "../../errors.ts";
import { originOf, Writer } from "../writer.ts";
import { Context, OUTPUTS, toStored } from "./context.ts";
import { Journal, reviewKey } from "./journal.ts";
import { type Item, RunLog } from "./run-log.ts";

export interface SessionOptions {
  session_id: string;
  /** For a new session. A missing `user_id` or `originating_task` becomes `unknown`. */
  user_context?: Partial<UserContext>;
  /** For a new session: the name that filters, masks and four eyes know it by. */
  pipeline?: string;
  /** Where Holdshort is. Default: HOLDSHORT_URL and HOLDSHORT_API_KEY. */
  holdshort?: Omit<ClientOptions, "numbers">;
  /** How long a resume waits for a call that another process began before it asks people. Default 10 s. */
  inDoubtAfterMs?: number;
}

const POLL_MS = 200;

/** One process's go at a run: it replays what the journal has, and records the rest. */
export class AgentRun {
  readonly journal: Journal;
  readonly context: Context;
  readonly log: RunLog;
  /** By call. They are asked together, once the run has come to rest. */
  readonly questions = new Map<string, NonNullable<RecordItem["questions"]>[number]>();
  /** The SDKs hand a tool's error to the model, so what must end the run is kept here and thrown at its next move. */
  failure: { error: unknown; agent: string; call?: string } | undefined;
  /** The turn whose response the failure came from. */
  drops: string | undefined;
  readonly #newest: JsonObject;
  #outputs: Json | undefined;
  #shownSeq = -1;

  constructor(journal: Journal, context: Context, log: RunLog, payload = journal.payload) {
    this.journal = journal;
    this.context = context;
    this.log = log;
    this.#newest = payload;
    this.#outputs = payload[OUTPUTS];
    this.replayed(0);
  }

  /** Shows the context as it was after a replayed record, so that the same tools are offered as the first time. */
  replayed(seq: number): void {
    if (seq <= this.#shownSeq) return;
    const next = this.journal.after(seq);
    this.#shownSeq = next ? seq : Number.POSITIVE_INFINITY;
    this.context.show(next?.before ?? this.#newest);
  }

  /** Call it before anything is done for the first time. */
  goLive(): void {
    const stop = this.log.stoppedBy ?? this.failure?.error;
    if (stop) throw stop;
    this.replayed(Number.POSITIVE_INFINITY);
  }

  write(item: Item): Promise<void> {
    this.replayed(Number.POSITIVE_INFINITY);
    return this.log.write({ ...item, patch: [...this.context.takeChanges(), ...(item.patch ?? [])] });
  }

  outputPatch(agent: string, output: unknown): Patch {
    const before = this.#outputs;
    this.#outputs = { ...(isJsonObject(before) ? before : {}), [agent]: toStored(output) };
    return diffJson(before === undefined ? {} : { [OUTPUTS]: before }, { [OUTPUTS]: this.#outputs });
  }
}

function connect({ session_id, holdshort }: SessionOptions): Writer {
  if (typeof session_id !== "string" || session_id === "")
    throw new TypeError("A run needs a session_id, by which any process can resume it");
  return new Writer(createClient({ ...holdshort, numbers: "exact" }), session_id);
}

/** Starts a session, or the next run of one whose last run has finished. */
export async function startRun(
  options: SessionOptions,
  source: string,
  input: unknown,
  given: unknown,
): Promise<AgentRun> {
  const [writer, id, context] = [connect(options), options.session_id, new Context(given)];
  const journal = new Journal(await writer.entries());
  if (journal.input !== null && !journal.isFinished)
    throw refusal("session_exists", `Session ${id} has a run that is not finished. Resume it, or use another id.`);
  const payload: JsonObject = { ...journal.payload, ...context.data() };
  const log = new RunLog(writer, journal.seq);
  const record = { op: "input" as const, patch: diffJson(journal.input, toStored(input)) };
  await log.write(
    { actor: source, record, patch: diffJson(journal.payload, payload), status: "running" },
    originOf(source, options),
  );
  journal.forgetRun();
  return new AgentRun(journal, context, log, payload);
}

/** Waits until people have decided all of a session's reviews, and takes up its run. */
export async function takeUpRun(options: SessionOptions, given: unknown, signal?: AbortSignal): Promise<AgentRun> {
  const [writer, id, context] = [connect(options), options.session_id, new Context(given)];
  for (;;) {
    const { seq } = await writer.untilDecided(signal);
    const journal = new Journal(await writer.entries());
    if (journal.seq !== seq) continue;
    if (journal.input === null) throw refusal("illegal_transition", `Session ${id} holds no agent's run to resume.`);
    const log = new RunLog(writer, seq);
    if (journal.inDoubt().length === 0) return new AgentRun(journal, context, log);
    await askAboutDoubts(journal, log, options.inDoubtAfterMs ?? 10_000, signal);
  }
}

async function askAboutDoubts(journal: Journal, log: RunLog, waitMs: number, signal?: AbortSignal): Promise<void> {
  for (let waited = 0; waited < waitMs && !log.stoppedBy; waited += POLL_MS) {
    await sleep(POLL_MS, undefined, { signal });
    await log.catchUp();
  }
  for (const { call, name } of journal.inDoubt()) {
    const message = `Call ${call} began and has no result, so it may or may not have had its effect. Retry runs it again; approve goes on without.`;
    const error = { message, type: "UnknownOutcome" };
    await log.write({
      actor: name,
      record: { op: "doubt", call },
      steps: [{ agent: name, status: "failed", error, key: reviewKey("failure", call) }],
    });
  }
  throw refusal("session_waiting", "A tool call has no result, so people were asked about it. Resume the run again.");
}
