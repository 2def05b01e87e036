import { isJsonObject, type JsonObject } from "../json/json.ts";
import { parsePointer } from "../json/pointer.ts";
import type { FieldError } from "../protocol/common.ts";
import { ANCHORS } from "../protocol/handoff.ts";
import type { ReviewOpening } from "../protocol/reviews/review.ts";
import { refuseIfEnded } from "../session/guards.ts";
import type { PendingWrite } from "../session/pending.ts";
import { refuseFaults } from "../session/repairs/edit-checks.ts";
import type { Handoff } from "./read.ts";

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

/** The object as it would have read with its id. `agent` says whose output it is, where its last step is another's. */
export function attachedHandoff(handoff: Handoff, session_id: string, agent: string | undefined): Handoff {
  const { object, payload, steps } = handoff;
  const unusable: JsonObject =
    object.payload == null || isJsonObject(object.payload) ? {} : { payload: object.payload };
  const own = agent === undefined || steps.at(-1)?.agent === agent ? [] : [{ agent, status: "passed" as const }];
  const told = handoff.shape === "metadata" && own.length > 0 ? [] : steps;
  return { ...handoff, session_id, payload: { ...payload, ...unusable }, steps: [...told, ...own], errors: [] };
}

/** Decides the review, and lets `receive` take its object by the ordinary path. A refusal leaves nothing behind. */
export function decideAttach(pending: PendingWrite, review_id: string, receive: () => void): void {
  const attach = (): void => pending.append({ kind: "decision", review_id, action: "approve", attaches: true });
  if (pending.hasStarted) {
    refuseIfEnded(pending.state);
    attach();
    receive();
  } else {
    receive();
    attach();
  }
  const step = pending.entries.find((entry) => entry.kind === "step" && entry.violation);
  if (step?.kind !== "step") return;
  refuseFaults(step.error?.errors ?? [], `The object does not fit as the output of ${step.actor}`);
}
