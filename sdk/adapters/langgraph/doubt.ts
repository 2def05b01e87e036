import type { RunnableConfig } from "@langchain/core/runnables";
import { refusal } from "../../errors.ts";
import { dueAt, reviewsOf } from "./effects.ts";
import { UNKNOWN } from "./failures.ts";
import { type DueTask, dueTasks, type Graph } from "./graph.ts";
import type { History } from "./history/history.ts";
import { ERROR } from "./history/records.ts";
import type { KeyedReview } from "./history/stored.ts";
import type { HoldshortSaver } from "./saver.ts";

/** Asks people about what the turn taken at `cutOff` may have been doing on the strength of a yes, and then throws. */
export async function refuseIfInDoubt(
  graph: Graph,
  saver: HoldshortSaver,
  config: RunnableConfig,
  cutOff: number,
): Promise<void> {
  const due = await dueTasks(graph, config);
  const history = saver.thread(config.configurable?.thread_id).known;
  const doubted = due.filter((one) => isInDoubt(history, one, cutOff));
  if (doubted.length === 0) return;
  const asking = doubted.map(({ ns, checkpoint, task }) => {
    const configurable = { ...config.configurable, checkpoint_ns: ns, checkpoint_id: checkpoint };
    const [kind, place] = task.path ?? [];
    const path = `~${kind}, ${typeof place === "number" ? `${String(place).padStart(10, "0")}, 0000000000` : place}`;
    return saver.putWrites({ configurable }, [[ERROR, UNKNOWN]], task.id, path);
  });
  await Promise.all(asking);
  throw refusal(
    "session_waiting",
    "An approved step has no result, so people were asked about it. Resume the graph again.",
  );
}

function isInDoubt(history: History, { ns, checkpoint, task }: DueTask, cutOff: number): boolean {
  // Its subgraph's reviews have the ids of the interrupts that it has repeated.
  const marks = [task.id, ...task.interrupts.flatMap(({ id }) => id ?? [])];
  const isOwn = ({ key = "" }: KeyedReview): boolean => marks.some((mark) => key.includes(mark));
  const decided = history.decided();
  // It came to rest in that turn, with a question or an error that people have seen.
  if (decided.some((review) => isOwn(review) && review.place.seq > cutOff)) return false;
  const about = [
    ...decided.filter(
      (review) => review.opening?.kind !== "failed_step" && (isOwn(review) || review.key === `${checkpoint} gate`),
    ),
    ...dueAt(history, history.find(ns, checkpoint)).flatMap((call) => reviewsOf(history, ns, call)),
  ];
  return about.some(({ decision }) => decision?.action === "approve" && decision.seq < cutOff);
}
