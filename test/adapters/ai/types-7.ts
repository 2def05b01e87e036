// Compiled against version 7 by `npm run typecheck`, which compiles the adapter itself against 6 as well.
import { createAgentUIStreamResponse, isStepCount, Output, ToolLoopAgent, tool } from "ai";
import { generateText, resumeText, streamText, wrapAgent } from "holdshort/ai";
import { z } from "zod";

const refund = tool({
  inputSchema: z.object({ sum: z.number() }),
  contextSchema: z.object({ key: z.string() }),
  execute: ({ sum }) => ({ paid: sum }),
});
const shared = { model: "a/b", tools: { refund }, toolsContext: { refund: { key: "k" } }, stopWhen: isStepCount(5) };
const settings = { ...shared, session_id: "s" };
const output = Output.object({ schema: z.object({ total: z.number() }) });

const result = await generateText({
  ...settings,
  output,
  prompt: "Help",
  runtimeContext: { limit: 5 },
  toolApproval: { refund: ({ sum }, { runtimeContext }) => (sum > runtimeContext.limit ? "user-approval" : undefined) },
});
result.output.total satisfies number;
result.staticToolResults[0]?.output.paid satisfies number | undefined;
result.finalStep.runtimeContext.limit satisfies number;
// @ts-expect-error The output is typed.
result.output.total satisfies string;
// @ts-expect-error There is no such tool.
await generateText({ ...settings, prompt: "Help", toolApproval: { email: "user-approval" } });
// @ts-expect-error A resume takes no prompt.
await resumeText({ ...settings, prompt: "Help" });
(await resumeText({ ...settings, output })).output.total satisfies number;
(await (await streamText({ ...settings, output, prompt: "Help" })).output).total satisfies number;

const callOptionsSchema = z.object({ tier: z.string() });
const agent = wrapAgent(new ToolLoopAgent({ ...shared, output, callOptionsSchema }), { session_id: "s" });
await createAgentUIStreamResponse({ agent, uiMessages: [], options: { tier: "gold" } });
(await agent.resumeText({ options: { tier: "gold" } })).output.total satisfies number;
// @ts-expect-error It needs its options.
await agent.resumeText();
await wrapAgent(new ToolLoopAgent(shared), { session_id: "s" }).resumeStream();
