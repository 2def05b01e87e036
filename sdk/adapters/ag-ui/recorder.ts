import type { AbstractAgent, AgentSubscriber, RunAgentParameters, RunAgentResult } from "@ag-ui/client";
import type { Interrupt, ResumeEntry } from "@ag-ui/core";
import { asLabel } from "../../../core/json/describe.ts";
import type { JsonObject } from "../../../core/json/json.ts";
import type { StepError } from "../../../core/protocol/session.ts";
import type { Budget } from "../../../core/protocol/usage.ts";
import { type Client, createClient } from "../../client.ts";
import { type AdapterOptions, originOf } from "../writer.ts";
import type { Asker } from "./interrupts.ts";
import { loadInto, messagesIn, toJson, toPayload } from "./payload.ts";
import type { Prediction } from "./predictions.ts";
import { errorWithStack, RecordedRun } from "./run.ts";
import type { Answer } from "./standing.ts";
import { Thread } from "./thread.ts";
import { resumeTurn, startTurn, stillHeld, type Turn, withdrawal } from "./turns.ts";

export interface RecordOptions extends AdapterOptions {
  /** The agent's name on the timeline. Default: "agent". */
  name?: string;
  /** For a session that starts here. */
  user_context?: { user_id?: string; originating_task?: string; [field: string]: unknown };
  /** For such a session: the name that filters, masks and four eyes know it by. */
  pipeline?: string;
  /** For such a session: the most steps or tokens that it may spend before a person is asked. */
  budget?: Budget;
  /** State that changes only on approval, besides what the agent declares in a `PredictState` event. */
  predict?: Prediction[];
  /** Whether the front end's user may resolve an interrupt that no reviewer has decided. Default: none. */
  userMayApprove?: boolean | ((interrupt: Interrupt) => boolean);
  /** Whom an interrupt's review goes to. */
  routing?: Asker["routing"];
}

export interface Recording {
  /**
   * Waits until people have decided the thread's reviews, gives the agent the session's state and messages, and runs
   * it with their answers. Any process can call it. Undefined if their decisions left nothing to run.
   */
  resume(
    parameters?: Omit<RunAgentParameters, "resume"> & { signal?: AbortSignal },
  ): Promise<RunAgentResult | undefined>;
}

type OwnMethods = Pick<AbstractAgent, "runAgent" | "abortRun" | "clone">;

/** Recording an agent again, such as a clone, replaces its recorder. */
const ownMethods = new WeakMap<AbstractAgent, OwnMethods>();

/** Records every run of an agent, and of its clones, in the session that has its `threadId`. */
export function recordAgent(agent: AbstractAgent, options: RecordOptions = {}): Recording {
  const recorder = new Recorder(agent, options, createClient({ ...options, numbers: "exact" }));
  return { resume: (parameters) => recorder.resume(parameters) };
}

/** It stands around `runAgent`, because neither a subscriber nor a middleware can hold a run back and then fail it. */
class Recorder {
  readonly #agent: AbstractAgent;
  readonly #own: OwnMethods;
  readonly #options: RecordOptions;
  readonly #asker: Asker;
  readonly #client: Client<"exact">;
  #thread: Thread | undefined;
  #latest: Promise<unknown> | undefined;
  #aborts = 0;

  constructor(agent: AbstractAgent, options: RecordOptions, client: Client<"exact">) {
    this.#agent = agent;
    this.#options = options;
    const { name = "agent", userMayApprove: may = false, routing } = options;
    this.#asker = { name: asLabel(name), routing, userMayApprove: typeof may === "function" ? may : () => may };
    this.#client = client;
    const { runAgent, abortRun, clone } = ownMethods.get(agent) ?? agent;
    this.#own = { runAgent, abortRun, clone };
    ownMethods.set(agent, this.#own);
    agent.runAgent = (parameters, subscriber) => this.#runAgent(parameters, subscriber);
    agent.abortRun = () => this.#abortRun();
    agent.clone = () => new Recorder(clone.call(agent), options, client).#agent;
  }

  #threadNow(): Thread {
    const id = this.#agent.threadId;
    if (this.#thread?.id !== id) this.#thread = new Thread(this.#client, id, this.#options);
    return this.#thread;
  }

  /** Records the turn that `plan` gives for the session as it then stands. */
  #take<Planned extends Turn | undefined>(thread: Thread, plan: () => Planned): Promise<Planned> {
    const { user_context = {}, pipeline, budget } = this.#options;
    const origin = originOf(
      "ag-ui",
      { user_context: toJson(user_context) as object, pipeline, budget },
      this.#asker.name,
    );
    return thread.inTurn(async () => {
      await thread.sendUnsent();
      await thread.load();
      if (thread.isOverBudget && plan()?.answers) throw await thread.stopAtBudget(this.#asker.name);
      let turn!: Planned;
      await thread.write(() => {
        turn = plan();
        return turn?.changes ?? [];
      }, origin);
      return turn;
    });
  }

  #runAgent(parameters: RunAgentParameters = {}, subscriber?: AgentSubscriber): Promise<RunAgentResult> {
    const [agent, thread, aborts] = [this.#agent, this.#threadNow(), this.#aborts];
    const { resume, runId: given } = parameters;
    const runId = given || crypto.randomUUID();
    // The client is done with the last run before its end is recorded.
    const closing = agent.isRunning ? undefined : this.#latest;
    agent.isRunning = true;
    const run = async (): Promise<RunAgentResult> => {
      await closing;
      const { answers, held = [] } = await this.#take(thread, () => {
        const local = toPayload(agent);
        const hasNewMessage = saysMore(local, thread.agreed ?? {});
        return startTurn(thread, { run_id: runId, ...this.#asker, local, resume, hasNewMessage });
      });
      if (!answers) throw stillHeld(thread, held);
      return this.#run(thread, { ...parameters, runId }, answers, aborts, subscriber);
    };
    const running = run().catch((error) => {
      agent.isRunning = false;
      throw error;
    });
    this.#latest = running.catch(() => undefined);
    return running;
  }

  async resume({ signal, ...parameters }: Parameters<Recording["resume"]>[0] = {}): ReturnType<Recording["resume"]> {
    const thread = this.#threadNow();
    const runId = parameters.runId || crypto.randomUUID();
    await thread.inTurn(() => thread.sendUnsent());
    await thread.untilDecided(signal);
    for (;;) {
      const aborts = this.#aborts;
      const turn = await this.#take(thread, () => resumeTurn(thread, { run_id: runId, ...this.#asker }));
      if (turn?.answers) return this.#run(thread, { ...parameters, runId }, turn.answers, aborts);
      if (turn) {
        this.#hand(thread);
        // It has paused again, as a run can.
        return turn.held && { result: undefined, newMessages: [] };
      }
      await thread.untilAfter(thread.seq, signal);
    }
  }

  #hand(thread: Thread): void {
    loadInto(this.#agent, thread.wanted);
    thread.agreed = thread.wanted;
    this.#agent.pendingInterrupts = [];
  }

  async #run(
    thread: Thread,
    parameters: RunAgentParameters & { runId: string },
    answers: Answer[],
    aborts: number,
    subscriber?: AgentSubscriber,
  ): Promise<RunAgentResult> {
    const agent = this.#agent;
    this.#hand(thread);
    const abort = (): void => this.#own.abortRun.call(agent);
    const settings = { id: parameters.runId, ...this.#asker, predict: this.#options.predict ?? [], answers, abort };
    const run = new RecordedRun(thread, settings, agent);
    const listener = run.subscriberFor(agent);
    // First, so that no other subscriber hears of an interrupt before its review is open, or keeps it from us.
    agent.subscribers = [listener, ...agent.subscribers];
    const rest = thread.atWork();
    let failure: StepError = { message: "The stream ended before RUN_FINISHED" };
    try {
      const resume = entriesOf(answers, parameters.resume);
      const running = this.#own.runAgent.call(agent, { ...parameters, resume }, subscriber);
      if (this.#aborts > aborts) abort();
      return await running;
    } catch (error) {
      failure = errorWithStack(error);
      throw error;
    } finally {
      agent.subscribers = agent.subscribers.filter((one) => one !== listener);
      await run.close(agent, this.#aborts > aborts ? undefined : failure).finally(rest);
    }
  }

  #abortRun(): void {
    this.#aborts++;
    const isPaused = !this.#agent.isRunning;
    this.#own.abortRun.call(this.#agent);
    if (!isPaused) return;
    const thread = this.#threadNow();
    // Nobody waits for this. If it fails, the reviews stay open, as the session then says.
    this.#take(thread, () => ({ changes: withdrawal(thread, this.#asker.name) })).catch(() => undefined);
  }
}

function saysMore(local: JsonObject, agreed: JsonObject): boolean {
  const known = new Set(messagesIn(agreed).map(({ id }) => id));
  return messagesIn(local).some(({ id, role }) => role === "user" && !known.has(id));
}

/** The answers, and whatever else the front end has cancelled. */
function entriesOf(answers: Answer[], given: ResumeEntry[] | undefined): ResumeEntry[] | undefined {
  if (answers.length === 0) return given;
  const others = given?.filter(({ interruptId }) => !answers.some(({ interrupt }) => interrupt.id === interruptId));
  return [...answers.map(({ entry }) => entry), ...(others ?? [])];
}
