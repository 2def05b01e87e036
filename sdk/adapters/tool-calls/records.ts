import type { Json, JsonObject } from "../../../core/json/json.ts";
import type { Patch } from "../../../core/json/patch.ts";
import type { Entry } from "../../../core/protocol/entry.ts";
import type { RecordItem } from "../../../core/protocol/record.ts";
import type { Action } from "../../../core/protocol/session.ts";
import { errorOf, messageOf } from "../../errors.ts";
import { sha256 } from "../../platform/bytes.ts";
import type { Outline } from "./input.ts";

export interface Outcome {
  output?: Json;
  error?: string;
  /** Why the output is not here, though there was one. */
  unstored?: string;
  /** The output is a person's word, and not the tool's. */
  told?: true;
}

/** What is kept on entries, as `record.agent_run`. Stored runs hold these, so fields may only be added. */
export type RunRecord =
  // As a difference from the run before it, since a chat sends its whole transcript each time.
  // `history` is how many items the framework's own memory held before it.
  | { op: "input"; patch: Patch; history?: number }
  // The program answered for its user, and went on from this turn with messages of its own.
  | { op: "continued"; patch: Patch; turn: number }
  | { op: "approved"; call: string }
  | { op: "declined"; call: string; reason?: string }
  | { op: "response"; turn: string; response: JsonObject; calls: string[] }
  | { op: "begin"; call: string; name: string; host?: string; actions?: Action[] }
  // With `kept`, nothing ran: it is the result on that entry, which a person counted as done when they reverted it.
  | ({ op: "result"; call: string; kept?: number } & Outcome)
  // The call ended without a result, in a way that is known: it threw, or its sub-agent paused or failed.
  | { op: "left"; call: string }
  // The call that began on that entry ended after a new message, a revert or another process had taken the run over.
  | ({ op: "late"; call: string; begun: number; ran: boolean } & Outcome)
  // The tool would not take the arguments that a person gave it, so the call is asked about again.
  | { op: "refused"; call: string }
  | { op: "doubt"; call: string }
  | { op: "finished"; scope: string; root: boolean; input?: Outline; base?: number }
  | { op: "paused" }
  | { op: "stopped" }
  | { op: "failed"; drops?: string };

export type RecordOf<Op> = Extract<RunRecord, { op: Op }>;
export type Item = Omit<RecordItem, "record"> & { record: RunRecord };
export type Step = NonNullable<Item["steps"]>[number];

export function recordOn(entry: Entry): RunRecord | undefined {
  return entry.record?.agent_run as RunRecord | undefined;
}

export function toRecordItem({ record, patch, ...item }: Item): RecordItem {
  return { ...item, patch: patch?.length ? patch : undefined, record: { agent_run: record as unknown as Json } };
}

/** A review's key is short, and a call's id need not be. */
export function reviewKey(about: "approval" | "failure", call: string): string {
  return `${about} ${sha256(call, "base64url")}`;
}

/** By the entry that began the call, since the next run may use its id again. */
export function withdrawnKey(begun: number): string {
  return `withdrawn ${begun}`;
}

export function passedStep(agent: string, effects?: Step["effects"]): Step {
  return { agent, status: "passed", effects };
}

export function failedStep(agent: string, error: unknown, key?: string, actions?: Action[]): Step {
  return { agent, status: "failed", error: errorOf(error), key, actions };
}

/** A run cannot go on without its model's answer, so it can only be tried again. */
export function failedRun(actor: string, error: unknown, drops?: string, advice?: string): Item {
  const step = failedStep(actor, error, "run", ["retry"]);
  if (advice) step.error = { ...errorOf(error), message: `${messageOf(error)}. ${advice}` };
  return { actor, record: { op: "failed", drops }, steps: [step] };
}

/** Asks people about a call whose outcome this run does not have. */
export function doubtAbout({ call, name, actions }: Omit<RecordOf<"begin">, "op">, message: string): Item {
  const [error, key] = [{ message, type: "UnknownOutcome" }, reviewKey("failure", call)];
  return {
    actor: name,
    record: { op: "doubt", call },
    steps: [{ agent: name, status: "failed", error, key, actions }],
  };
}

/** It is a question, since a decision on a failure would stop the run that has taken this call's place. */
export function withdrawnDoubt({ call, name, seq }: RecordOf<"begin"> & { seq: number }): Item {
  const title = `A new message came while ${name} was running. Have you checked whether it had its effect?`;
  const question = { title, agent: name, data: { tool: name, call_id: call }, key: withdrawnKey(seq) };
  return { actor: name, record: { op: "doubt", call }, questions: [{ ...question, actions: ["approve"] }] };
}
