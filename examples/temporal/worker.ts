// With `temporal server start-dev` and Holdshort running, start this worker and then an order:
//   temporal workflow execute --task-queue orders --type takePayment \
//     --input '{"id": "order-1", "card": "expired", "items": ["lamp", "desk"]}'
// `charge` fails. Correct /charge/args/0/card in the dashboard and press Retry. The worker may be stopped meanwhile.
import { fileURLToPath } from "node:url";
import { holdshortActivities } from "@holdshort/sdk/temporal";
import { NativeConnection, Worker } from "@temporalio/worker";
import * as activities from "./activities.ts";

const { TEMPORAL_ADDRESS = "127.0.0.1:7233", WORKFLOW_BUNDLE } = process.env;

const worker = await Worker.create({
  connection: await NativeConnection.connect({ address: TEMPORAL_ADDRESS }),
  taskQueue: "orders",
  activities: { ...activities, ...holdshortActivities() },
  // A bundle made ahead of time, with `bundleWorkflowCode`, starts faster.
  ...(WORKFLOW_BUNDLE
    ? { workflowBundle: { codePath: WORKFLOW_BUNDLE } }
    : { workflowsPath: fileURLToPath(new URL("workflows.ts", import.meta.url)) }),
  // How long a workflow waits for the worker that last ran it, before another takes over.
  stickyQueueScheduleToStartTimeout: "1s",
});
await worker.run();
