import type { Interrupt, RunFinishedEvent } from "@ag-ui/core";
import { shorten } from "../../../core/json/describe.ts";
import { diffJson } from "../../../core/json/diff.ts";
import type { JsonObject } from "../../../core/json/json.ts";
import { parseJson, parseOrNothing, stringifyJson } from "../../../core/json/text.ts";
import type { RecordItem } from "../../../core/protocol/record.ts";
import type { StepError, StepStatus } from "../../../core/protocol/session.ts";
import { hasCode } from "../../errors.ts";
import { type AgentState, toPayload } from "./payload.ts";
import type { Predictions } from "./predictions.ts";
import type { Facts, RunRecord, Thread } from "./thread.ts";

type Question = NonNullable<RecordItem["questions"]>[number];

/** Any text as a name that a step can have. */
export function toName(text: string): string {
  return (
    text
      .slice(0, 200)
      .toWellFormed()
      .replace(/\p{Cc}/gu, " ")
      .trim() || "agent"
  );
}

/** Records one run, from after its start. */
export class RecordedRun {
  readonly predictions: Predictions;
  readonly #thread: Thread;
  readonly #name: string;
  readonly #id: string;
  #openSteps: string[] = [];
  hasEnded = false;

  constructor(thread: Thread, name: string, id: string, predictions: Predictions) {
    this.#thread = thread;
    this.#name = name;
    this.#id = id;
    this.predictions = predictions;
  }

  startStep(stepName: string): void {
    this.#openSteps.push(stepName);
  }

  async finishStep(stepName: string, now: AgentState): Promise<void> {
    this.#openSteps = this.#openSteps.filter((open) => open !== stepName);
    await this.#write({ steps: [{ agent: toName(stepName), status: "passed" }] }, {}, toPayload(now));
  }

  async finish({ outcome, result, usage }: RunFinishedEvent, now: AgentState, awaitsTools: boolean): Promise<void> {
    if (outcome?.type === "cancelled") return this.stop("skipped", now);
    this.hasEnded = true;
    const interrupts = outcome?.type === "interrupt" ? outcome.interrupts : [];
    const questions = interrupts.map((interrupt, index) => this.#question(interrupt, index, now));
    const facts: Facts = { actor: this.#name, steps: [{ agent: this.#name, status: "passed" }], questions };
    const details = { interrupts: interrupts.map(({ id }) => id), result, usage };
    const status = questions.length > 0 || awaitsTools ? undefined : "completed";

    // First, so that nobody who follows the session sees it complete before the review opens.
    let refusal: unknown;
    await this.predictions.propose(this.#thread.payload).catch((error) => {
      refusal = error;
    });
    await this.#write({ ...facts, status: refusal ? undefined : status }, details, toPayload(now)).catch((error) => {
      // A person flagged the session meanwhile. The run's work is kept, and their decision says how it goes on.
      if (!hasCode(error, "session_waiting")) throw error;
      return this.#write(facts, details, toPayload(now));
    });
    if (refusal) throw refusal;
  }

  /** What the run had made since its last step stays on the entry and out of the payload, so a retry starts clean. */
  async stop(status: Exclude<StepStatus, "passed">, now: AgentState, error?: StepError): Promise<void> {
    if (this.hasEnded) return;
    this.hasEnded = true;
    const agent = toName(this.#openSteps.at(-1) ?? this.#name);
    const key = status === "failed" ? `failure ${this.#thread.seq}` : undefined;
    const unapplied = diffJson(this.#thread.agreed ?? {}, toPayload(now)).filter(
      ({ path }) => !this.predictions.keys.includes(path.split("/")[1] ?? ""),
    );
    await this.#write({ steps: [{ agent, status, error, key }] }, { unapplied });
    await this.predictions.drop();
  }

  #write(facts: Partial<Facts>, details: Partial<RunRecord>, local?: JsonObject): Promise<void> {
    const record = { run_id: this.#id, predicted: this.predictions.keys, ...details };
    return this.#thread.write({ actor: this.#name, ...facts }, record, local);
  }

  #question(interrupt: Interrupt, index: number, { messages }: AgentState): Question {
    const { reason, message, toolCallId, responseSchema, metadata, expiresAt } = interrupt;
    const calls = messages.flatMap((one) => (one.role === "assistant" ? (one.toolCalls ?? []) : []));
    const called = calls.findLast(({ id }) => id === toolCallId)?.function;
    // As fields, so that the card shows each argument by its name.
    const tool_call = called && { ...called, arguments: parseOrNothing(called.arguments) ?? called.arguments };
    return {
      agent: this.#name,
      key: `interrupt ${this.#thread.seq} ${index}`,
      title: shorten(message?.trim() || reason.trim() || "May it go on?", 1900),
      data: parseJson(stringifyJson({ tool_call, reason, metadata, expires_at: expiresAt })),
      response_schema: responseSchema,
    };
  }
}
