import type { Session } from "../../core/protocol/session.ts";
import { type SessionState, statusOf, toSession } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";
import { readCheckpoint, readHead } from "../store/state.ts";
import { looks } from "../store/waiters.ts";
import { withPayloadNote } from "./imports.ts";

const sessions = new WeakMap<SessionState, Session>();

/** The same object for the same state, so that its text can be kept. */
function sessionAt(state: SessionState): Session {
  const session = sessions.get(state) ?? toSession(state);
  sessions.set(state, session);
  return session;
}

export async function getSession(runtime: Runtime, sessionId: string, at?: number): Promise<Session> {
  const state =
    at === undefined ? (await readHead(runtime, sessionId)).state : await readCheckpoint(runtime, sessionId, at);
  const isPast = at !== undefined || state.reverts.length > 0 || state.startsUnrecorded;
  return isPast ? withPayloadNote(runtime, state, sessionAt(state)) : sessionAt(state);
}

export function withLastSteps(session: Session, count: number | undefined): Session {
  const { step_log } = session;
  return count === undefined || count >= step_log.length
    ? session
    : { ...session, step_log: step_log.slice(step_log.length - count) };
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
  // A function of its own, so that the wait does not keep the state in memory between its looks.
  async function look(isLast: boolean): Promise<Session | undefined> {
    const { state } = await readHead(runtime, sessionId);
    const isOver = isLast || (afterSeq === undefined ? statusOf(state) !== "waiting" : state.seq > afterSeq);
    return isOver ? sessionAt(state) : undefined;
  }
  for await (const { isLast } of looks({ until, signal, watch, pollMs })) {
    const session = await look(isLast);
    if (session) return session;
  }
  return getSession(runtime, sessionId);
}
