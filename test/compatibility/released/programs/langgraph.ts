
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { deciding, ended, runOnce, user_context } from "./people.ts";
import { Annotation, END, START, StateGraph } from "@langchain/langgraph";
import { HoldshortSaver, resumeGraph } from "holdshort/langgraph";

    // Run it with a thread's id: `charge` fails on the card, and the process ends.
// Correct the card in the dashboard and press Retry. Then run it again with --resume.


const Order = Annotation.Root({ card: Annotation<string>, total: Annotation<number>, receipt: Annotation<string> });

const builder = new StateGraph(Order)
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
  ;


    const input = { card: "valid" };
    

const graph = builder.compile({ checkpointer: new HoldshortSaver() }); // or ({ url, apiKey })
const config = { configurable: { thread_id: "order-1", user_id: "u-7" } };

await graph.invoke(input, config); // fails or pauses; this process may now end
await resumeGraph(graph, config); // in any process: waits for people, then goes on

    assert.equal((await ended({ session_id: "order-1" })).payload.receipt, "Charged 120 to the valid card");