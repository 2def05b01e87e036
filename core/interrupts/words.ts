import { shorten } from "../json/describe.ts";

/** What the model is told of a denial that came without a reason. */
export const NO_REASON = "A person refused this call.";

/** The `type` of an interrupt that `approve(call)` raises. Its id is made from the call, and not from its place. */
export const BOUND_CALL = "holdshort_call";

export function titleOf(tool: string): string {
  return `Allow ${shorten(tool, 200)}?`;
}
