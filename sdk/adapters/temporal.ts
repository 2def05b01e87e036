import { activityInfo, Context } from "@temporalio/activity";
import { ApplicationFailure, ApplicationFailureCategory } from "@temporalio/common";
import { isFinal, Keeper, type KeeperOptions } from "./engines/keeper.ts";
import { type PollOptions, pollDelays } from "./engines/polling.ts";
import type { HoldshortActivities } from "./temporal/activities.ts";

const HEARTBEAT_MS = 1000;

/** Give these to every worker that runs workflows made with `withSession`, beside your own activities. */
export function holdshortActivities(options: KeeperOptions & PollOptions = {}): HoldshortActivities {
  const keeper = new Keeper(options);
  const delayAfter = pollDelays(options);
  return {
    holdshortStart: (start) => answerOf(keeper.start(start, idempotencyKey())),
    holdshortNote: (note) => answerOf(keeper.note(note, idempotencyKey())),
    // Temporal's retries do the waiting: they add nothing to the history, and hold no worker's slot in between.
    async holdshortWait(wait) {
      const cleared = await answerOf(keeper.look(wait));
      if (cleared) return cleared;
      throw ApplicationFailure.create({
        type: "HoldshortWaiting",
        message: `Session ${wait.session_id} is waiting for a person`,
        category: ApplicationFailureCategory.BENIGN,
        nextRetryDelay: delayAfter(activityInfo().attempt),
      });
    },
  };
}

function idempotencyKey(): string {
  const { workflowExecution, activityId } = activityInfo();
  return `${workflowExecution?.runId}:${activityId}`;
}

/** The heartbeat lets Temporal tell a slow answer from a dead worker. */
async function answerOf<Answer>(request: Promise<Answer>): Promise<Answer> {
  const activity = Context.current();
  const heartbeat = setInterval(() => activity.heartbeat(), HEARTBEAT_MS);
  try {
    return await request;
  } catch (error) {
    throw isFinal(error) ? ApplicationFailure.nonRetryable(error.message, "HoldshortRefused", error.code) : error;
  } finally {
    clearInterval(heartbeat);
  }
}
