import { WithStartWorkflowOperation } from "@temporalio/client";
import { until } from "../stories/harness.ts";
import { timesCalled } from "./scenarios.ts";

/** For each of the programs in temporal-workflows.ts: how a client uses it, and what that gives. */
export function programCases(workflows, start, taskQueue) {
  const items = (name, count) => Array.from({ length: count }, (_, place) => `${name}-${place}`);
  const withStart = (type, signal, item) =>
    workflows().signalWithStart(type, { taskQueue, workflowId: type, signal, signalArgs: [item] });
  const resultOf = async (type) => (await start(type, { workflowId: type })).result();
  return {
    signals: {
      async run(type) {
        const { handle, result } = await start(type, { workflowId: type });
        // Each five fill a run, and the next is sent as that continues as new.
        for (const [place, item] of items(type, 30).entries()) {
          if (place > 0) await until(() => timesCalled(`${type}-${place - 1}`));
          await handle.signal("add", item);
        }
        return (await result()).map((item) => item.replace(type, ""));
      },
      gives: items("", 30).map((item) => `${item}!`),
    },
    drains: {
      async run(type) {
        for (const item of items(type, 8)) {
          await withStart(type, "add", item);
          await until(() => timesCalled(item));
        }
        await workflows().getHandle(type).result();
        return items(type, 8).map(timesCalled);
      },
      gives: Array(8).fill(1),
    },
    messages: {
      async run(type) {
        const options = { taskQueue, workflowId: type, workflowIdConflictPolicy: "FAIL" };
        const startWorkflowOperation = new WithStartWorkflowOperation(type, options);
        const updated = await workflows().executeUpdateWithStart("work", { args: ["u"], startWorkflowOperation });
        const other = await start(type, { workflowId: `${type} 2` });
        const seen = await other.handle.query("seen");
        await other.handle.signal("add", "end");
        return [updated, seen, await other.result(), await (await withStart(type, "add", "end")).result()];
      },
      gives: [1, [], ["end"], ["u!", "end"]],
    },
    features: {
      run: resultOf,
      gives: [
        [[["a"]], false, 0, 60_000],
        [[], true, 9000, 60_000],
        "child!",
        "local!!",
        "timer!",
        true,
        "TimeoutFailure",
      ],
    },
    saga: { run: resultOf, gives: ["ActivityFailure", "Cannot use bad, as expected", "undo room!!"] },
    cancelled: {
      async run(type) {
        const run = await start(type, { workflowId: type });
        await run.cancel();
        return run.result();
      },
      gives: ["CancelledFailure", "clean up!"],
    },
  };
}
