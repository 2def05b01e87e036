import type { FieldError } from "../protocol/common.ts";
import { ANCHORS } from "../protocol/handoff.ts";
import type { ReviewOpening } from "../protocol/review.ts";
import { listErrors, Refusal } from "../refusal.ts";
import { refuseIfEnded } from "../session/guards.ts";
import { keysChanged, outputPatch, patchPayload } from "../session/payload.ts";
import type { PendingWrite } from "../session/pending.ts";
import { dueStages } from "../session/state.ts";
import { decideStep } from "../session/step.ts";
import { isJsonObject, type JsonObject } from "../state/json.ts";
import { parsePointer } from "../state/pointer.ts";
import { filterKeys, leadsTo, outputToCheck, stageToEnter, withoutEchoes } from "./output.ts";
import type { Handoff } from "./read.ts";
import { restoredPaths } from "./restored.ts";
import { type Start, startAt } from "./start.ts";

/** The review that keeps an object which no session can take. */
export function unattachedOpening(
  review_id: string,
  handoff: Handoff,
  to: string | null,
  errors: FieldError[],
): ReviewOpening {
  const missing = errors.filter(({ path }) => ANCHORS.includes(path)).map(({ path }) => parsePointer(path).at(-1));
  const unusable = errors.filter(({ path }) => path !== "" && !ANCHORS.includes(path));
  const faults = [
    errors.some(({ path }) => path === "") && "is not an object",
    missing.length > 0 && `lacks ${listNames(missing)}`,
    unusable.length > 0 &&
      `has no usable ${listNames(unusable.slice(0, 3).map(({ path }) => parsePointer(path).join(".")))}`,
  ];
  const title = `A handoff${to === null ? "" : ` to ${to}`} ${faults.filter(Boolean).join(", and ")}`;
  const agent = handoff.steps.at(-1)?.agent ?? null;
  return { review_id, kind: "broken_handoff", subject: "session", title, agent, errors, data: { to } };
}

function listNames(names: (string | undefined)[]): string {
  const quoted = names.map((name) => `\`${name}\``);
  return [quoted.slice(0, -1).join(", "), quoted.at(-1)].filter(Boolean).join(" and ");
}

/** Whether the review keeps an object that came without a session, though it may have been attached since. */
export function keepsHandoff({ kind, subject }: ReviewOpening): boolean {
  return kind === "broken_handoff" && subject === "session";
}

export function receiverOf({ data }: ReviewOpening): string | null {
  return isJsonObject(data) && typeof data.to === "string" ? data.to : null;
}

/** The object as a step's output. A lone `payload` key may be the agent's own, so only a known shape is unwrapped. */
export function outputOf({ object, payload }: Handoff): JsonObject {
  const isWrapped = [object.agent_metadata, object.step_log, object.user_context].some((part) => part != null);
  if (!isWrapped) return filterKeys(object, (key) => key !== "session_id");
  return object.payload == null || isJsonObject(object.payload) ? payload : { ...payload, payload: object.payload };
}

export interface Attachment {
  review_id: string;
  handoff: Handoff;
  to: string | null;
  raw: string;
  agent?: string;
}

/** Starts a session at the stage that the object came from. A pipeline's input may need its values from the first. */
export function startForAttachment(pending: PendingWrite, request: Start, { handoff, to, agent }: Attachment): void {
  const { contract } = pending.context;
  const leading = [...(contract?.stages.keys() ?? [])].find((name) => to !== null && leadsTo(contract, name, to));
  const source = agent ?? handoff.steps.at(-1)?.agent ?? leading;
  const needsValues = contract && (contract.definition.input ?? contract.stages.get(contract.first)?.definition.input);
  const replaced = filterKeys(outputOf(handoff), (key) => (contract?.reducers.get(key) ?? "replace") === "replace");
  startAt(pending, { ...request, payload: needsValues ? replaced : {} }, source);
}

/** Decides the review and records its object as a passed step. A refusal leaves nothing behind. */
export function decideAttach(pending: PendingWrite, attachment: Attachment): void {
  const { review_id, handoff, to, raw } = attachment;
  const { state, contract } = pending;
  refuseIfEnded(state);
  const agent = attachment.agent ?? likelyAgent(pending, handoff);
  const stage = pending.stage(agent);
  const output = withoutEchoes(state.payload, outputOf(handoff), contract);
  const patch = outputPatch(state.payload, output, contract, []);
  const changed = keysChanged(state.payload, patchPayload(state.payload, patch, pending.context.limits), patch);
  const next = to !== null && leadsTo(contract, agent, to) ? stageToEnter(contract, to) : stage?.onward;
  const restored = restoredPaths(state, { ...handoff, payload: output });
  if (handoff.session_id !== state.session_id) restored.unshift("/session_id");

  pending.append({ kind: "decision", review_id, action: "approve", attaches: true });
  const facts = { handoff: { to, shape: handoff.shape, restored }, raw };
  decideStep(
    pending,
    { agent, status: "passed", output, next },
    { facts, checked: outputToCheck(stage, output, changed) },
  );

  const step = pending.entries.at(-1);
  if (step?.kind !== "step" || !step.violation) return;
  const errors = step.error?.errors ?? [];
  const detail = `The object does not fit as the output of ${agent}: ${listErrors(errors)}. Nothing was changed.`;
  throw new Refusal("contract_violation", detail, { errors });
}

function likelyAgent(pending: PendingWrite, handoff: Handoff): string {
  const named = handoff.steps.at(-1)?.agent;
  if (named !== undefined && handoff.object.agent_metadata != null) return named;
  const due = dueStages(pending.state);
  const output = outputOf(handoff);
  const fitting = due.find((name) => pending.stage(name)?.checkOutput(output).length === 0);
  return due.find((name) => name === named) ?? fitting ?? due[0] ?? named ?? "unknown";
}
