
import { fileURLToPath } from "node:url";
import { Worker } from "@temporalio/worker";
import { holdshortActivities } from "holdshort/temporal";
import * as activities from "./activities.ts";
// worker.ts





const worker = await Worker.create({
  taskQueue: "orders",
  activities: { ...activities, ...holdshortActivities() },
  workflowsPath: fileURLToPath(new URL("workflows.ts", import.meta.url)),
});
await worker.run();
