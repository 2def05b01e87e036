// A graph whose child appends "task" to a file and then pauses, after which two nodes append their own names.
import { appendFileSync } from "node:fs";
import { Annotation, interrupt, START, StateGraph, task } from "@langchain/langgraph";
import { HoldshortSaver } from "holdshort/langgraph";

const State = Annotation.Root({
  counter: Annotation({ reducer: (sum: number, more: number) => sum + more, default: () => 0 }),
});

export function countingGraph(url: string, file: string, whileCounting = async () => {}, options = {}) {
  const note = (line) => appendFileSync(file, `${line}\n`);
  const write = task("write", async () => {
    note("task");
    return "written";
  });
  const child = new StateGraph(State)
    .addNode("ask", async () => {
      interrupt(`${await write()}. Go on?`);
      return {};
    })
    .addEdge(START, "ask")
    .compile();
  return new StateGraph(State)
    .addNode("child", child)
    .addNode("count", async () => {
      note("count");
      await whileCounting();
      return { counter: 1 };
    })
    .addNode("after", () => {
      note("after");
      return {};
    })
    .addEdge(START, "child")
    .addEdge("child", "count")
    .addEdge("count", "after")
    .compile({ checkpointer: new HoldshortSaver({ url, ...options }) });
}
