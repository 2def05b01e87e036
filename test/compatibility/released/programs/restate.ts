
import { createServer } from "node:http2";
import * as restate from "@restatedev/restate-sdk";
import { holdshortService, type WithSteps, withSession } from "holdshort/restate";

    declare function price(items: string[]): number;
    declare function charge(payment: { card: string; total: number }): string;
    



const orders = restate.service({
  name: "orders",
  handlers: {
    takePayment: withSession(async (ctx: WithSteps, order: { card: string; items: string[] }) => {
      const total = await ctx.run("price", () => price(order.items));
      return ctx.run("charge", charge, { args: [{ card: order.card, total }] });
    }),
  },
});

const port = 9080;
const handler = restate.createEndpointHandler({ services: [orders, holdshortService()] });
createServer(handler).listen(port);
