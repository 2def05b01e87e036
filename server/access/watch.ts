import type { IncomingMessage, ServerResponse } from "node:http";
import { Refusal } from "../../core/refusal.ts";
import type { Runtime } from "../runtime.ts";
import { identify } from "./identify.ts";

const RECHECK_MS = 1000;

/** Cuts a stream or a long wait off once its caller would no longer be let in. */
export function endWhenRevoked(runtime: Runtime, request: IncomingMessage, response: ServerResponse): void {
  const timer = setTimeout(async () => {
    try {
      await identify(runtime, request, "dashboard");
    } catch (error) {
      if (error instanceof Refusal && error.code === "unauthenticated") response.destroy();
    }
    if (!response.destroyed) timer.refresh();
  }, RECHECK_MS);
  response.once("close", () => clearTimeout(timer));
}
