import { setTimeout as sleep } from "node:timers/promises";
import { resumeGraph } from "holdshort/langgraph";
import { countingGraph } from "./counting-graph.ts";

const [url, file, thread_id] = process.argv.slice(2);
const graph = countingGraph(url, file, () => sleep(300));
console.log("ready");
console.log(JSON.stringify(await resumeGraph(graph, { configurable: { thread_id } })));
