import type { Interrupt } from "../interrupts/shapes.ts";
import { BOUND_CALL } from "../interrupts/words.ts";
import type { Json } from "../json/json.ts";
import { valueAt } from "../json/pointer.ts";
import type { KeptCall, ResumePlan, StandIn } from "../protocol/thread.ts";
import { interruptsIn } from "./asking.ts";
import { callsOf, dueAt } from "./effects.ts";
import { failureKey, isCalled } from "./failures.ts";
import type { History } from "./history.ts";
import { isDone, nodeOf } from "./items.ts";
import type { Effect } from "./ledger.ts";
import { callAnsweredBy, resultsIn } from "./messages.ts";
import { ERROR, INTERRUPT, isPlumbing, RESULT } from "./names.ts";
import { toPending } from "./tuples.ts";

// What a resume must do so that the graph runs as people have decided.

const TOLD = {
  approve: "A person has dealt with this call themselves, so it has no result here. Do not make it again.",
  skip: "A person skipped this call, so it has no result.",
};

export function planOf(history: History): Omit<ResumePlan, "verdicts" | "was_cut_off"> {
  const { keptCalls } = history;
  const raised = raisedSince(history, -1);
  return {
    has_gates: history.gates.size > 0,
    asks_in_order: !raised.every(isBound),
    bound_at: raised.some(isBound) ? history.latest("")?.id : undefined,
    stand_ins: standIns(history),
    kept_calls: keptCalls.flatMap((effect) => keptCall(history, effect, keptCalls)),
    results: history
      .writesOf("", history.latest("")?.id)
      .flatMap((write) => (write.channel === RESULT ? { id: write.task, value: write.value } : [])),
  };
}

/** Its id is made from its call, so its verdict can be given whatever order the calls come in. */
export function isBound({ value }: Interrupt): boolean {
  return valueAt(value, "/type") === BOUND_CALL;
}

/** The interrupts of the root graph's latest checkpoint, which include those of its subgraphs. */
export function raisedSince(history: History, seq: number): Interrupt[] {
  const raised = history
    .everyWriteOf("", history.latest("")?.id)
    .flatMap((write) => (write.channel === INTERRUPT && write.place.seq > seq ? interruptsIn(write.value) : []));
  return [...new Map(raised.map((one) => [one.id, one])).values()];
}

/** The failed nodes that a person approved or skipped. */
function standIns(history: History): StandIn[] {
  return history.current().flatMap((stored) => {
    const { ns, id: checkpoint } = stored;
    const writes = history.writesOf(ns, checkpoint);
    const isAlone = new Set(writes.map(({ path }) => path).filter((path) => path.startsWith("~__pregel"))).size === 1;
    return writes.flatMap(({ channel, task, path }) => {
      const action = channel === ERROR && history.review(failureKey(checkpoint, task))?.decision?.action;
      if ((action !== "approve" && action !== "skip") || isDone(writes, task)) return [];
      // A call without a result would be refused by the model, or run by the next node without its approval.
      const own = callsOf(history, stored, path);
      const results = (own.length === 0 && isAlone ? dueAt(history, stored) : own).map(({ id, name, channel }) => ({
        channel,
        tool_call_id: id,
        name,
        content: TOLD[action],
      }));
      return { ns, checkpoint, task, path, node: nodeOf(stored, path), is_called: isCalled(path), results };
    });
  });
}

function keptCall(history: History, effect: Effect, all: Effect[]): KeptCall[] {
  const { call, writes, ns, checkpoint } = effect;
  const isResult = (message: Json): boolean => callAnsweredBy(message) === call.id;
  const own = writes.find(({ value }) => resultsIn(value).some(isResult));
  if (!own) return [];
  const others = all.find((one) => one.writes === writes) === effect ? writes : [];
  const changes = others.filter(({ channel, index }) => index >= 0 && channel !== own.channel && !isPlumbing(channel));
  return [
    {
      name: call.name,
      arguments: call.arguments ?? [],
      node: nodeOf(history.find(ns, checkpoint), own.path),
      channel: own.channel,
      result: resultsIn(own.value).find(isResult) ?? null,
      update: changes.map(toPending),
      goto: writes.flatMap(({ channel }) => /^branch:to:(.*)/.exec(channel)?.[1] ?? []),
    },
  ];
}
