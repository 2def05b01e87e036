import type { Page } from "../../core/protocol/common.ts";
import type { Session, SessionQuery, SessionStatus, SessionSummary, UserContext } from "../../core/protocol/session.ts";
import { type SessionState, statusOf, toSession } from "../../core/session/state.ts";
import type { Within } from "../caller.ts";
import type { Session as SessionRow } from "../db/generated/client.ts";
import { byTime } from "../db/paging.ts";
import { literalTerm } from "../db/text.ts";
import type { Runtime } from "../runtime.ts";
import { indexBeforeSearch } from "../search/indexing.ts";
import { parseStored } from "../store/history.ts";
import { readCheckpoint, readHead } from "../store/state.ts";
import { looks } from "../store/waiters.ts";

const sessions = new WeakMap<SessionState, Session>();

/** The same object for the same state, so that its text can be kept. */
function sessionAt(state: SessionState): Session {
  const session = sessions.get(state) ?? toSession(state);
  sessions.set(state, session);
  return session;
}

export async function getSession(runtime: Runtime, sessionId: string, at?: number): Promise<Session> {
  return sessionAt(
    at === undefined ? (await readHead(runtime, sessionId)).state : await readCheckpoint(runtime, sessionId, at),
  );
}

export async function waitForSession(
  runtime: Runtime,
  sessionId: string,
  until: number,
  signal: AbortSignal,
  afterSeq?: number,
): Promise<Session> {
  const watch = (wake: () => void): (() => void) =>
    afterSeq === undefined ? runtime.waiters.watch({ sessionId, wake }) : runtime.changes.watch(sessionId, wake);
  const pollMs = afterSeq === undefined ? undefined : 5000;
  for await (const { isLast } of looks({ until, signal, watch, pollMs })) {
    const { state } = await readHead(runtime, sessionId);
    if (isLast || (afterSeq === undefined ? statusOf(state) !== "waiting" : state.seq > afterSeq))
      return sessionAt(state);
  }
  return getSession(runtime, sessionId);
}

export async function listSessions(runtime: Runtime, query: Within<SessionQuery>): Promise<Page<SessionSummary>> {
  const { status, pipeline, pipeline_version, user_id, since, until } = query;
  const term = literalTerm(query.q ?? "");
  if (term) await indexBeforeSearch(runtime);
  const list = byTime(query, "created_at", "session_id", "desc");
  const rows = await runtime.database.prisma.session.findMany({
    where: {
      status,
      pipeline: { equals: pipeline, in: query.within },
      pipeline_version,
      user_id,
      created_at: { gte: since && new Date(since), lt: until && new Date(until) },
      search: term ? { text: { contains: term } } : undefined,
      OR: query.stages && [{ pipeline: null }, ...(await runtime.pipelines.withoutStages())],
      AND: list.after,
    },
    ...list.window,
  });
  return list.page(rows, toSessionSummary);
}

function toSessionSummary(row: SessionRow): SessionSummary {
  return {
    session_id: row.session_id,
    pipeline: row.pipeline,
    pipeline_version: row.pipeline_version,
    user_context: parseStored<UserContext>(row.user_context),
    status: row.status as SessionStatus,
    seq: row.seq,
    epoch: row.epoch,
    next: row.next,
    review_id: row.review_id,
    step_count: row.step_count,
    created_at: row.created_at.toISOString(),
    updated_at: row.updated_at.toISOString(),
  };
}
