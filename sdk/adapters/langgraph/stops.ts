import type { RunnableConfig } from "@langchain/core/runnables";
import { isGraphDrained } from "@langchain/langgraph";
import { asLabel } from "../../../core/json/describe.ts";
import { errorOf, HoldshortError } from "../../errors.ts";
import { originOf } from "../writer.ts";
import { type DueTask, dueTasks, type Graph, withSubgraphs } from "./graph.ts";
import type { History } from "./history/history.ts";
import { hasWorkLeft } from "./history/records.ts";
import { agentOf } from "./history/stored.ts";
import { type Item, nodeOf } from "./items.ts";
import type { Thread } from "./thread.ts";

// Where a graph stops with work left and LangGraph tells the saver nothing, these open the review.

export interface Breakpoints {
  interruptBefore?: Graph["interruptBefore"];
  interruptAfter?: Graph["interruptAfter"];
}

export interface Ending {
  error?: unknown;
  /** Its caller has stopped listening, which may be because it has seen the breakpoint. */
  wasAborted?: boolean;
}

/** It never throws: the run's own result is what its caller needs, and a stop that goes unreported stalls. */
export async function reportStop(graph: Graph, thread: Thread, config: RunnableConfig, ending: Ending): Promise<void> {
  const { error, wasAborted } = ending;
  if (error instanceof HoldshortError || isGraphDrained(error) || thread.isAtRest) return;
  try {
    const seq = await thread.read((history) => (isStranded(history) ? history.seq : undefined));
    if (seq === undefined) return;
    const due = error === undefined || wasAborted ? await dueTasks(graph, config) : [];
    const held = atBreakpoints(thread.known, due, config);
    // Its questions have answers already, which `resumeGraph` is about to give.
    if (!wasAborted && due.some(({ task }) => task.interrupts.length > 0)) return;
    if (held.length > 0 || (due.length > 0 && !wasAborted))
      await addStop(thread, seq, gateBefore(namesOf(held.length > 0 ? held : due), due));
    else if (error !== undefined || wasAborted) await addStop(thread, seq, failure(thread.known, error));
  } catch {}
}

function isStranded(history: History): boolean {
  return history.openKeys.length === 0 && hasWorkLeft(history.latest("")?.contents.values ?? {});
}

type Stop = Pick<Item, "gate" | "steps">;

function addStop(thread: Thread, seq: number, stop: Stop): Promise<void> {
  return thread.write({
    origin: originOf("langgraph", {}),
    // Another run may have gone on from there in the meantime.
    toItem: (history) =>
      history.ranAt <= seq && isStranded(history) ? { actor: "graph", record: { op: "stop" }, ...stop } : undefined,
  });
}

function gateKey(checkpoint: string): string {
  return `${checkpoint} gate`;
}

function namesOf(due: DueTask[]): string {
  return asLabel([...new Set(due.map(({ ns, task }) => agentOf(ns, task.name)))].join(", "));
}

function gateBefore(agent: string, due: DueTask[]): Stop {
  return { gate: { agent, key: gateKey(newestOf(due)), actions: ["approve"] } };
}

function newestOf(due: DueTask[]): string {
  return (
    due
      .map(({ checkpoint }) => checkpoint)
      .sort()
      .at(-1) ?? ""
  );
}

function failure(history: History, thrown: unknown): Stop {
  const error = thrown === undefined ? { message: "Its caller stopped the run", type: "AbortError" } : errorOf(thrown);
  const key = `${history.latest("")?.id} graph`;
  return { steps: [{ agent: "graph", status: "failed", error, key, actions: ["retry"] }] };
}

function hasBegun(history: History, { ns, checkpoint }: DueTask): boolean {
  return history.writesOf(ns, checkpoint).some(({ path }) => path.startsWith("~__pregel"));
}

function atBreakpoints(history: History, due: DueTask[], config: RunnableConfig & Breakpoints): DueTask[] {
  return due.filter((one) => {
    const { graph, ns, checkpoint, task } = one;
    if (hasBegun(history, one)) return false;
    const { interruptBefore = graph.interruptBefore, interruptAfter = graph.interruptAfter } = ns === "" ? config : {};
    const parent = history.find(ns, history.find(ns, checkpoint)?.parent);
    const finished = history.writesOf(ns, parent?.id).map(({ path }) => nodeOf(parent, path));
    const has = (list: Breakpoints["interruptBefore"], node: string): boolean =>
      !node.startsWith("__") && (list === "*" || list?.includes(node) === true);
    return has(interruptBefore, task.name) || finished.some((node) => has(interruptAfter, node));
  });
}

/**
 * LangGraph takes any resume for leave to pass a breakpoint. So where no yes stands, as after a revert or a crash, this
 * opens the gate and says so.
 */
export async function holdsAtGate(
  graph: Graph,
  thread: Thread,
  config: RunnableConfig & Breakpoints,
): Promise<boolean> {
  const all: Breakpoints[] = [config, ...withSubgraphs(graph)];
  const hasBreakpoints = all.some(
    ({ interruptBefore, interruptAfter }) => interruptBefore?.length || interruptAfter?.length,
  );
  if (!hasBreakpoints && (await thread.read(({ gates }) => gates.size === 0))) return false;
  const due = await dueTasks(graph, config);
  const history = thread.known;
  const key = gateKey(newestOf(due));
  const held = atBreakpoints(history, due, config);
  // A breakpoint in another run's config, or in a subgraph that a function calls, is known only by its gate.
  const known = due.some((one) => hasBegun(history, one)) ? undefined : history.gates.get(key);
  const agent = held.length > 0 ? namesOf(held) : known;
  if (!agent || yesStands(history, key)) return false;
  await addStop(thread, history.seq, gateBefore(agent, due));
  return true;
}

/** Where nothing watched the graph stop, its `stalled` review stood in the gate's place. */
function yesStands(history: History, key: string): boolean {
  const { editedAt, ranAt, stallApproval: stall } = history;
  const decision = history.review(key)?.decision;
  if (decision?.action === "approve" && decision.seq > editedAt) return true;
  return (
    !history.gates.has(key) && stall !== undefined && history.isLive(stall) && stall.seq > Math.max(editedAt, ranAt)
  );
}
