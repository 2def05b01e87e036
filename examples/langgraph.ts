// Run it with a thread's id: `charge` fails on the card, and the process ends.
// Correct the card in the dashboard and press Retry. Then run it again with --resume.
import { Annotation, END, START, StateGraph } from "@langchain/langgraph";
import { HoldshortSaver, resumeGraph } from "holdshort/langgraph";

const Order = Annotation.Root({ card: Annotation<string>, total: Annotation<number>, receipt: Annotation<string> });

const graph = new StateGraph(Order)
  .addNode("price", () => {
    console.log("Pricing the order");
    return { total: 120 };
  })
  .addNode("charge", ({ card, total }) => {
    if (card === "expired") throw new Error("The card was declined");
    return { receipt: `Charged ${total} to the ${card} card` };
  })
  .addEdge(START, "price")
  .addEdge("price", "charge")
  .addEdge("charge", END)
  .compile({ checkpointer: new HoldshortSaver() });

const [thread_id = "order-1", flag] = process.argv.slice(2);
const config = { configurable: { thread_id, user_id: "u-7", originating_task: "take_payment" } };
const order = flag === "--resume" ? await resumeGraph(graph, config) : await graph.invoke({ card: "expired" }, config);
console.log(order.receipt);
