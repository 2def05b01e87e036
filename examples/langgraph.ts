// Run it with a thread's id: `charge` fails on the card, and the process ends.
// Correct the card in the dashboard and press Retry. Then run it again with --resume.
// Raise the total above 500 as well, and the charge waits for a yes, after which you resume once more.

import { approve, HoldshortSaver, resumeGraph, watchGraph } from "@holdshort/sdk/langgraph";
import { Annotation, END, START, StateGraph } from "@langchain/langgraph";

const Order = Annotation.Root({ card: Annotation<string>, total: Annotation<number>, receipt: Annotation<string> });

const builder = new StateGraph(Order)
  .addNode("price", () => {
    console.log("Pricing the order");
    return { total: 120 };
  })
  .addNode("charge", async ({ card, total }) => {
    if (card === "expired") throw new Error("The card was declined");
    if (total <= 500) return { receipt: `Charged ${total} to the ${card} card` };
    const verdict = await approve({ name: "charge", arguments: { total }, allow: ["approve", "edit", "skip"] });
    if (verdict.kind !== "run") return { receipt: "Nothing was charged" };
    return { receipt: `Charged ${verdict.arguments.total} to the ${card} card` };
  })
  .addEdge(START, "price")
  .addEdge("price", "charge")
  .addEdge("charge", END);
const graph = watchGraph(builder.compile({ checkpointer: new HoldshortSaver() }));

const [thread_id = "order-1", flag] = process.argv.slice(2);
const config = { configurable: { thread_id, user_id: "u-7", originating_task: "take_payment" } };
const order = flag === "--resume" ? await resumeGraph(graph, config) : await graph.invoke({ card: "expired" }, config);
console.log(order.receipt ?? "The charge waits for a person");
