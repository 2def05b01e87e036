import type { SaveRequest, StopAnswer, StopRequest, ThreadStanding } from "../../core/protocol/thread.ts";
import { Refusal } from "../../core/refusal.ts";
import { startFacts } from "../../core/session/start.ts";
import { decideStop } from "../../core/threads/stops.ts";
import { ThreadWrite } from "../../core/threads/writing.ts";
import type { Caller } from "../caller.ts";
import { paced } from "../pacing.ts";
import { contractWithoutStages } from "../pipelines/register.ts";
import type { Runtime } from "../runtime.ts";
import { refuseIfBadId, standingOf } from "../sessions/records.ts";
import { entriesSinceAsked, pastOfTasks } from "./questions.ts";
import { type ThreadCommand, writeThread } from "./using.ts";

export async function save(
  runtime: Runtime,
  caller: Caller,
  id: string,
  request: SaveRequest,
): Promise<ThreadStanding> {
  refuseIfBadId(id);
  const { user_context, budget, pipeline, saves } = request;
  const command: ThreadCommand = {
    about: "saves",
    request,
    async decide(pending, history) {
      const past = await pastOfTasks({ runtime, state: pending.state }, saves);
      const write = new ThreadWrite(pending, history, request, past);
      await paced(write.save(saves));
      return write;
    },
  };
  // A try on a head that is behind would cost this replica its history of the thread.
  const isCurrent = request.seq !== undefined && runtime.heads.peek(id)?.state.seq === request.seq;
  if (!isCurrent && !(await runtime.heads.latest(id)) && user_context) {
    const started = await writeThread(runtime, caller, id, {
      ...command,
      starts: () => contractWithoutStages(runtime, caller, pipeline),
      start: (pending) => void pending.append(startFacts(pending, { session_id: id, user_context, budget })),
    }).catch((error) => {
      if (!(error instanceof Refusal) || error.code !== "session_exists") throw error;
    });
    if (started) return standingOf(runtime, started);
  }
  return standingOf(runtime, await writeThread(runtime, caller, id, command));
}

export async function reportStop(
  runtime: Runtime,
  caller: Caller,
  id: string,
  request: StopRequest,
): Promise<StopAnswer> {
  let holds = false;
  const state = await writeThread(runtime, caller, id, {
    about: "stop",
    request,
    async decide(pending, history) {
      const checkpoints = request.when === "cut_off" ? request.due.map(({ checkpoint }) => checkpoint) : [];
      const past = await entriesSinceAsked({ runtime, state: pending.state }, checkpoints);
      const write = new ThreadWrite(pending, history, request, past);
      holds = decideStop(write, request);
      return write;
    },
  });
  return { ...(await standingOf(runtime, state)), holds };
}

export async function forgetThread(runtime: Runtime, caller: Caller, id: string): Promise<void> {
  await writeThread(runtime, caller, id, {
    about: "forget",
    request: null,
    decide(pending, history) {
      const write = new ThreadWrite(pending, history, {});
      write.forget();
      return write;
    },
  });
}
