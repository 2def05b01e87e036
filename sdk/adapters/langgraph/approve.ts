import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { type InteropZodType, interopSafeParseAsync, isInteropZodSchema } from "@langchain/core/utils/types";
import { GraphInterrupt, getConfig } from "@langchain/langgraph";
import { BOUND_CALL } from "../../../core/interrupts/words.ts";
import { canonicalJson } from "../../../core/json/equal.ts";
import type { Json } from "../../../core/json/json.ts";
import type { Allowance } from "../../../core/protocol/reviews/call.ts";
import type { Routing } from "../../../core/protocol/reviews/routing.ts";
import { routingIn } from "../../../core/protocol/reviews/routing-fields.ts";
import { sha256 } from "../../platform/bytes.ts";
import { sleep } from "../../platform/time.ts";
import { APPROVED_CALLS, type ApprovedCalls } from "./approved-calls.ts";
import { tag, untag } from "./faithful.ts";

export interface CallToApprove<Arguments> extends Routing {
  name: string;
  arguments: Arguments;
  /** The model's id for the tool call, where there is one. */
  id?: string;
  /** What edited arguments must fit: a zod schema or a JSON Schema. Default: the types that were shown. */
  parameters?: InteropZodType | Record<string, unknown>;
  /** What a person may do with it. Default: all. */
  allow?: Allowance[];
}

export type CallVerdict<Arguments> =
  | { kind: "run"; arguments: Arguments }
  /** A person's text, or what the tool returned when its node was last entered. Return it, and run nothing. */
  | { kind: "result"; result: unknown }
  | { kind: "deny"; reason: string | null };

/** Calls that come within this time are asked together, so that none runs in a node that is about to be interrupted. */
const GATHER_MS = 50;

/** One entry into a node. */
interface Visit {
  /** The ids that its calls have, so that two calls that are alike each need their own yes. */
  taken: Set<string>;
  unanswered: { id: string; value: unknown }[];
  running: (Promise<void> | undefined)[];
}

const visits = new WeakMap<object, Visit>();

/**
 * Asks a person about a call from inside a node or a tool, and gives their verdict. Unlike that of `interrupt()`, the
 * answer belongs to this name, these arguments and this id, in whatever order calls come. It pauses the graph by
 * throwing, so do not catch what it throws.
 */
export async function approve<Arguments extends object>(
  call: CallToApprove<Arguments>,
): Promise<CallVerdict<Arguments>> {
  const { configurable = {}, callbacks } = getConfig() ?? {};
  const { __pregel_scratchpad: scratchpad, __pregel_checkpointer: checkpointer, __pregel_resume_map } = configurable;
  if (!scratchpad || !checkpointer) throw new TypeError("approve must be called in a graph that has a checkpointer");
  const calls: ApprovedCalls | undefined = configurable[APPROVED_CALLS];
  const runId = Array.isArray(callbacks) ? undefined : callbacks?.getParentRunId();
  const visit = visits.get(scratchpad) ?? { taken: new Set(), unanswered: [], running: [] };
  visits.set(scratchpad, visit);

  const shown = shownOf(call);
  const id = freeId(visit, canonicalJson([configurable.checkpoint_ns, shown]));
  // A retry policy enters the node again within the same visit.
  calls?.onEnd(runId, (hasFailed) => (hasFailed || call.id !== undefined) && visit.taken.delete(id));
  const finished = calls?.resultOf(id);
  if (finished) return { kind: "result", ...finished };

  const verdict: CallVerdict<Arguments> | undefined = __pregel_resume_map?.[id];
  if (!verdict) visit.unanswered.push({ id, value: untag(shown) });
  await sleep(GATHER_MS);
  if (!verdict || visit.unanswered.length > 0) {
    calls?.notePause(runId);
    await Promise.all(visit.running);
    // Its constructor would write the interrupts as JSON, and so refuse a bigint.
    throw Object.assign(new GraphInterrupt(), { interrupts: [...visit.unanswered] });
  }
  if (verdict.kind !== "run") return verdict;
  visit.running.push(calls?.keepResult(runId, id));
  await refuseIfUnfitting(call, verdict.arguments);
  return verdict;
}

function jsonOf(value: unknown): Json {
  return JSON.parse(JSON.stringify(tag(value)));
}

function shownOf({ name, arguments: given, id, parameters, allow, ...rest }: CallToApprove<object>): Json {
  if (typeof name !== "string" || name === "" || typeof given !== "object" || given === null || Array.isArray(given))
    throw new TypeError("approve needs a call with a name, and its arguments as an object");
  const schema = isInteropZodSchema(parameters) ? toJsonSchema(parameters) : parameters;
  const routing = routingIn(rest);
  const shown = { type: BOUND_CALL, name, arguments: given, id, parameters: schema, allow };
  return jsonOf(Object.keys(routing).length > 0 ? { ...shown, routing } : shown);
}

/** LangGraph takes a resume value by id only if that is 32 hexadecimal digits. */
function freeId({ taken }: Visit, call: string): string {
  for (let alike = 0; ; alike++) {
    const id = sha256(`${alike} ${call}`, "hex").slice(0, 32);
    if (taken.has(id)) continue;
    taken.add(id);
    return id;
  }
}

/** A zod schema's refinements are not in its JSON Schema, so the server cannot have checked an edit against them. */
async function refuseIfUnfitting(call: CallToApprove<object>, decided: object): Promise<void> {
  const isEdited = canonicalJson(jsonOf(decided)) !== canonicalJson(jsonOf(call.arguments));
  if (!isEdited || !isInteropZodSchema(call.parameters)) return;
  const { error } = await interopSafeParseAsync(call.parameters, decided);
  if (error) {
    const why = error.issues.map((issue) => (issue as { message: string }).message).join("; ");
    throw new TypeError(`${call.name} did not run, because it cannot take the edited arguments: ${why}`);
  }
}
