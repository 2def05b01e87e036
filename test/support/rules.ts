export const rule = (name, match, when, then) => ({ name, match, when, then });
export const upTo = (maximum, field = "sum") => ({ properties: { [field]: { type: "number", minimum: 0, maximum } } });

export const SMALL = rule("small", { call: "refund" }, upTo(50), { action: "approve" });
export const LARGE = rule(
  "large",
  { call: "refund" },
  { properties: { sum: { type: "number", minimum: 1000 } } },
  { team: "finance", priority: "urgent", due_in_ms: 3_600_000, escalate_to: "leads" },
);
