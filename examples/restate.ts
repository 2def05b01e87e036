// With `restate-server` and Holdshort running, start this service, register it and send an order:
//   curl 127.0.0.1:9070/deployments --json '{"uri": "http://127.0.0.1:9080"}'
//   curl 127.0.0.1:8080/orders/takePayment --json '{"id": "order-1", "card": "expired", "items": ["lamp", "desk"]}'
// `charge` fails. Correct /charge/args/0/card in the dashboard and press Retry. The service may be stopped meanwhile.
import { createServer } from "node:http2";
import { holdshortService, type WithSteps, withSession } from "@holdshort/sdk/restate";
import * as restate from "@restatedev/restate-sdk";

function price(items: string[]): number {
  console.log("Pricing the order");
  return items.length * 60;
}

function charge({ card, total }: { card: string; total: number }): string {
  console.log(`Charging the ${card} card`);
  if (card === "expired") throw new Error("The card was declined");
  return `Charged ${total} to the ${card} card`;
}

const orders = restate.service({
  name: "orders",
  handlers: {
    takePayment: withSession(
      async (ctx: WithSteps, order: { id: string; card: string; items: string[] }): Promise<string> => {
        const total = await ctx.run("price", () => price(order.items));
        return ctx.run("charge", charge, {
          args: [{ card: order.card, total }],
          hold: { at: "before", when: ({ total }) => !(total <= 1000) },
          maxRetryAttempts: 2,
        });
      },
      { session: (order) => ({ session_id: order.id, user_context: { user_id: "u-7" } }) },
    ),
  },
  // A handler that waits is suspended after this long, rather than after a minute.
  options: { inactivityTimeout: { seconds: 1 } },
});

const port = Number(process.env.PORT ?? 9080);
const handler = restate.createEndpointHandler({ services: [orders, holdshortService()] });
createServer(handler).listen(port, "127.0.0.1", () => console.log(`Listening on port ${port}`));
