// An agent that knows Holdshort only as an MCP server. It asks a question: answer it in the dashboard.
// Stop it while it waits and run it again, and it finds the same question.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const { HOLDSHORT_URL = "http://127.0.0.1:4100", HOLDSHORT_API_KEY } = process.env;
const headers: Record<string, string> = HOLDSHORT_API_KEY ? { authorization: `Bearer ${HOLDSHORT_API_KEY}` } : {};
const client = new Client({ name: "refund-agent", version: "1" });
await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", HOLDSHORT_URL), { requestInit: { headers } }));

// A model would choose these calls from `client.listTools()`.
async function call<Answer>(name: string, input: Record<string, unknown>): Promise<Answer> {
  const { content, isError } = await client.callTool({ name, arguments: input });
  const [{ text }] = content as [{ text: string }];
  if (isError) throw new Error(text);
  return JSON.parse(text) as Answer;
}

const [session_id = "refund-1"] = process.argv.slice(2);
const step = (agent: string, more: object): Promise<unknown> =>
  call("record_step", { session_id, agent, status: "passed", idempotency_key: agent, ...more });

await call("start_session", { session_id, user_context: { user_id: "u-7", originating_task: "refund_order" } });
await step("assess", { output: { refund: 350 } });

console.log("Asking a person");
type Review = { review_id: string; status: string; decision: { action: string } | null };
let review = await call<Review>("ask_person", { session_id, idempotency_key: "may-refund", title: "Pay this refund?" });
while (review.status === "open") review = await call("wait_for_decision", { review_id: review.review_id });

if (review.decision?.action === "approve") {
  // The person may have changed the amount.
  const { state } = await call<{ state: Record<string, number> }>("get_state", { session_id, paths: ["/refund"] });
  await step("pay", { output: { paid: state["/refund"] }, done: true });
  console.log(`Paid ${state["/refund"]}`);
} else console.log("Not paid");
await client.close();
