import { proxySteps, withSession } from "../../../sdk/adapters/temporal/workflow.ts";

const { say } = proxySteps<{ say(at: number): Promise<string> }>({ startToCloseTimeout: "1 minute" });

export const talk = withSession(
  async (_id: string, count: number) => {
    for (let at = 0; at < count; at++) await say(at);
  },
  { session: (session_id, _count) => ({ session_id }) },
);
