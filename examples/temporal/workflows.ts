import { proxySteps, withSession } from "@holdshort/sdk/temporal/workflow";
import type * as activities from "./activities.ts";

const { price, charge } = proxySteps<typeof activities>({
  startToCloseTimeout: "1 minute",
  retry: { maximumAttempts: 2, initialInterval: "100ms" },
  hold: { charge: { at: "before", when: ({ total }) => !(total <= 1000) } },
});

export const takePayment = withSession(
  async function takePayment(order: { id: string; card: string; items: string[] }): Promise<string> {
    const total = await price(order.items);
    return charge({ card: order.card, total });
  },
  { session: (order) => ({ session_id: order.id, user_context: { user_id: "u-7" } }) },
);
