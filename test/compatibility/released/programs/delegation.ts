
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { deciding, ended, runOnce, user_context } from "./people.ts";
import { pipeline, z } from "holdshort";

    
    const askModel = async (prompt: string) => ({ body: prompt.includes("order-1") ? "It is on its way" : "" });
    const replies = pipeline("replies").stage("answer", {
      async run(_, step) {
        const reply = await step.delegate("writer", {
  paths: ["/order"],
  into: "reply",
  target: "Customer mail",
  intent: "Tell the customer that their refund is on its way",
  forbidden_patterns: ["[Gg]uarantee"],
  output: z.object({ body: z.string().max(400) }),
  criteria: [{ kind: "tick", text: "The tone is right" }],
  run: ({ prompt }) => askModel(prompt),
});

        return { sent: reply.body };
      },
    });
    const payload = await deciding(() => ({ action: "approve", ticks: ["c1"] }), () => runOnce(replies, { order: "order-1" }));
    assert.equal(payload.sent, "It is on its way");