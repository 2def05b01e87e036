import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type ClientOptions, pipeline, type Step, z } from "../sdk/index.ts";

/** Every write carries a mark of its own, by which the checker finds it without trusting idempotency keys. */
export function newMark(): string {
  return randomUUID();
}

const trace = z.object({ mark: z.string(), saw: z.array(z.string()), answer: z.string().nullish() });
const input = z.object({
  workMs: z.number(),
  failures: z.number(),
  asks: z.boolean(),
  gated: z.boolean(),
  trail: z.array(trace),
  edits: z.array(z.string()),
});
type Order = z.infer<typeof input>;

/** A stage's output says which edits and which answer its code was given. */
async function work(order: Order, step: Step<never>, answer?: string | null): Promise<Pick<Order, "trail">> {
  await sleep(order.workMs, undefined, { signal: step.signal });
  return { trail: [{ mark: newMark(), saw: order.edits, answer }] };
}

async function workWithEffect(order: Order, step: Step<never>): Promise<Pick<Order, "trail">> {
  await step.effect("call", newMark);
  return work(order, step);
}

export function orders(options: ClientOptions) {
  return pipeline("orders", { ...options, version: "1", input, reducers: { trail: "append" } })
    .stage("intake", { run: work })
    .parallel("research", {
      stock: {
        retries: 1,
        backoff: 20,
        run(order, step) {
          if (step.attempt <= order.failures && step.decision === null) throw new Error(newMark());
          return work(order, step);
        },
      },
      credit: { run: workWithEffect },
    })
    .stage("confirm", {
      async run(order, step) {
        const answer = order.asks ? await step.ask(newMark(), { schema: z.string(), key: "address" }) : null;
        return work(order, step, answer);
      },
    })
    .stage("send", { hold: { at: "before", when: z.object({ gated: z.literal(true) }) }, run: workWithEffect });
}
