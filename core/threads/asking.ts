import type { Interrupt } from "../interrupts/shapes.ts";
import type { GraphTask } from "../interrupts/task.ts";
import { isJsonObject, type Json } from "../json/json.ts";
import type { History } from "./history.ts";
import type { WritesCall } from "./items.ts";
import { ERROR, INTERRUPT, RESUME } from "./names.ts";
import { itemsIn } from "./records.ts";

export function interruptsIn(written: Json): Interrupt[] {
  return (isJsonObject(written) && !written.$Tuple ? [written] : itemsIn(written)).flatMap((one) => {
    if (!isJsonObject(one) || typeof one.id !== "string") return [];
    const { place, value = null, response_schema } = one;
    // In Python, all of a task's questions have one id.
    const id = typeof place === "number" ? `${one.id}.${place}` : one.id;
    return [{ id, value, response_schema: isJsonObject(response_schema) ? response_schema : undefined }];
  });
}

/** What it takes to ask a task's questions, or to show the answers that it has failed with. */
export function graphTaskOf(history: History, call: WritesCall, agent: string): GraphTask | undefined {
  const { ns, checkpoint, task: id, writes } = call;
  const written = (name: string): Json | undefined => writes.findLast(({ channel }) => channel === name)?.value;
  const interrupts = interruptsIn(written(INTERRUPT) ?? []);
  if (interrupts.length > 0) return { checkpoint, id, agent, interrupts };
  if (written(ERROR) === undefined) return undefined;
  const hasAsked = history.writesOf(ns, checkpoint).some(({ task, channel }) => task === id && channel === INTERRUPT);
  const taken = written(RESUME);
  return hasAsked ? { checkpoint, id, agent, resumed: Array.isArray(taken) ? taken.length : 0 } : undefined;
}
