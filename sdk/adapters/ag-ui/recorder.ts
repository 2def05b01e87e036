import type { AbstractAgent, AgentSubscriber, RunAgentParameters, RunAgentResult } from "@ag-ui/client";
import type { ResumeEntry, RunAgentInput } from "@ag-ui/core";
import { toPlain } from "../../../core/json/plain.ts";
import type { EntryOf } from "../../../core/protocol/entry.ts";
import { Connection } from "../../client/connection.ts";
import type { ClientOptions } from "../../client/types.ts";
import { type Client, createClient } from "../../client.ts";
import { messageOf } from "../../errors.ts";
import { originOf } from "../writer.ts";
import { type AgentState, fromPayload, toJson, toPayload } from "./payload.ts";
import { type Prediction, Predictions } from "./predictions.ts";
import { RecordedRun, toName } from "./run.ts";
import { type Latest, Thread } from "./thread.ts";

export interface RecordOptions extends Omit<ClientOptions, "numbers"> {
  /** The agent's name on the timeline. Default: "agent". */
  name?: string;
  /** For a session that starts here. */
  user_context?: { user_id?: string; originating_task?: string; [field: string]: unknown };
  /** For such a session: the name that filters, masks and four eyes know it by. */
  pipeline?: string;
  /** State that changes only on approval, besides what the agent declares in a `PredictState` event. */
  predict?: Prediction[];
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

/** Records every run of an agent in the session that has its `threadId`. */
export function recordAgent(agent: AbstractAgent, options: RecordOptions = {}): Recording {
  const recorder = new Recorder(agent, options);
  return { resume: (parameters) => recorder.resume(parameters) };
}

class Recorder {
  readonly #agent: AbstractAgent;
  readonly #options: RecordOptions;
  readonly #name: string;
  readonly #connection: Connection;
  readonly #client: Client<"exact">;
  readonly #runs = new WeakMap<RunAgentInput, RecordedRun>();
  #thread: Thread | undefined;
  #refusal: unknown;
  /** The client does not wait for what a subscriber does after a run. */
  #finalizing: Promise<void> | undefined;

  constructor(agent: AbstractAgent, options: RecordOptions) {
    this.#agent = agent;
    this.#options = options;
    this.#name = toName(options.name ?? "agent");
    this.#connection = new Connection({ ...options, numbers: "exact" });
    this.#client = createClient({ ...options, numbers: "exact" });
    agent.subscribe(this.#subscriber());
    // The client only logs what a subscriber throws, so it takes a middleware to keep the agent from running.
    agent.use((input, next) => {
      if (this.#refusal) throw this.#refusal;
      return next.run(input);
    });
  }

  async resume({ signal, ...parameters }: Parameters<Recording["resume"]>[0] = {}): ReturnType<Recording["resume"]> {
    const thread = this.#threadOf(this.#agent.threadId);
    await this.#finalizing;
    await thread.untilDecided(signal);
    await thread.load();
    const { state, messages } = fromPayload(thread.payload);
    this.#agent.setState(state);
    this.#agent.setMessages(messages);
    this.#agent.pendingInterrupts = [];
    thread.agreed = thread.payload;

    const latest = await thread.latest();
    const decisions = latest?.later.filter((entry) => entry.kind === "decision") ?? [];
    const failure = latest?.entry.opens?.find(({ subject }) => subject === "failed_step");
    const isRetried = decisions.at(-1)?.action === "retry";
    if (latest && failure && decisions.length > 0 && !isRetried && thread.status === "running") {
      const { run_id, predicted } = latest.record;
      await thread.write({ actor: this.#name, status: "completed" }, { run_id, predicted });
      return undefined;
    }
    if (thread.status === "completed" && !isRetried) return undefined;
    const resume = latest ? answersTo(latest, decisions) : [];
    return this.#agent.runAgent({ ...parameters, resume: resume.length > 0 ? resume : undefined });
  }

  #threadOf(id: string): Thread {
    if (this.#thread?.id !== id) this.#thread = new Thread(this.#client, id);
    return this.#thread;
  }

  /** Gives the state to run on: the agent's own, with what people changed since its last run. */
  async #start(input: RunAgentInput, now: AgentState): Promise<ReturnType<typeof fromPayload>> {
    const { predict = [], user_context = {}, pipeline } = this.#options;
    const thread = this.#threadOf(input.threadId);
    await this.#finalizing;
    await thread.load();
    const latest = await thread.latest();
    if (latest) await thread.recall(latest.entry.seq);
    // The agent may still hold what it predicted last time, approved or not.
    const predicted = latest?.record.predicted ?? [];
    const local = thread.merge(toPayload(now), predicted);
    thread.agreed = thread.payload;

    const closes = latest?.entry.opens?.flatMap(({ key }) => key ?? []);
    const origin = originOf("ag-ui", { user_context: toJson(user_context) as object, pipeline }, this.#name);
    const record = { run_id: input.runId, predicted, resume: input.resume };
    await thread.write({ actor: this.#name, status: "running", closes }, record, local, origin);
    const predictions = new Predictions(this.#connection, thread.id, this.#name, predict, local);
    this.#runs.set(input, new RecordedRun(thread, this.#name, input.runId, predictions));
    return fromPayload(local);
  }

  #subscriber(): AgentSubscriber {
    const runs = this.#runs;
    return {
      onRunInitialized: ({ input, ...now }) => {
        this.#refusal = undefined;
        return this.#start(input, now).catch((error) => {
          this.#refusal = error;
        });
      },
      onStepStartedEvent: ({ input, event }) => runs.get(input)?.startStep(event.stepName),
      onStepFinishedEvent: ({ input, event, ...now }) => runs.get(input)?.finishStep(event.stepName, now),
      onCustomEvent: ({ input, event }) => {
        if (event.name === "PredictState") runs.get(input)?.predictions.declare(event.value);
      },
      onToolCallArgsEvent: ({ input, toolCallName, toolCallBuffer, event }) =>
        runs.get(input)?.predictions.onArguments(toolCallName, toolCallBuffer + event.delta),
      onToolCallEndEvent: ({ input, toolCallName, toolCallArgs }) =>
        runs.get(input)?.predictions.onCall(toolCallName, toolCallArgs),
      onStateChanged: ({ input, state }) => input && runs.get(input)?.predictions.onState(state),
      onRunFinishedEvent: (finished) => {
        const run = runs.get(finished.input);
        run?.predictions.onState(finished.state);
        const awaitsTools = finished.outcome === "success" && finished.pendingToolCallIds.length > 0;
        return run?.finish(finished.event, finished, awaitsTools);
      },
      onRunErrorEvent: ({ input, event: { message, code }, ...now }) =>
        runs.get(input)?.stop(code === "abort" ? "skipped" : "failed", now, { message, type: code }),
      onRunFailed: ({ input, error, ...now }) => {
        const failure = { message: messageOf(error), type: error.name, stack: error.stack };
        return runs.get(input)?.stop(error.name === "AbortError" ? "skipped" : "failed", now, failure);
      },
      onRunFinalized: ({ input, ...now }) => {
        const stopping = runs.get(input)?.stop("failed", now, { message: "The stream ended before RUN_FINISHED" });
        this.#finalizing = stopping?.catch(() => undefined);
        return stopping;
      },
    };
  }
}

function answersTo({ entry, record }: Latest, decisions: EntryOf<"decision">[]): ResumeEntry[] {
  return (record.interrupts ?? []).map((interruptId, index) => {
    const decision = decisions.findLast(({ review_id }) => review_id === entry.opens?.[index]?.review_id);
    if (decision?.action !== "approve") return { interruptId, status: "cancelled" };
    return { interruptId, status: "resolved", payload: toPlain(decision.answer ?? null) ?? undefined };
  });
}
