import type { AgentSubscriber } from "@ag-ui/client";
import type { RunFinishedEvent } from "@ag-ui/core";
import { asLabel } from "../../../core/json/describe.ts";
import { diffJson } from "../../../core/json/diff.ts";
import { jsonEqual } from "../../../core/json/equal.ts";
import type { JsonObject } from "../../../core/json/json.ts";
import type { Tokens } from "../../../core/messages/tokens.ts";
import { tokensIn } from "../../../core/messages/tokens.ts";
import type { StepError } from "../../../core/protocol/session.ts";
import { errorOf, hasCode, messageOf, wentUnanswered } from "../../errors.ts";
import { msSince } from "../../platform/time.ts";
import { doubtAbout } from "./answers.ts";
import { callWithId } from "./calls.ts";
import { type Asker, questionOf } from "./interrupts.ts";
import { type AgentState, toJson, toPayload } from "./payload.ts";
import { type Prediction, Predictions } from "./predictions.ts";
import type { Answer, RunRecord } from "./standing.ts";
import type { Change, Thread } from "./thread.ts";

export interface RunSettings extends Asker {
  id: string;
  predict: Prediction[];
  /** What the agent is told about the interrupts before this run. */
  answers: Answer[];
  /** Stops the agent. */
  abort(): void;
}

export function deniedBy(answers: Answer[]): string[] {
  return answers.flatMap(({ isYes, interrupt }) => (isYes ? [] : (interrupt.toolCallId ?? [])));
}

/** The step of a run that failed, or that was stopped where there is no `error`. */
export function cutShort(agent: string, answers: Answer[], error?: StepError): Omit<Change["facts"], "actor"> {
  const doubt = answers.some(({ isYes }) => isYes) ? doubtAbout(answers) : undefined;
  if (!error && !doubt) return { steps: [{ agent, status: "skipped" }], status: "completed" };
  const message = [error?.message ?? "The run was stopped", doubt].filter(Boolean).join("\n");
  return { steps: [{ agent, status: "failed", error: { ...error, message }, key: `failure ${crypto.randomUUID()}` }] };
}

export function errorWithStack(thrown: unknown): StepError {
  return { ...errorOf(thrown), ...(thrown instanceof Error && { stack: thrown.stack }) };
}

const countResults = ({ messages }: AgentState): number => messages.filter(({ role }) => role === "tool").length;

/** Records one run, from after its start. Only its end waits for Holdshort, so that the stream is not slowed. */
export class RecordedRun {
  readonly #thread: Thread;
  readonly #settings: RunSettings;
  readonly #predictions: Predictions;
  readonly #atStart: JsonObject;
  #lastStep: JsonObject | undefined;
  #answers: Answer[];
  #results: number;
  #openSteps: { name: string; began: number }[] = [];
  #began = performance.now();
  /** Whether a step or a call has begun since the last one was recorded. */
  #hasGoneOn = false;
  #held: Promise<unknown> | undefined;
  #ending: Promise<void> | undefined;

  constructor(thread: Thread, settings: RunSettings, now: AgentState) {
    this.#thread = thread;
    this.#settings = settings;
    this.#atStart = toPayload(now);
    this.#answers = settings.answers;
    this.#results = countResults(now);
    this.#predictions = new Predictions(thread, settings.name, settings.predict, this.#atStart);
  }

  /** Hears this run and no other, such as a `connectAgent` or a clone's. */
  subscriberFor(own: object): AgentSubscriber {
    const predictions = this.#predictions;
    const subscriber: AgentSubscriber = {
      onRunStartedEvent: () => {
        // One stream may hold several runs.
        if (this.#ending) this.#note({ status: "running" });
        this.#began = performance.now();
        this.#ending = undefined;
      },
      onStepStartedEvent: ({ event }) => {
        this.#openSteps.push({ name: event.stepName, began: performance.now() });
        this.#goOn();
      },
      onToolCallStartEvent: () => this.#goOn(),
      onStepFinishedEvent: ({ event: { stepName }, ...now }) => {
        const began = this.#openSteps.findLast(({ name }) => name === stepName)?.began;
        this.#openSteps = this.#openSteps.filter(({ name }) => name !== stepName);
        this.#note(
          { steps: [{ agent: asLabel(stepName), status: "passed" }], duration_ms: began && msSince(began) },
          now,
        );
      },
      onMessagesChanged: (now) => {
        const known = this.#results;
        this.#results = countResults(now);
        if (this.#results > known && !this.#ending) this.#note({}, now);
      },
      onCustomEvent: ({ event }) => void (event.name === "PredictState" && predictions.declare(event.value)),
      onToolCallArgsEvent: ({ toolCallName, toolCallBuffer, event }) =>
        predictions.onArguments(toolCallName, toolCallBuffer + event.delta),
      onToolCallEndEvent: ({ toolCallName, toolCallArgs }) => predictions.onCall(toolCallName, toolCallArgs),
      onStateChanged: ({ state }) => predictions.onState(state),
      onRunFinishedEvent: (now) => {
        if (now.outcome === "cancelled") return this.#end(() => this.#stop(now, undefined, tokensIn(now.event.usage)));
        predictions.onState(now.state);
        return this.#end(() =>
          this.#finish(now.event, now, now.outcome === "success" && now.pendingToolCallIds.length > 0),
        );
      },
      onRunFailed: ({ error, ...now }) =>
        this.#end(() => this.#stop(now, error.name === "AbortError" ? undefined : errorWithStack(error))),
      onRunErrorEvent: ({ event: { message, code, usage }, ...now }) =>
        this.#end(() => this.#stop(now, code === "abort" ? undefined : { message, type: code }, tokensIn(usage))),
    };
    type Heard = { agent: object; input?: { runId: string } };
    const listeners = Object.entries(subscriber) as [string, (heard: Heard) => unknown][];
    const isOwn = ({ agent, input }: Heard): boolean => agent === own && input?.runId === this.#settings.id;
    return Object.fromEntries(
      listeners.map(([name, listen]) => [name, (heard: Heard) => (isOwn(heard) ? listen(heard) : undefined)]),
    );
  }

  /** Once the client is done with the run. It throws if the run's end could not be recorded. */
  async close(now: AgentState, error: StepError | undefined): Promise<void> {
    await this.#end(() => this.#stop(now, error));
    await this.#ending;
    if (this.#held) throw await this.#held;
  }

  #goOn(): void {
    this.#hasGoneOn = true;
    this.#keepToBudget();
  }

  /** The stream is not held up, so it may be the answer to a write that shows the run to have gone too far. */
  #keepToBudget(): void {
    const thread = this.#thread;
    if (!thread.isOverBudget || !this.#hasGoneOn || this.#ending || this.#held) return;
    this.#held = thread.inTurn(() => thread.stopAtBudget(this.#settings.name)).catch((error) => error);
    this.#settings.abort();
  }

  /** The client would only log what a subscriber throws, so `close` throws it. */
  #end(record: () => Promise<void>): Promise<void> {
    this.#ending ??= record().catch(async (error) => {
      if (!wentUnanswered(error) && !hasCode(error, "session_ended")) {
        const failure = { message: `The run could not be recorded: ${messageOf(error)}` };
        await this.#send(cutShort(this.#settings.name, this.#answers, failure), { unapplied: [] });
      }
      throw error;
    });
    return this.#ending.catch(() => undefined);
  }

  async #finish({ outcome, result, usage }: RunFinishedEvent, now: AgentState, awaitsTools: boolean): Promise<void> {
    const { name } = this.#settings;
    const local = toPayload(now);
    const asked = outcome?.type === "interrupt" ? outcome.interrupts : [];
    const questions = asked.map((interrupt) => questionOf(interrupt, local, this.#settings));
    const status = asked.length > 0 || awaitsTools ? undefined : "completed";
    // First, so that nobody who follows the session sees it complete before the review opens.
    await this.#predictions.propose(this.#thread.payload);
    const details = { interrupts: asked.map(({ id }) => id), asked, answers: undefined, result, usage };
    const facts: Partial<Change["facts"]> = { steps: [{ agent: name, status: "passed" }], questions, status };
    const spent = { usage: tokensIn(usage), duration_ms: msSince(this.#began) };
    await this.#send({ ...facts, ...spent }, { ...details, awaits_tools: awaitsTools || undefined }, local);
  }

  /** What the run had made since its last step stays on the entry and out of the payload, so a retry starts clean. */
  async #stop(now: AgentState, error?: StepError, usage?: Tokens): Promise<void> {
    const unapplied = diffJson(this.#lastStep ?? this.#atStart, toPayload(now)).filter(
      ({ path }) => !this.#predictions.keys.includes(path.split("/")[1] ?? ""),
    );
    await this.#predictions.drop();
    const { name, began } = this.#openSteps.at(-1) ?? { name: this.#settings.name, began: this.#began };
    const facts = cutShort(asLabel(name), this.#answers, this.#held ? undefined : error);
    await this.#send({ ...facts, usage, duration_ms: msSince(began) }, { unapplied });
  }

  /** If this is not recorded, the run's end makes up for it or fails. */
  #note(facts: Partial<Change["facts"]>, now?: AgentState): void {
    const local = now && toPayload(now);
    this.#lastStep = local ?? this.#lastStep;
    this.#hasGoneOn = this.#openSteps.length > 0;
    this.#send(facts, {}, local).then(
      () => this.#keepToBudget(),
      (error) => {
        if (hasCode(error, "session_ended")) this.#settings.abort();
      },
    );
  }

  #send(facts: Partial<Change["facts"]>, details: Partial<RunRecord>, local?: JsonObject): Promise<void> {
    const { id, name, answers } = this.#settings;
    const resultIn = (payload: JsonObject, { interrupt }: Answer) =>
      toJson(callWithId(payload, interrupt.toolCallId)?.result);
    if (local)
      this.#answers = this.#answers.filter((one) => jsonEqual(resultIn(local, one), resultIn(this.#atStart, one)));
    const record = { run_id: id, predicted: this.#predictions.keys, answers: this.#answers, ...details };
    return this.#thread.send({ facts: { actor: name, ...facts }, record, local, denied: deniedBy(answers) });
  }
}
