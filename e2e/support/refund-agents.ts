import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { pipeline, z } from "../../sdk/index.ts";
import { aiSdk } from "../../test/adapters/ai-kit.ts";
import { langChainAgent } from "../../test/adapters/langgraph-kit.ts";
import { openAiAgents } from "../../test/adapters/openai-agents-kit.ts";

const refund = z.object({ order: z.string(), amount: z.number().positive() });
type Refund = z.infer<typeof refund>;
const ASKED: Refund = { order: "A-1042", amount: 900 };

/** A real run in which a refund of 900 waits for a person. The lists fill as it goes on. */
export interface RefundRun {
  session_id: string;
  /** The arguments of each real invocation of the tool. */
  invocations: Refund[];
  /** What the model was given as the tool's result: `Refunded 40`, or the reason for a denial. */
  told: string[];
  finished: Promise<void>;
}

function newRun(name: string) {
  const [invocations, told]: [Refund[], string[]] = [[], []];
  const execute = (given: Refund): string => {
    invocations.push(given);
    return `Refunded ${given.amount}`;
  };
  return { run: { session_id: `${name}-${randomUUID().slice(0, 8)}`, invocations, told }, execute };
}

/** A test that ends early closes its server under the run, which is no fault of its own. */
function quietly(ending: Promise<unknown>): Promise<void> {
  const finished = ending.then(() => undefined);
  finished.catch(() => undefined);
  return finished;
}

async function refundWith(kit: ReturnType<typeof aiSdk>, name: string, url: string): Promise<RefundRun> {
  const { run, execute } = newRun(name);
  const script = {
    name: "support",
    tools: { refund: { schema: refund, needsApproval: true, execute } },
    answer(results: string[]) {
      run.told.push(...results);
      const calls = [{ id: "call-1", name: "refund", args: JSON.stringify(ASKED) }];
      return results.length > 0 ? { text: results.join(" ") } : { calls };
    },
  };
  const options = { session_id: run.session_id, holdshort: { url } };
  await kit.start(script, options, "Please refund my order");
  return { ...run, finished: quietly(kit.resume(script, options)) };
}

const langGraphRefund = (url: string) => refundWith(langChainAgent("batched"), "langgraph", url);
const aiSdkRefund = (url: string) => refundWith(aiSdk(false), "ai-sdk", url);
const openAiAgentsRefund = (url: string) => refundWith(openAiAgents(false), "openai-agents", url);

async function sdkRefund(url: string): Promise<RefundRun> {
  const { run, execute } = newRun("sdk");
  const support = pipeline(`support-${run.session_id}`, { url }).stage("refund", {
    run: async (_, step) => {
      const approved = await step.approve("Allow refund?", ASKED, { schema: refund });
      const result = approved
        ? await step.effect("refund", () => execute(approved))
        : (step.answers.at(-1)?.note ?? "Refused");
      run.told.push(result);
      return { result };
    },
  });
  const { sessions } = support.client;
  const user_context = { user_id: "u-7", source: "test", originating_task: "refund" };
  await support.start({}, { session_id: run.session_id, user_context });
  const worker = support.work({ onError() {} });
  const reaching = async (...statuses: string[]): Promise<void> => {
    while (!statuses.includes((await sessions.get(run.session_id)).status)) await sleep(50);
  };
  await reaching("waiting");
  return { ...run, finished: quietly(reaching("completed", "rejected").finally(() => worker.stop({ graceMs: 0 }))) };
}

export const REFUND_AGENTS = {
  "the SDK": sdkRefund,
  LangGraph: langGraphRefund,
  "the AI SDK": aiSdkRefund,
  "OpenAI Agents": openAiAgentsRefund,
};
