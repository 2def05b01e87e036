import { asLabel } from "../../core/json/describe.ts";
import { identifier } from "../../core/protocol/common.ts";
import { Refusal } from "../../core/refusal.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { Span } from "../../core/traces/otlp.ts";
import { ofTrace, SESSION_ATTRIBUTES } from "../../core/traces/vocabularies.ts";
import type { Caller } from "../caller.ts";
import { Limit } from "../http/scope.ts";
import { shortHash } from "../ids.ts";
import type { Runtime } from "../runtime.ts";

const PIPELINE = "holdshort.pipeline";
const PREFIX = "holdshort.session_prefix";
const anId = identifier(180);

/** A limited key need not name its pipeline if it has only one, or one of the service's name. */
export function pipelineFor(runtime: Runtime, { pipelines }: Caller, spans: Span[]): string | null {
  const named = ofTrace(spans, PIPELINE);
  const fault = named && identifier().safeParse(named).error?.issues[0];
  if (fault) throw new Refusal("invalid_request", `The attribute ${PIPELINE} ${fault.message}.`);
  if (!pipelines) return named ?? null;
  const limit = new Limit(runtime, pipelines);
  const pipeline = limit.assume({ pipeline: named }).pipeline ?? ofTrace(spans, "service.name");
  if (limit.covers(pipeline)) return pipeline as string;
  const detail = `This key is limited to ${pipelines.join(", ")}. Name one of those in the resource attribute ${PIPELINE}.`;
  throw new Refusal("forbidden", detail);
}

/** An id that cannot be a session's is not a reason to lose a trace, nor to part it from its conversation. */
export function wantedId(spans: Span[]): string {
  const id = (ofTrace(spans, PREFIX) ?? "") + (ofTrace(spans, ...SESSION_ATTRIBUTES) ?? spans[0]?.traceId);
  return anId.safeParse(id).success ? id : `${asLabel(id, 140)}-${shortHash(id)}`;
}

/** Whether a trace of this pipeline may be recorded in that session. */
export function takesTraces({ traced, pipeline }: SessionState, ofPipeline: string | null): boolean {
  return traced !== undefined && pipeline === ofPipeline;
}

/** The wanted id, unless a live session or another pipeline's has it: a trace gets a session beside that one. */
export async function freeId({ heads }: Runtime, wanted: string, pipeline: string | null): Promise<string> {
  for (let tried = 0; ; tried++) {
    const id = tried === 0 ? wanted : `${wanted}-trace${tried === 1 ? "" : `-${tried}`}`;
    const head = await heads.latest(id);
    if (!head || takesTraces(head.state, pipeline)) return id;
  }
}
