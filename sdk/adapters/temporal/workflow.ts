// Temporal bundles this into its sandbox, so it must never import the client or a Node builtin.

import {
  ActivityFailure,
  type ActivityOptions,
  ApplicationFailure,
  CancellationScope,
  ContinueAsNew,
  isCancellation,
  proxyActivities,
  scheduleActivity,
  TemporalFailure,
  workflowInfo,
} from "@temporalio/workflow";
import type { SessionOptions } from "../engines/ledger.ts";
import { DEFAULT_ATTEMPTS, type Engine, type Hold, WorkflowRun } from "../engines/run.ts";
import type { HoldshortActivities } from "./activities.ts";

type Steps<Activities> = {
  [Name in keyof Activities]: Activities[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

export interface StepOptions<Activities> extends ActivityOptions {
  hold?: {
    [Name in keyof Activities]?: Activities[Name] extends (...args: infer Args) => infer Result
      ? Hold<Args, Awaited<Result>>
      : never;
  };
}

/** Leaves room in a session's id for the run's. */
const LONGEST_WORKFLOW_ID = 160;

/** Temporal gives each run of a workflow its own copy of every module. */
let current: WorkflowRun | undefined;

/** Makes each run of a workflow a session. `session` gives its id and user_context from the workflow's arguments. */
export function withSession<Args extends unknown[], Result>(
  workflow: (...args: Args) => Promise<Result>,
  options: { session?: (...args: NoInfer<Args>) => SessionOptions } = {},
): (...args: Args) => Promise<Result> {
  const wrapped = (...args: Args): Promise<Result> => {
    const { workflowId, runId, workflowType } = workflowInfo();
    const run_id = `${workflowId.slice(0, LONGEST_WORKFLOW_ID)}:${runId}`;
    return WorkflowRun.around(
      temporal(),
      { run_id, task: workflowType, session: options.session?.(...args) },
      (run) => {
        current = run;
        return workflow(...args);
      },
    );
  };
  // A client that is handed the function starts the workflow by its name.
  return Object.defineProperty(wrapped, "name", { value: workflow.name });
}

/** In place of `proxyActivities`: each call is a step, and one that has used up its retries opens a review. */
export function proxySteps<Activities>({ hold, ...given }: StepOptions<Activities>): Steps<Activities> {
  const maximumAttempts = given.retry?.maximumAttempts ?? (given.scheduleToCloseTimeout ? undefined : DEFAULT_ATTEMPTS);
  const options = { ...given, retry: { ...given.retry, maximumAttempts } };
  const holds = new Map(Object.entries(hold ?? {}) as [string, Hold<unknown[], unknown>][]);
  const stepNamed =
    (name: string) =>
    async (...args: unknown[]): Promise<unknown> => {
      if (!current) throw new TypeError(`${name} is a step, so the workflow that calls it needs withSession around it`);
      const perform = (edited: unknown[]): Promise<unknown> => scheduleActivity(name, edited, options);
      return current.step({ name, args, hold: holds.get(name), perform });
    };
  return new Proxy({} as Steps<Activities>, {
    get: (_, name) => (typeof name === "string" ? stepNamed(name) : undefined),
  });
}

function temporal(): Engine {
  const { holdshortStart, holdshortNote, holdshortWait } = proxyActivities<HoldshortActivities>({
    startToCloseTimeout: "1m",
    heartbeatTimeout: "5s",
    retry: { initialInterval: "500ms", maximumInterval: "15s" },
    // A wait holds nothing between its looks, so there is nothing to clean up first.
    cancellationType: "TRY_CANCEL",
  });
  return {
    name: "temporal",
    ledger: { start: holdshortStart, note: holdshortNote, wait: holdshortWait },
    classify(error) {
      if (isCancellation(error)) return "cancelled";
      if (error instanceof ContinueAsNew) return "completed";
      return error instanceof TemporalFailure ? "failed" : "transient";
    },
    describe(error) {
      const cause = (error instanceof ActivityFailure && error.cause) || (error as Error);
      const type = (cause instanceof ApplicationFailure && cause.type) || cause.name;
      return { type, message: cause.message, stack: cause.stack };
    },
    fatal: (message) => ApplicationFailure.nonRetryable(message, "HoldshortSessionEnded"),
    shielded: (act) => CancellationScope.nonCancellable(act),
  };
}
