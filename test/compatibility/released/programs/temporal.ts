
import { proxySteps, withSession } from "holdshort/temporal/workflow";
import type * as activities from "./activities.ts";
// workflows.ts: proxySteps in place of proxyActivities, and withSession around the workflow



const { price, charge } = proxySteps<typeof activities>({
  startToCloseTimeout: "1 minute",
  hold: { charge: { at: "before", when: ({ total }) => total > 1000 } },
});

export const takePayment = withSession(async function takePayment(order: { card: string; items: string[] }) {
  const total = await price(order.items);
  return charge({ card: order.card, total });
});
