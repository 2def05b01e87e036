import type { Json } from "../../core/json/json.ts";
import { asWord } from "../../core/json/spelling.ts";
import type { StepStatus } from "../../core/protocol/session.ts";

const STATUS_WORDS: [StepStatus, string[]][] = [
  ["passed", ["passed", "pass", "ok", "success", "succeeded", "completed", "done"]],
  ["failed", ["failed", "fail", "failure", "error", "errored"]],
  ["skipped", ["skipped", "skip"]],
];

/** A step's status, in any case or by another usual word. */
export function asStepStatus(value: Json | undefined): StepStatus | undefined {
  return STATUS_WORDS.find(([, words]) => words.includes(asWord(value)))?.[0];
}
