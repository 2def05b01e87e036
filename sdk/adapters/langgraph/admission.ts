import { refusal } from "../../errors.ts";
import { endedError, originOf, overBudget } from "../writer.ts";
import { UNKNOWN } from "./failures.ts";
import type { History } from "./history/history.ts";
import { hasWorkLeft } from "./history/records.ts";
import type { KeyedReview, StoredCheckpoint } from "./history/stored.ts";
import type { Thread } from "./thread.ts";

// LangGraph starts nodes without waiting for its saves, so a run's first read is the only sure place to refuse it.

/** The runs that bring a new message, and so leave behind what was due. Only `watchGraph` sees a run's input. */
export const withNewInput = new WeakSet<AbortSignal>();

interface Start {
  run: AbortSignal;
  /** The call of `resumeGraph` that it is made under. */
  resumer: string | undefined;
  history: History;
  from: StoredCheckpoint | undefined;
}

/** Throws if this run may not begin. */
export async function admit(thread: Thread, { run, resumer, history, from }: Start): Promise<void> {
  const { id } = thread.writer;
  if (history.stoppedAs) throw endedError(id, history.stoppedAs);
  if (history.budgetReview) throw overBudget(id, history.budgetReview);
  if (history.undecided.some(({ opening }) => opening?.kind === "flagged"))
    throw refusal("session_waiting", `A person has paused session ${id}. Call resumeGraph, which waits for them.`);
  if (resumer !== undefined || withNewInput.has(run) || !hasWorkLeft(from?.contents.values ?? {})) return;

  const why = whyOnlyResume(history);
  if (why) throw refusal("illegal_transition", `Thread ${id} ${why}, so nothing was run. Go on with resumeGraph.`);
  // Only the server knows whether the pipeline has four eyes.
  if (!history.hasPipeline) return;
  const item = { actor: "graph", record: { op: "unasked" }, unasked: true } as const;
  await thread.write({ origin: originOf("langgraph", {}), run, toItem: () => item });
}

/** What a plain run would override, or do a second time. */
function whyOnlyResume(history: History): string | undefined {
  const current = history.current();
  const { tookAt, ranAt } = history;
  const carriedOutTo = history.isLive({ seq: tookAt }) ? Math.min(tookAt, ranAt) : -1;
  const isOwed = ({ key = "", opening, decision }: KeyedReview): boolean =>
    current.some(({ id }) => key.startsWith(id)) &&
    (decision?.seq ?? -1) > carriedOutTo &&
    // A plain run passes a gate and retries a node just as the person asked.
    opening?.subject !== "gate" &&
    decision?.action !== "retry";
  if (history.decided().some(isOwed)) return "has a person's decision to carry out";
  if (history.openTurn !== undefined) return "has a resume that is under way or was cut off";
  if (history.undecided.some(({ errorType }) => errorType === UNKNOWN.name))
    return "has an approved step with no result";
  return history.keptCalls.length > 0 ? "has calls that count as done" : undefined;
}
