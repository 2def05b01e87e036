import { proxySteps, withSession } from "@holdshort/sdk/temporal/workflow";
import * as temporal from "@temporalio/workflow";
import { exotic, follow, HOLDS, spent, tell } from "./plan.ts";

export { takePayment } from "../../../examples/temporal/workflows.ts";

const { ApplicationFailure, CancellationScope, condition, setHandler, sleep, workflowInfo } = temporal;
const OPTIONS = { startToCloseTimeout: "1 minute", retry: { initialInterval: "10ms", maximumAttempts: 3 } };
const activities = temporal.proxyActivities(OPTIONS);
const steps = proxySteps({
  ...OPTIONS,
  retry: { initialInterval: "10ms" },
  hold: HOLDS,
  usage: { look_up: spent, refund: spent, check: spent },
  usageOnFailure: spent,
  throws: ({ cause }) => cause.name === "TimeoutFailure" || cause.message.includes("expected"),
});
const session = (session_id) => ({ session_id });

export const planned = withSession((_id, lanes) => follow(lanes, (name, argument) => steps[name](argument)), {
  session,
});

export const countdown = withSession(async (left) => {
  await steps.work(`left-${left}`);
  if (left > 0) await temporal.continueAsNew(left - 1);
  throw ApplicationFailure.nonRetryable("Nothing is left");
});

const story = (proxy) => (job) =>
  tell(
    job,
    (name, args) => proxy[name](args),
    (message) => ApplicationFailure.nonRetryable(message),
  );
export const told = withSession(story(steps), {
  session: ({ id, pipeline, budget }) => ({ session_id: id, pipeline, budget }),
});
export const toldAlone = story(activities);

/** Changes what it has passed while the gate holds it. */
export const unusual = withSession(
  async () => {
    const [bytes, value] = [new Uint8Array(250_000).fill(7), exotic()];
    const result = steps.refund(bytes, value);
    bytes.fill(0);
    value.tags.add("late");
    return result;
  },
  { session },
);

class Listed extends Error {}
class ListedByWorker extends Error {}
const failing = async (_id, where) => {
  throw where === "workflow" ? new Listed("It is listed") : new ListedByWorker("It is listed");
};
temporal.setWorkflowOptions({ failureExceptionTypes: [Listed] }, failing);
export const listed = withSession(failing, { session });

export const resting = withSession(async () => {
  await new Promise((wake) => setHandler(temporal.defineSignal("wake"), wake));
  if (workflowInfo().continuedFromExecutionRunId) return steps.work("woken");
  await temporal.continueAsNew();
});

/** Each runs with steps as `held NAME`, and with plain activities as `alone NAME`. */
const PROGRAMS = {
  async signals({ work }, seen = [], queue = []) {
    setHandler(temporal.defineSignal("add"), (item) => void queue.push(item));
    for (let taken = 0; taken < 5; taken++) {
      await condition(() => queue.length > 0);
      seen.push(await work(queue.shift()));
    }
    return seen.length < 30 ? temporal.continueAsNew(seen, queue) : seen;
  },
  /** It ends whenever it has nothing to do, and the next signal starts another. */
  async drains({ work }) {
    const queue = [];
    setHandler(temporal.defineSignal("add"), (item) => void queue.push(item));
    while (queue.length > 0) await work(queue.shift());
  },
  async messages({ work }) {
    const seen = [];
    setHandler(temporal.defineQuery("seen"), () => seen);
    setHandler(temporal.defineSignal("add"), (item) => void seen.push(item));
    setHandler(temporal.defineUpdate("work"), async (item) => seen.push(await work(item)));
    await condition(() => seen.includes("end"));
    return seen;
  },
  async features({ work, info }, isChild) {
    if (isChild) return work("child");
    const local = temporal.proxyLocalActivities(OPTIONS);
    const batch = ["a"];
    const early = info(batch);
    batch.length = 0;
    return Promise.all([
      early,
      info.executeWithOptions({ heartbeatTimeout: "9s", activityId: "own" }, []),
      temporal.executeChild(workflowInfo().workflowType, { args: [true] }),
      local.work("local").then(work),
      sleep(1).then(() => work("timer")),
      CancellationScope.withTimeout(20, () => work("never-ends")).catch(temporal.isCancellation),
      work.executeWithOptions({ scheduleToCloseTimeout: 20 }, ["never-ends"]).catch(({ cause }) => cause.name),
    ]);
  },
  async saga({ work }) {
    const booked = await work("room");
    return work("bad, as expected").catch(async (error) => [
      error.name,
      error.cause.message,
      await work(`undo ${booked}`),
    ]);
  },
  async cancelled({ work }) {
    try {
      await condition(() => false);
    } catch (error) {
      return [error.name, await CancellationScope.nonCancellable(() => work("clean up"))];
    }
  },
};

export default function (...args) {
  const [mode, name] = workflowInfo().workflowType.split(" ");
  const program = () => PROGRAMS[name](mode === "held" ? steps : activities, ...args);
  return mode === "held" ? withSession(program)() : program();
}
