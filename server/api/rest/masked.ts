import { Refusal } from "../../../core/refusal.ts";
import type { Call, Reply, Route } from "../../http/operation.ts";
import { MaskingEdge, subjectOfRoute } from "../../masking/edge.ts";

/** Runs a route for a caller who is shown masks. The route itself deals only in real values. */
export async function callMasked(route: Route, call: Call): Promise<Reply<unknown>> {
  const edge = new MaskingEdge(
    call.runtime,
    call.caller,
    subjectOfRoute(route.path, call.params, call.query, call.body),
  );
  try {
    const reply = await route.handle({ ...call, body: await edge.admit(call.body) });
    if (route.unmasked) return reply;
    const { events } = reply;
    if (events) return { ...reply, events: () => events((value) => edge.show(value)) };
    if (!reply.download) return { ...reply, value: await edge.show(reply.value) };
    const { filename, pieces } = reply.download;
    if (typeof pieces !== "function") throw new Error(`${route.id} gives a download that cannot be masked`);
    return { ...reply, download: { filename, pieces: pieces((value) => edge.show(value)) } };
  } catch (error) {
    throw error instanceof Refusal ? await edge.showRefusal(error) : error;
  }
}
