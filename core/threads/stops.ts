import { asLabel } from "../json/describe.ts";
import type { DueTask, StopRequest } from "../protocol/thread.ts";
import { failuresInDoubt } from "./doubt.ts";
import type { History } from "./history.ts";
import { type Item, isDone, nodeOf } from "./items.ts";
import { agentOf } from "./names.ts";
import type { ThreadWrite } from "./writing.ts";

// Where a graph stops with work left and LangGraph tells its saver nothing, these open the review.

type Stop = Pick<Item, "gate" | "steps">;

/** Says whether people must now decide before anything more runs. */
export function decideStop(write: ThreadWrite, given: StopRequest): boolean {
  const { history } = write;
  const due = given.due.filter(({ ns, checkpoint, id }) => !isDone(history.writesOf(ns, checkpoint), id));
  const request = { ...given, due };
  if (request.when === "cut_off") {
    const failures = failuresInDoubt(history, request.due);
    for (const _ of write.save(failures));
    return failures.length > 0;
  }
  const stop = request.when === "resuming" ? gateWithoutYes(history, request.due) : afterRun(history, request);
  const isStranded = history.openKeys.length === 0 && history.hasWorkLeft;
  if (stop && isStranded) write.add({ actor: "graph", record: { op: "stop" }, ...stop });
  return stop !== undefined;
}

function afterRun(history: History, { when, due, error, seq = history.seq }: StopRequest): Stop | undefined {
  // Another run has gone on from there in the meantime.
  if (history.ranAt > seq) return undefined;
  // A caller may stop listening because it has seen the breakpoint.
  const wasAborted = when === "aborted";
  // Its questions have answers already, which the resume is about to give.
  if (!wasAborted && due.some(({ interrupts }) => interrupts.length > 0)) return undefined;
  const held = atBreakpoints(history, due);
  if (held.length > 0 || (due.length > 0 && !wasAborted)) return gateBefore(namesOf(held.length > 0 ? held : due), due);
  if (!error && !wasAborted) return undefined;
  const step = { agent: "graph", status: "failed", key: `${history.latest("")?.id} graph` } as const;
  const cause = error ?? { message: "Its caller stopped the run", type: "AbortError" };
  return { steps: [{ ...step, error: cause, actions: ["retry"] }] };
}

/** LangGraph takes any resume for leave to pass a breakpoint, though no yes stands after a revert or a crash. */
function gateWithoutYes(history: History, due: DueTask[]): Stop | undefined {
  const key = gateKey(due);
  const held = atBreakpoints(history, due);
  // A breakpoint in another run's config, or in a subgraph that a function calls, is known only by its gate.
  const known = due.some((one) => hasBegun(history, one)) ? undefined : history.gates.get(key);
  const agent = held.length > 0 ? namesOf(held) : known;
  return agent && !yesStands(history, key) ? gateBefore(agent, due) : undefined;
}

function gateKey(due: DueTask[]): string {
  const newestFirst = due
    .map(({ checkpoint }) => checkpoint)
    .sort()
    .reverse();
  return `${newestFirst[0] ?? ""} gate`;
}

function namesOf(due: DueTask[]): string {
  return asLabel([...new Set(due.map(({ ns, name }) => agentOf(ns, name)))].join(", "));
}

function gateBefore(agent: string, due: DueTask[]): Stop {
  return { gate: { agent, key: gateKey(due), actions: ["approve"] } };
}

function hasBegun(history: History, { ns, checkpoint }: DueTask): boolean {
  return history.writesOf(ns, checkpoint).some(({ path }) => path.startsWith("~__pregel"));
}

function atBreakpoints(history: History, due: DueTask[]): DueTask[] {
  const has = (nodes: string[], node: string): boolean =>
    !node.startsWith("__") && (nodes.includes("*") || nodes.includes(node));
  return due.filter((one) => {
    const { ns, checkpoint, name, interrupt_before, interrupt_after } = one;
    if (hasBegun(history, one)) return false;
    const parent = history.find(ns, history.find(ns, checkpoint)?.parent);
    const finished = history.writesOf(ns, parent?.id).map(({ path }) => nodeOf(parent, path));
    return has(interrupt_before, name) || finished.some((node) => has(interrupt_after, node));
  });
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
