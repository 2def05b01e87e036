import type { JsonObject } from "../../core/json/json.ts";
import type { FieldError } from "../../core/protocol/common.ts";
import { MOST_ERRORS_LISTED, MOST_SESSIONS_LISTED, type TraceAnswer } from "../../core/protocol/traces.ts";
import { invalidField, Refusal } from "../../core/refusal.ts";
import { byTrace } from "../../core/traces/order.ts";
import { isOtlp, MOST_SPANS, type Span, spansIn, tooManySpans } from "../../core/traces/otlp.ts";
import { type Caller, onBehalfOf } from "../caller.ts";
import { giveWay } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { Lane } from "../store/lane.ts";
import { Turns } from "../store/turns.ts";
import { wantedId } from "./placing.ts";
import { selectTraces } from "./sql.ts";
import { recordTrace } from "./writes.ts";

/** Enough for their commits to share statements, and few enough to leave connections for others. */
const TRACES_AT_ONCE = 4;

/** Records a batch. A span that is known adds nothing, so after any failure the whole batch may be sent again. */
export async function receiveTraces(runtime: Runtime, caller: Caller, request: JsonObject): Promise<TraceAnswer> {
  if (Object.keys(request).length > 0 && !isOtlp(request))
    throw invalidField("/resourceSpans", "is required: this route takes OTLP traces, and no logs or metrics");
  const errors: FieldError[] = [];
  const counts = { rejected_spans: 0, plumbing_traces: 0 };
  function reject(path: string | undefined, message: string): void {
    if (counts.rejected_spans++ < MOST_ERRORS_LISTED) errors.push({ path: path ?? "", message });
  }
  const paths = new Map<Span, string>();
  for (const found of spansIn(request)) {
    if ("span" in found) paths.set(found.span, found.path);
    else reject(found.path, found.problem);
    if (paths.size + counts.rejected_spans > MOST_SPANS) throw tooManySpans();
    await giveWay();
  }

  const traces = byTrace([...paths.keys()]);
  const known = await selectTraces(
    runtime.database.pool,
    traces.map((spans) => spans[0]?.traceId ?? ""),
  );
  const sessions = new Map<string, TraceAnswer["sessions"][number]>();
  let failure: { error: unknown } | undefined;
  async function record(spans: Span[]): Promise<void> {
    if (failure) return;
    try {
      const recorded = await recordTrace(runtime, onBehalfOf(caller), spans, known.get(spans[0]?.traceId ?? ""));
      if (!recorded) return void counts.plumbing_traces++;
      for (const { span, problem } of recorded.rejected) reject(paths.get(span), `was refused: ${problem}`);
      const { session_id, reviews } = recorded.state;
      const earlier = sessions.get(session_id);
      sessions.set(session_id, {
        session_id,
        created: recorded.created || Boolean(earlier?.created),
        changed: recorded.changed || Boolean(earlier?.changed),
        review_ids: reviews.map(({ review_id }) => review_id),
      });
    } catch (error) {
      if (!(error instanceof Refusal) || error.status >= 500) failure ??= { error };
      else for (const span of spans) reject(paths.get(span), `was refused: ${error.message}`);
    }
  }
  // A conversation's traces go one after the other, in the order in which they began.
  const [turns, lane] = [new Turns(), new Lane(TRACES_AT_ONCE)];
  const recording: Promise<void>[] = [];
  for (const spans of traces) {
    const session = known.get(spans[0]?.traceId ?? "")?.session_id ?? wantedId(spans);
    recording.push(turns.take(session, () => lane.run(() => record(spans))));
    await giveWay();
  }
  await Promise.all(recording);
  if (failure) throw failure.error;
  return { sessions: [...sessions.values()].slice(0, MOST_SESSIONS_LISTED), ...counts, errors };
}
