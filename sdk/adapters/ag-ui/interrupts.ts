import type { Interrupt, ResumeEntry } from "@ag-ui/core";
import { titleOf } from "../../../core/interrupts/words.ts";
import { shorten } from "../../../core/json/describe.ts";
import { jsonEqual } from "../../../core/json/equal.ts";
import { isJsonObject, type Json, type JsonObject } from "../../../core/json/json.ts";
import { toPlain } from "../../../core/json/plain.ts";
import { valueAt } from "../../../core/json/pointer.ts";
import { parseOrNothing } from "../../../core/json/text.ts";
import { timestamp } from "../../../core/protocol/common.ts";
import type { RecordItem } from "../../../core/protocol/record.ts";
import type { Call, Verdict } from "../../../core/protocol/reviews/call.ts";
import { type Routing, routing } from "../../../core/protocol/reviews/routing.ts";
import { callWithId } from "./calls.ts";
import { toJson } from "./payload.ts";

type Question = NonNullable<RecordItem["questions"]>[number];

export interface Asker {
  name: string;
  userMayApprove?: (interrupt: Interrupt) => boolean;
  routing?: (interrupt: Interrupt) => Routing | undefined;
}

/** How an interrupt takes a yes: as `{approved: true}` or as `true`. Undefined where it asks for anything more. */
function formOfYes({ reason, responseSchema }: Interrupt): "approved" | "boolean" | undefined {
  if (!responseSchema)
    return reason === "input_required" ? undefined : reason === "confirmation" ? "boolean" : "approved";
  const { type, properties, required = [] } = responseSchema;
  if (type === "boolean") return "boolean";
  const needsMore = !Array.isArray(required) || required.some((name) => name !== "approved");
  return isJsonObject(properties) && "approved" in properties && !needsMore ? "approved" : undefined;
}

function offered({ responseSchema }: Interrupt, field: string): Json | undefined {
  return valueAt(toJson(responseSchema), ["properties", field]);
}

/** The name and arguments of the call that an interrupt is about, read from their text so that no digit is lost. */
export function toolCallOf(
  { toolCallId }: Interrupt,
  payload: JsonObject,
): { name: string; arguments: Json } | undefined {
  const { name, arguments: text = "" } = callWithId(payload, toolCallId)?.call.function ?? {};
  return name ? { name, arguments: parseOrNothing(String(text).trim() || "{}") ?? text } : undefined;
}

export function callOf(interrupt: Interrupt, payload: JsonObject): Call | undefined {
  const { name = "", arguments: args } = toolCallOf(interrupt, payload) ?? {};
  if (!isJsonObject(args) || !formOfYes(interrupt)) return undefined;
  const editedArgs = offered(interrupt, "editedArgs");
  // An edit replaces all of the arguments, and the client would round a long number that nobody touched.
  if (!editedArgs || !jsonEqual(args, toPlain(args) as Json))
    return { name, arguments: args, allow: ["approve", "skip"] };
  const { $defs, definitions } = interrupt.responseSchema ?? {};
  const own = isJsonObject(editedArgs) ? editedArgs : {};
  // A no that is sent in AG-UI's own form must not be taken for new arguments.
  const isNoAnswer = !("approved" in args) && valueAt(own, "/properties/approved") === undefined;
  const parameters = toJson({ $defs, definitions, not: isNoAnswer ? { required: ["approved"] } : undefined, ...own });
  return { name, arguments: args, parameters: parameters as JsonObject, allow: ["approve", "edit", "skip"] };
}

export function questionOf(interrupt: Interrupt, payload: JsonObject, asker: Asker): Question {
  const { name, userMayApprove } = asker;
  const { reason, message, responseSchema, metadata, expiresAt } = interrupt;
  const call = callOf(interrupt, payload);
  const tool_call = call ? undefined : toolCallOf(interrupt, payload);
  return {
    ...routing.parse(asker.routing?.(interrupt) ?? {}),
    agent: name,
    key: `interrupt ${crypto.randomUUID()}`,
    title: shorten(message?.trim() || (call ? titleOf(call.name) : titleFor(reason.trim())), 1900),
    call,
    user_may_approve: (call && userMayApprove?.(interrupt)) || undefined,
    data: toJson({ tool_call, reason, metadata, expires_at: expiresAt }),
    response_schema: responseSchema,
    due_at: timestamp.safeParse(new Date(expiresAt ?? Number.NaN).toJSON()).data,
  };
}

/** A reason is a code, such as `input_required`, which asks nobody anything. */
function titleFor(reason: string): string {
  if (reason === "input_required") return "What should it go on with?";
  return ["", "confirmation", "tool_call"].includes(reason) ? "May it go on?" : `May it go on? (${reason})`;
}

export function hasExpired({ expiresAt }: Interrupt): boolean {
  return Date.parse(expiresAt ?? "") <= Date.now();
}

/** A call is denied in the payload where its schema says how. Anything else is cancelled, which no agent takes for a yes. */
export function noTo(interrupt: Interrupt, isCall: boolean, reason?: string | null): ResumeEntry {
  const entry = { interruptId: interrupt.id, ...(reason && { metadata: { reason } }) };
  const form = isCall && interrupt.responseSchema && formOfYes(interrupt);
  if (!form) return { ...entry, status: "cancelled" };
  const denial = { approved: false, ...(reason && offered(interrupt, "reason") !== undefined && { reason }) };
  return { ...entry, status: "resolved", payload: form === "boolean" ? false : denial };
}

/** The server's verdict in AG-UI's words. */
export function entryFor(interrupt: Interrupt, verdict: Verdict, shown: Call | undefined): ResumeEntry {
  const resolved = (payload: Json): ResumeEntry => ({
    interruptId: interrupt.id,
    status: "resolved",
    payload: toPlain(payload) ?? undefined,
  });
  if (verdict.kind === "answer") return resolved(verdict.answer);
  if (verdict.kind !== "run")
    return noTo(interrupt, shown !== undefined, verdict.kind === "deny" ? verdict.reason : null);
  if (formOfYes(interrupt) === "boolean") return resolved(true);
  const isEdited = !jsonEqual(verdict.arguments, shown?.arguments);
  return resolved({ approved: true, ...(isEdited && { editedArgs: verdict.arguments }) });
}

/** Whether a front end's entry says no. */
export function saysNo({ status, payload }: ResumeEntry): boolean {
  return status === "cancelled" || payload === false || (isJsonObject(payload) && payload.approved === false);
}
