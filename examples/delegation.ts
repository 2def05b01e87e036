import { createClient, pipeline, z } from "@holdshort/sdk";

const order = z.object({ id: z.string(), refund: z.number() });

const refunds = pipeline("refunds", { input: z.object({ order, messages: z.array(z.string()) }) }).stage("answer", {
  async run(payload, step) {
    const reply = await step.delegate("writer", {
      paths: ["/order"],
      into: "reply",
      target: "Customer mail",
      intent: "Tell the customer that their refund is on its way",
      invariants: { constraints: ["Plain text, at most three sentences"] },
      forbidden_patterns: ["[Gg]uarantee"],
      excluded_scope: ["Other orders"],
      output: z.object({ body: z.string().max(400) }),
      criteria: [
        { kind: "assertion", path: "/body", op: "contains", value: payload.order.id },
        { kind: "function", text: "Names the amount", check: ({ body }) => body.includes(`$${payload.order.refund}`) },
      ],
      // A real sub-agent sends `prompt` to a model. This one fills in a template from the same spec.
      run({ prompt, spec, tokens }) {
        console.log(`${prompt}\n\n${tokens.spec} tokens instead of ${tokens.history}`);
        const { id, refund } = order.parse(spec.state["/order"]);
        return { body: `Your refund of $${refund} for order ${id} is on its way.` };
      },
    });
    console.log(`Sending: ${reply.body}`);
  },
});

const messages = Array.from({ length: 80 }, (_, turn) => `Message ${turn + 1} of a long chat about a late parcel`);
const user_context = { user_id: "u-7", originating_task: "refund_order" };
const { session_id } = await refunds.start({ order: { id: "A-1042", refund: 35 }, messages }, { user_context });

const worker = refunds.work();
const { sessions } = createClient();
while ((await sessions.get(session_id)).status === "running") await new Promise((resolve) => setTimeout(resolve, 100));
await worker.stop();
