import type { DueTask, WritesSave } from "../protocol/thread.ts";
import { dueAt, reviewsOf } from "./effects.ts";
import { UNKNOWN } from "./failures.ts";
import type { History } from "./history.ts";
import { ERROR } from "./names.ts";
import type { KeyedReview } from "./stored.ts";

/** Fails each task that a turn which was cut off may have been running on the strength of a yes, so that people are asked. */
export function failuresInDoubt(history: History, due: DueTask[]): WritesSave[] {
  const { cutOff } = history;
  return due.flatMap((one) => {
    if (cutOff === undefined || !isInDoubt(history, one, cutOff)) return [];
    const [kind, place] = one.path;
    const path = `~${kind}, ${typeof place === "number" ? `${String(place).padStart(10, "0")}, 0000000000` : place}`;
    const { ns, checkpoint, id: task } = one;
    return { op: "writes", ns, checkpoint, task, path, writes: [{ index: -1, channel: ERROR, value: UNKNOWN }] };
  });
}

function isInDoubt(history: History, { ns, checkpoint, id, interrupts }: DueTask, cutOff: number): boolean {
  // Its subgraph's reviews have the ids of the interrupts that it has repeated.
  const isOwn = ({ key = "" }: KeyedReview): boolean => [id, ...interrupts].some((mark) => key.includes(mark));
  const decided = history.decided();
  // It came to rest in that turn, with a question or an error that people have seen.
  if (decided.some((review) => isOwn(review) && review.place.seq > cutOff)) return false;
  const about = [
    ...decided.filter(
      (review) => review.opening.kind !== "failed_step" && (isOwn(review) || review.key === `${checkpoint} gate`),
    ),
    ...dueAt(history, history.find(ns, checkpoint)).flatMap((call) => reviewsOf(history, ns, call)),
  ];
  return about.some(({ decision }) => decision?.action === "approve" && decision.seq < cutOff);
}
