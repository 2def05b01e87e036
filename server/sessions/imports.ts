import { jsonEqual } from "../../core/json/equal.ts";
import type { Json } from "../../core/json/json.ts";
import { stringifyJson } from "../../core/json/text.ts";
import type { ImportAnswer, ImportRequest } from "../../core/protocol/session.ts";
import { Refusal } from "../../core/refusal.ts";
import { PendingWrite } from "../../core/session/pending.ts";
import { decideImport } from "../../core/session/start.ts";
import { type SessionState, statusOf, toSessionOutline } from "../../core/session/state.ts";
import type { Caller } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { selectStartEnd } from "../store/history.ts";
import { readCheckpoint, readHead } from "../store/state.ts";
import { type Created, contextFor, write } from "../store/write.ts";

const NOT_RECORDED = "Earlier state was not recorded. This is the payload that the imported run ended with.";

export async function importSession(
  runtime: Runtime,
  caller: Caller,
  { transcript, ...request }: ImportRequest,
): Promise<Created<ImportAnswer>> {
  const sessionId = request.session.session_id;
  // Only the last step can open a review, and that step is its raw request.
  const raw = stringifyJson(request.steps.at(-1) ?? null);
  const { state, outcome } = await write(
    runtime,
    { ...caller, raw },
    {
      sessionId,
      name: "import",
      request,
      starts: async () => null,
      decide: (pending) => decideImport(pending, request),
    },
  ).catch(async (error) => {
    const exists = error instanceof Refusal && error.code === "session_exists";
    if (!transcript || !exists || !(await isSameTranscript(runtime, caller, request))) throw error;
    return { state: (await readHead(runtime, sessionId)).state, outcome: "existed" };
  });
  const { session_id, status, seq, review_id } = toSessionOutline(state);
  return { value: { session_id, status, seq, review_id }, created: outcome !== "existed" };
}

/** Whether both end alike, however their messages were divided into steps. */
async function isSameTranscript(runtime: Runtime, caller: Caller, request: ImportRequest): Promise<boolean> {
  const pending = new PendingWrite(null, contextFor(runtime, caller, null));
  decideImport(pending, request);
  const { session_id } = request.session;
  const stored = await readCheckpoint(runtime, session_id, await selectStartEnd(runtime.database.pool, session_id));
  return jsonEqual(endingOf(pending.state), endingOf(stored));
}

function endingOf(state: SessionState): Json {
  const { pipeline, pipeline_version, user_context, payload, step_log } = state;
  const status = statusOf(state);
  const failure = status === "waiting" ? step_log.at(-1)?.error?.message : undefined;
  return [pipeline, pipeline_version, user_context, payload, status, failure ?? null];
}

const isUnchanged = ({ changed }: SessionState): boolean => Object.keys(changed).length === 0;

/** An envelope tells only its last payload, which is true from its last passed step. For any other session this is 0. */
export async function lastUnrecordedStep(runtime: Runtime, state: SessionState): Promise<number> {
  if (state.pipeline !== null || state.hasRecords || state.traced) return 0;
  const end = await selectStartEnd(runtime.database.pool, state.session_id);
  if (end === 0) return 0;
  const imported = await readCheckpoint(runtime, state.session_id, end);
  return (isUnchanged(imported) && imported.step_log.findLast(({ status }) => status === "passed")?.seq) || 0;
}

/** Whether a checkpoint has an envelope's last payload for want of its own. A fork's inherited steps have the seq 0. */
export async function isUnrecorded(runtime: Runtime, state: SessionState): Promise<boolean> {
  if (!isUnchanged(state)) return false;
  const lastStep = state.step_log.at(-1)?.seq ?? 0;
  return state.startsUnrecorded ? lastStep === 0 : lastStep < (await lastUnrecordedStep(runtime, state));
}

export async function withPayloadNote<Answer extends object>(
  runtime: Runtime,
  state: SessionState,
  answer: Answer,
): Promise<Answer & { payload_note?: string }> {
  return (await isUnrecorded(runtime, state)) ? { ...answer, payload_note: NOT_RECORDED } : answer;
}
