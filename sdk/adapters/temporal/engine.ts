// Temporal bundles this into its sandbox, so it must never import the client or a Node builtin.

import {
  ActivityFailure,
  ApplicationFailure,
  CancellationScope,
  CancelledFailure,
  ContinueAsNew,
  isCancellation,
  patched,
  proxyActivities,
  proxyLocalActivities,
  sleep,
  TemporalFailure,
  workflowInfo,
} from "@temporalio/workflow";
import { getActivator } from "@temporalio/workflow/internal";
import type { Engine } from "../engines/run.ts";
import { type HoldshortActivities, REFUSED } from "./activities.ts";

const LONGEST_PAUSE_MS = 600_000;

/**
 * Records go out in local activities. Their arguments stay out of the history, so no limit of Temporal's applies to
 * them, and no signal arrives while one runs. This is false in the part of a history that has ordinary activities.
 */
function recordsLocally(): boolean {
  return patched("holdshort-local-records");
}

export function temporal(): Engine {
  const remote = proxyActivities<HoldshortActivities>({
    startToCloseTimeout: "1m",
    heartbeatTimeout: "5s",
    retry: { initialInterval: "500ms", maximumInterval: "15s" },
    // A wait holds nothing between its looks, so there is nothing to clean up first.
    cancellationType: "TRY_CANCEL",
  });
  const locally = (startToCloseTimeout: number) =>
    proxyLocalActivities<HoldshortActivities>({ startToCloseTimeout, retry: { maximumAttempts: 1 } });
  const patient = locally(60_000);
  // Temporal begins another task, and lets signals in, once most of this one's time is up.
  const hasty = locally(Math.ceil(workflowInfo().taskTimeoutMs / 3));
  let turn: Promise<unknown> = Promise.resolve();
  let isOver = false;

  /** One at a time, so that a replay settles them in the same order. Undefined if Holdshort was not reached. */
  function once<Answer>(send: () => Promise<Answer>): Promise<Answer | undefined> {
    const earlier = turn;
    const answer = CancellationScope.nonCancellable(async () => {
      await earlier;
      if (isOver) return new Promise<never>(() => {});
      return send().catch((error) => (isPassing(error) ? undefined : Promise.reject(error)));
    });
    turn = answer.catch(() => {});
    return answer;
  }

  async function untilAnswered<Answer>(session_id: string, send: () => Promise<Answer>): Promise<Answer> {
    for (let failures = 0; ; failures++) {
      const answer = await once(send);
      if (answer !== undefined) return answer;
      // An ordinary activity's retries add nothing to the history. The pause is for a server that only fails writes.
      if (failures > 0) await sleep(Math.min(LONGEST_PAUSE_MS, 250 * 2 ** failures));
      await remote.holdshortReach(session_id);
    }
  }

  const briefly: Engine["briefly"] = {
    start: (start) => once(() => hasty.holdshortStart(start)),
    end: (note) =>
      once(async () => {
        const noted = await hasty.holdshortNote(note);
        // Steps that the workflow has left behind say no more.
        isOver = noted !== null;
        return noted;
      }),
  };

  return {
    name: "temporal",
    ledger: {
      start: (start) =>
        recordsLocally()
          ? untilAnswered(start.session_id, () => patient.holdshortStart(start))
          : remote.holdshortStart(start),
      note: (note) =>
        recordsLocally()
          ? untilAnswered(note.session_id, () => patient.holdshortNote(note))
          : remote.holdshortNote(note),
      wait: remote.holdshortWait,
    },
    get briefly() {
      return recordsLocally() ? briefly : undefined;
    },
    classify(error) {
      if (isCancellation(error)) return "cancelled";
      if (error instanceof ContinueAsNew) return "completed";
      return error instanceof TemporalFailure || (isListedAsFailure(error) && recordsLocally())
        ? "failed"
        : "transient";
    },
    describe(error) {
      const cause = causeOf(error);
      if (!(cause instanceof Error)) return { message: String(cause) };
      const type = (cause instanceof ApplicationFailure && cause.type) || cause.name;
      return { type, message: cause.message, stack: cause.stack };
    },
    fatal: (message) => ApplicationFailure.nonRetryable(message, "HoldshortSessionEnded"),
    throwIfCancelled() {
      if (CancellationScope.current().consideredCancelled) throw new CancelledFailure("Workflow cancelled");
    },
    shielded: (act) => CancellationScope.nonCancellable(act),
  };
}

function causeOf(error: unknown): unknown {
  return (error instanceof ActivityFailure && error.cause) || error;
}

function isPassing(error: unknown): boolean {
  const cause = causeOf(error);
  return error instanceof TemporalFailure && !(cause instanceof ApplicationFailure && cause.type === REFUSED);
}

/** By `failureExceptionTypes` or the worker's `workflowFailureErrorTypes`. Temporal has no public way to ask. */
function isListedAsFailure(error: unknown): boolean {
  return Reflect.get(getActivator(), "isConfiguredFailureException").call(getActivator(), error);
}
