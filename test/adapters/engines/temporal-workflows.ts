import { ApplicationFailure, continueAsNew } from "@temporalio/workflow";
import { proxySteps, withSession } from "holdshort/temporal/workflow";
import { follow, HOLDS } from "./plan.ts";

export { takePayment } from "../../../examples/temporal/workflows.ts";

const steps = proxySteps({ startToCloseTimeout: "1 minute", retry: { initialInterval: "10ms" }, hold: HOLDS });

export const planned = withSession((_id, lanes) => follow(lanes, (name, argument) => steps[name](argument)), {
  session: (session_id) => ({ session_id }),
});

export const countdown = withSession(async (left) => {
  await steps.work(`left-${left}`);
  if (left > 0) await continueAsNew(left - 1);
  throw ApplicationFailure.nonRetryable("Nothing is left");
});
