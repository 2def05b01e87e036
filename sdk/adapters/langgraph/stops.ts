import type { RunnableConfig } from "@langchain/core/runnables";
import { isGraphDrained } from "@langchain/langgraph";
import type { StopRequest } from "../../../core/protocol/thread.ts";
import { errorOf, HoldshortError, refusal } from "../../errors.ts";
import { type Breakpoints, dueTasks, type Graph, withSubgraphs } from "./graph.ts";
import type { Thread } from "./thread.ts";
import type { Turn } from "./turn.ts";

// Only the graph knows which tasks are due. The server says whether a person must let them run.

export interface Ending {
  error?: unknown;
  /** Its caller has stopped listening, which may be because it has seen the breakpoint. */
  wasAborted?: boolean;
}

function holds(thread: Thread, request: StopRequest): Promise<boolean> {
  const { client, id } = thread.writer;
  return thread.writer.inTurn(async () => {
    const answer = await client.threads.reportStop(id, { epoch: thread.epoch, ...request });
    thread.hear(answer);
    if (answer.holds) thread.written = answer;
    return answer.holds;
  });
}

/** It never throws: the run's own result is what its caller needs, and a stop that goes unreported stalls. */
export async function reportStop(graph: Graph, thread: Thread, config: RunnableConfig, ending: Ending): Promise<void> {
  const { error, wasAborted } = ending;
  if (error instanceof HoldshortError || isGraphDrained(error) || thread.isAtRest) return;
  try {
    const seq = await thread.writer.inTurn(async () => thread.writer.seq);
    if (seq < 0) return;
    const due = error === undefined || wasAborted ? await dueTasks(graph, config) : [];
    const when = wasAborted ? "aborted" : "ended";
    await holds(thread, { when, seq, due, error: error === undefined ? undefined : errorOf(error) });
  } catch {}
}

/** Has people asked about what the last turn may have been doing on the strength of a yes, and then throws. */
export async function refuseIfInDoubt(graph: Graph, thread: Thread, config: RunnableConfig, turn: Turn): Promise<void> {
  if (!turn.was_cut_off) return;
  if (await holds(thread, { when: "cut_off", resumer: turn.resumer, due: await dueTasks(graph, config) }))
    throw refusal(
      "session_waiting",
      "An approved step has no result, so people were asked about it. Resume the graph again.",
    );
}

export async function holdsAtGate(
  graph: Graph,
  thread: Thread,
  config: RunnableConfig & Breakpoints,
  { resumer, has_gates }: Turn,
): Promise<boolean> {
  const all: Breakpoints[] = [config, ...withSubgraphs(graph)];
  if (!has_gates && !all.some((one) => one.interruptBefore?.length || one.interruptAfter?.length)) return false;
  return holds(thread, { when: "resuming", resumer, due: await dueTasks(graph, config) });
}
