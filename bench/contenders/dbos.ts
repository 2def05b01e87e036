import { setTimeout as sleep } from "node:timers/promises";
import { DBOS } from "@dbos-inc/dbos-sdk";
import { databaseUrl, offer } from "../remote.ts";
import { type Timing, timeSessions, type Workload } from "../workload.ts";

// Handed over in memory: as a workflow's argument they would be stored once more, which the others do not pay for.
let texts: string[] = [];
let onWake = (): void => undefined;

const stepping = DBOS.registerWorkflow(
  async (): Promise<void> => {
    for (const [index, text] of texts.entries())
      await DBOS.runStep(async () => ({ count: index + 1, text }), { name: "work" });
  },
  { name: "stepping" },
);

const waiting = DBOS.registerWorkflow(
  async (): Promise<void> => {
    if ((await DBOS.recv("decision", 60)) !== "retry") throw new Error("The message did not arrive");
    onWake();
  },
  { name: "waiting" },
);

DBOS.setConfig({
  name: "bench",
  systemDatabaseUrl: databaseUrl,
  systemDatabasePoolSize: 20,
  logLevel: "error",
  enableOTLP: false,
  tracingEnabled: false,
  runAdminServer: false,
});
await DBOS.launch();

export const dbos = offer({
  steps: (workload: Workload): Promise<Timing> =>
    timeSessions(
      workload,
      (id, given) => {
        texts = given;
        return DBOS.withNextWorkflowID(id, stepping);
      },
      async (id) => {
        const steps = (await DBOS.listWorkflowSteps(id)) ?? [];
        return { steps: steps.length, last: (steps.at(-1)?.output as { text?: string } | undefined)?.text };
      },
    ),

  async wakes(count: number): Promise<number[]> {
    const delays: number[] = [];
    while (delays.length < count) {
      const awake = new Promise<number>((resolve) => {
        onWake = () => resolve(performance.now());
      });
      const workflow = await DBOS.startWorkflow(waiting)();
      await sleep(10);
      const began = performance.now();
      await DBOS.send(workflow.workflowID, "retry", "decision");
      delays.push((await awake) - began);
      await workflow.getResult();
    }
    return delays;
  },
});
