import { activityInfo, Context } from "@temporalio/activity";
import { ApplicationFailure, ApplicationFailureCategory } from "@temporalio/common";
import { isFinal, Keeper, type KeeperOptions } from "./engines/keeper.ts";
import { type PollOptions, pollDelays } from "./engines/polling.ts";
import { type HoldshortActivities, REFUSED } from "./temporal/activities.ts";
import { Lookout } from "./temporal/lookout.ts";

const HEARTBEAT_MS = 1000;

/** Give these to every worker that runs workflows made with `withSession`, beside your own activities. */
export function holdshortActivities(options: KeeperOptions & PollOptions = {}): HoldshortActivities {
  const keeper = new Keeper(options);
  const delayAfter = pollDelays(options);
  const lookout = new Lookout(keeper, delayAfter(Number.POSITIVE_INFINITY));
  return {
    async holdshortStart(start) {
      // Also beforehand, since the session may start though the answer is lost.
      lookout.heard(Context.current(), { session_id: start.session_id, run: start.run_id });
      const place = await answerOf(keeper.start(start, runId()));
      lookout.heard(Context.current(), { session_id: place.session_id, run: start.run_id });
      return place;
    },
    async holdshortNote({ id = activityInfo().activityId, session_id, item, ...note }) {
      const { run } = item;
      lookout.heard(Context.current(), { session_id, run });
      // Temporal takes back a run's end if a signal arrives just then, so each note says that the run goes on.
      const status = item.status ?? (run === undefined ? undefined : "running");
      const noted = await answerOf(keeper.note({ ...note, id, session_id, item: { ...item, status } }, runId()));
      if (noted) lookout.heard(Context.current(), { session_id, run }, status);
      return noted;
    },
    // Temporal's retries do the waiting: they add nothing to the history, and hold no worker's slot in between.
    async holdshortWait(wait) {
      lookout.heard(Context.current(), wait);
      const cleared = await answerOf(keeper.look(wait));
      if (cleared) return cleared;
      throw ApplicationFailure.create({
        type: "HoldshortWaiting",
        message: `Session ${wait.session_id} is waiting for a person`,
        category: ApplicationFailureCategory.BENIGN,
        nextRetryDelay: delayAfter(activityInfo().attempt),
      });
    },
    async holdshortReach(session_id) {
      await answerOf(keeper.hasFlag(session_id));
    },
  };
}

/** A run that is reset has a new id, and so asks anew. */
function runId(): string {
  return activityInfo().workflowExecution?.runId ?? "";
}

/** The heartbeat lets Temporal tell a slow answer from a dead worker. */
async function answerOf<Answer>(request: Promise<Answer>): Promise<Answer> {
  const activity = Context.current();
  const heartbeat = setInterval(() => activity.info.isLocal || activity.heartbeat(), HEARTBEAT_MS);
  try {
    return await request;
  } catch (error) {
    throw isFinal(error) ? ApplicationFailure.nonRetryable(error.message, REFUSED, error.code) : error;
  } finally {
    clearInterval(heartbeat);
  }
}
