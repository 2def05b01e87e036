import type { CreateReviewRequest } from "../../core/protocol/reviews/review.ts";
import type { UserContext } from "../../core/protocol/session.ts";
import { invalidField, Refusal } from "../../core/refusal.ts";
import { startFacts } from "../../core/session/start.ts";
import type { Caller } from "../caller.ts";
import { contractWithoutStages } from "../pipelines/register.ts";
import type { Runtime } from "../runtime.ts";
import { type Command, type Written, write } from "../store/write.ts";

interface Joining extends Command {
  request: Pick<CreateReviewRequest, "pipeline" | "budget" | "user_context" | "done">;
  /** The `originating_task` of a session that it starts, unless the request gives one. */
  task: string;
}

/** Writes to a session, and starts it in the same commit if there is none. Such a session has no stages. */
export async function startOrJoin(runtime: Runtime, caller: Caller, command: Joining): Promise<Written> {
  const { sessionId: session_id, task } = command;
  const { pipeline, budget, user_context: given, done = true } = command.request;
  if (!(await runtime.heads.latest(session_id))) {
    const user_context = { user_id: "unknown", originating_task: task, ...given } as UserContext;
    const started = await write(runtime, caller, {
      ...command,
      starts: () => contractWithoutStages(runtime, caller, pipeline),
      decide(pending) {
        pending.append({
          ...startFacts(pending, { session_id, user_context, budget }),
          ends_when_idle: done || undefined,
        });
        return command.decide(pending);
      },
    }).catch((error: unknown) => {
      if (!(error instanceof Refusal && error.code === "session_exists")) throw error;
    });
    // Where another request started it first, this one goes on as for any known session.
    if (started && started.outcome !== "existed") return started;
  }
  return write(runtime, caller, {
    ...command,
    decide(pending) {
      // The caller counts on that pipeline's masks and four eyes.
      if (pipeline !== undefined && pipeline !== pending.state.pipeline)
        throw invalidField(
          "/pipeline",
          `is not that of session ${session_id}, which has ${pending.state.pipeline ?? "none"}`,
        );
      return command.decide(pending);
    },
  });
}
