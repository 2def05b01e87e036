export const rule = (name, match, when, then) => ({ name, match, when, then });
export const upTo = (maximum, field = "sum") => ({ properties: { [field]: { type: "number", minimum: 0, maximum } } });

export const SMALL = rule("small", { call: "refund" }, upTo(50), { action: "approve" });
export const LARGE = rule(
  "large",
  { call: "refund" },
  { properties: { sum: { type: "number", minimum: 1000 } } },
  { team: "finance", priority: "urgent", due_in_ms: 3_600_000, escalate_to: "leads" },
);

/** Leaves one open spot check, of a session that completes with a step, and no rule. */
export async function drawSpotCheck(api, start) {
  const save = (...rules) => api.call("PUT", "/settings/rules", { rules });
  await save({ name: "results", on: "completed", then: { spot_check: 1, team: "quality" } });
  const { session_id } = (await api.call("POST", "/sessions", start)).body;
  await api.call("POST", `/sessions/${session_id}/steps`, { agent: "reply", status: "passed", done: true });
  await save();
  return (await api.call("GET", `/spot-checks?session_id=${session_id}`)).body.items[0];
}
