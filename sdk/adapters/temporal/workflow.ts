// Temporal bundles this into its sandbox, so it must never import the client or a Node builtin.

import {
  type ActivityFailure,
  type ActivityOptions,
  proxyActivities,
  type UntypedActivities,
  workflowInfo,
} from "@temporalio/workflow";
import { asLabel } from "../../../core/json/describe.ts";
import type { SessionOptions } from "../engines/ledger.ts";
import { DEFAULT_ATTEMPTS, type Hold, LONGEST_NAME, WorkflowRun } from "../engines/run.ts";
import { temporal } from "./engine.ts";

type Steps<Activities> = {
  [Name in keyof Activities]: Activities[Name] extends (...args: infer Args) => infer Result
    ? ((...args: Args) => Promise<Awaited<Result>>) & {
        executeWithOptions(options: ActivityOptions, args: Args): Promise<Awaited<Result>>;
      }
    : never;
};

export type StepOptions<Activities> = Parameters<typeof proxyActivities<Activities>>[0] & {
  hold?: {
    [Name in keyof Activities]?: Activities[Name] extends (...args: infer Args) => infer Result
      ? Hold<Args, Awaited<Result>>
      : never;
  };
  /** For each activity that calls a model: finds the usage in its result. */
  usage?: {
    [Name in keyof Activities]?: Activities[Name] extends (...args: never) => infer Result
      ? (result: Awaited<Result>) => unknown
      : never;
  };
  /** Finds the usage of an activity that has used up its retries, such as in the `details` of its cause. */
  usageOnFailure?(failure: ActivityFailure): unknown;
  /** Picks the failures that the workflow handles itself. They are recorded and thrown, and open no review. */
  throws?(failure: ActivityFailure): boolean;
};

/** Temporal gives each run of a workflow its own copy of every module. */
let current: WorkflowRun | undefined;

/** Makes each run of a workflow a session. `session` gives its id and user_context from the workflow's arguments. */
export function withSession<Args extends unknown[], Result>(
  workflow: (...args: Args) => Promise<Result>,
  options: { session?: (...args: NoInfer<Args>) => SessionOptions } & Pick<SessionOptions, "pipeline" | "budget"> = {},
): (...args: Args) => Promise<Result> {
  const wrapped = (...args: Args): Promise<Result> => {
    // A run that is reset gets a new id, but keeps this one, and so its session.
    const { workflowId, workflowType, originalExecutionRunId, continuedFromExecutionRunId: previous } = workflowInfo();
    const idOf = (runId: string): string => `${asLabel(workflowId, LONGEST_NAME)}:${runId}`;
    const {
      session_id,
      user_context,
      pipeline = options.pipeline,
      budget = options.budget,
    } = options.session?.(...args) ?? {};
    current = new WorkflowRun(temporal(), {
      session_id: session_id ?? idOf(originalExecutionRunId),
      follows: session_id === undefined && previous ? idOf(previous) : undefined,
      run_id: `${workflowId}:${originalExecutionRunId}`,
      task: workflowType,
      user_context,
      pipeline,
      budget,
    });
    return current.around(() => workflow(...args));
  };
  // A client that is handed the function starts the workflow by its name, and a worker reads options from it.
  return Object.defineProperty(Object.assign(wrapped, workflow), "name", { value: workflow.name });
}

/** In place of `proxyActivities`: each call is a step, and one that has used up its retries opens a review. */
export function proxySteps<Activities>({
  hold,
  throws,
  usage,
  usageOnFailure,
  ...given
}: StepOptions<Activities>): Steps<Activities> {
  const activities = proxyActivities(given as ActivityOptions);
  const holds = new Map(Object.entries(hold ?? {}) as [string, Hold<unknown[], unknown>][]);
  const readers = new Map(Object.entries(usage ?? {}) as [string, (result: unknown) => unknown][]);
  function stepNamed(name: string): Steps<UntypedActivities>[string] {
    async function executeWithOptions(own: ActivityOptions, args: unknown[]): Promise<unknown> {
      if (!current) throw new TypeError(`${name} is a step, so the workflow that calls it needs withSession around it`);
      const isTimed = own.scheduleToCloseTimeout ?? given.scheduleToCloseTimeout;
      const maximumAttempts = own.retry?.maximumAttempts ?? given.retry?.maximumAttempts;
      const retry = { ...own.retry, maximumAttempts: maximumAttempts ?? (isTimed ? undefined : DEFAULT_ATTEMPTS) };
      const activity = activities[name] as Steps<UntypedActivities>[string];
      const perform = (edited: unknown[]): Promise<unknown> => activity.executeWithOptions({ ...own, retry }, edited);
      return current.step({
        name,
        args,
        hold: holds.get(name),
        throws,
        usage: readers.get(name),
        usageOnFailure,
        perform,
      });
    }
    return Object.assign((...args: unknown[]) => executeWithOptions({}, args), { executeWithOptions });
  }
  return new Proxy({} as Steps<Activities>, {
    get: (_, name) => (typeof name === "string" ? stepNamed(name) : undefined),
  });
}
