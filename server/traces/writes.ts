import { asLabel } from "../../core/json/describe.ts";
import { Refusal } from "../../core/refusal.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { Span } from "../../core/traces/otlp.ts";
import { type Anchors, anchorsOf, type Rejection, recordSpans, startTraced } from "../../core/traces/record.ts";
import { idsOf, kindOf } from "../../core/traces/vocabularies.ts";
import type { Caller } from "../caller.ts";
import { storeExternalId } from "../external-ids/sql.ts";
import { giveWay } from "../pacing.ts";
import { newestOrNew } from "../pipelines/register.ts";
import type { Runtime } from "../runtime.ts";
import { write } from "../store/write.ts";
import { freeId, pipelineFor, takesTraces, wantedId } from "./placing.ts";
import { claimTrace, moveTrace, selectTraces, storeUserContext, type TraceRow } from "./sql.ts";

/** A commit's spans are converted without a pause, so they are kept to what holds up nobody. */
const SPANS_PER_COMMIT = 50;
const CHARACTERS_PER_COMMIT = 200_000;

export interface Recorded {
  state: SessionState;
  created: boolean;
  changed: boolean;
  rejected: Rejection[];
}

/**
 * Records one batch's spans of a trace, in their order. `known` is its row, if it had one. Plumbing alone starts no
 * session, or every health check would have one, and then this gives nothing.
 */
export async function recordTrace(
  runtime: Runtime,
  caller: Caller,
  spans: Span[],
  known: TraceRow | undefined,
): Promise<Recorded | undefined> {
  const { pool } = runtime.database;
  const anchors = anchorsOf(spans);
  const ids = idsOf(spans);
  const isPlumbing =
    !anchors.user_id && ids.length === 0 && spans.every((span) => !span.failed && kindOf(span) === "plumbing");
  let row = await rowFor(runtime, caller, spans, known, isPlumbing);
  if (isPlumbing && !(await runtime.heads.latest(row.session_id))?.state.traced) return undefined;

  const recorded = { created: false, changed: false, rejected: [] as Rejection[] };
  async function commit(some: Span[]): Promise<SessionState> {
    for (;;) {
      const result = await writeSpans(runtime, caller, row, some, anchors);
      if (result === "taken") {
        row = (await moveTrace(pool, row, await freeId(runtime, wantedId(spans), row.pipeline))) ?? row;
      } else if (result !== "raced") {
        recorded.created ||= result.created;
        recorded.changed ||= result.changed;
        recorded.rejected.push(...result.rejected);
        return result.state;
      }
    }
  }
  let state: SessionState | undefined;
  for (const some of inCommits(spans)) {
    state = await commit(some);
    await giveWay();
  }
  if (!state) return undefined;
  // Its root may have come while there was no session to tell, even just now to another replica.
  if (state.runs?.includes(row.trace_id)) {
    const { ended_at } = (recorded.created && (await selectTraces(pool, [row.trace_id])).get(row.trace_id)) || row;
    if (ended_at) state = await commit([rootEndedAt(row.trace_id, ended_at)]);
  }
  // Also where nothing changed: this may be the retry of a request that got no further than its commit.
  if (anchors.user_id ?? anchors.task) await storeUserContext(pool, state);
  for (const { system, id } of ids) await keepId(runtime, row, system, asLabel(id, 499));
  return { ...recorded, state };
}

async function rowFor(
  runtime: Runtime,
  caller: Caller,
  spans: Span[],
  known: TraceRow | undefined,
  isPlumbing: boolean,
): Promise<TraceRow> {
  const root = isPlumbing ? spans.find(({ parentId }) => parentId === undefined) : undefined;
  const ended_at = root ? new Date(root.end) : null;
  const own = (row: TraceRow): TraceRow => {
    if (caller.pipelines?.includes(row.pipeline ?? "") !== false) return row;
    throw new Refusal("forbidden", "Its trace is recorded outside this key's pipelines, and a trace is never split.");
  };
  if (known) return root ? claimTrace(runtime.database.pool, { ...own(known), ended_at }) : own(known);
  const pipeline = pipelineFor(runtime, caller, spans);
  const session_id = await freeId(runtime, wantedId(spans), pipeline);
  return own(
    await claimTrace(runtime.database.pool, { trace_id: spans[0]?.traceId ?? "", session_id, pipeline, ended_at }),
  );
}

function* inCommits(spans: Span[]): Generator<Span[]> {
  let some: Span[] = [];
  let characters = 0;
  for (const span of spans) {
    some.push(span);
    for (const value of span.attributes.values()) characters += typeof value === "string" ? value.length : 0;
    if (some.length < SPANS_PER_COMMIT && characters < CHARACTERS_PER_COMMIT) continue;
    yield some;
    [some, characters] = [[], 0];
  }
  if (some.length > 0) yield some;
}

/** `taken`: a session of another sort has the id. `raced`: the session was started or removed meanwhile. */
async function writeSpans(
  runtime: Runtime,
  caller: Caller,
  { session_id, pipeline }: TraceRow,
  spans: Span[],
  anchors: Anchors,
): Promise<Recorded | "taken" | "raced"> {
  const head = await runtime.heads.latest(session_id);
  if (head && !takesTraces(head.state, pipeline)) return "taken";
  let rejected: Rejection[] = [];
  try {
    const { state, outcome } = await write(runtime, caller, {
      sessionId: session_id,
      name: "spans",
      // A review keeps its request, and a batch holds other users' spans too.
      request: null,
      starts: head ? undefined : async () => (pipeline && (await newestOrNew(runtime, caller, pipeline))) || null,
      decide(pending) {
        if (!head) startTraced(pending, session_id, anchors);
        if (!takesTraces(pending.state, pipeline)) throw new Refusal("session_exists", "The id has changed hands.");
        rejected = recordSpans(pending, spans, anchors);
      },
    });
    return outcome === "existed" ? "raced" : { state, created: !head, changed: outcome === "committed", rejected };
  } catch (error) {
    if (error instanceof Refusal && (error.code === "session_exists" || error.code === "not_found")) return "raced";
    throw error;
  }
}

function rootEndedAt(traceId: string, time: Date): Span {
  const [end, none] = [time.getTime(), new Map()];
  const rest = {
    attributes: none,
    resource: none,
    events: [],
    failed: false,
    hasRemoteParent: false,
    statusMessage: "",
  };
  return { traceId, id: "root", parentId: undefined, name: "", start: end, end, ...rest };
}

/** An external id stands for one session, so a conversation's further traces each keep it under a system of their own. */
async function keepId(
  runtime: Runtime,
  { session_id, trace_id }: TraceRow,
  system: string,
  external_id: string,
): Promise<void> {
  if (external_id === session_id) return;
  const { pool, prisma } = runtime.database;
  const systems = [system, `${system} in ${trace_id}`];
  const kept = await prisma.externalId.findMany({ where: { session_id, system: { in: systems } } });
  if (kept.some((row) => row.external_id === external_id)) return;
  for (const free of systems.filter((name) => !kept.some((row) => row.system === name)))
    if ((await storeExternalId(pool, { session_id, system: free, external_id })) !== "taken") return;
}
