
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { deciding, ended, runOnce, user_context } from "./people.ts";
import { AbstractAgent, type BaseEvent, type RunAgentInput } from "@ag-ui/client";
import { createClient } from "holdshort";
import { of } from "rxjs";
import { HttpAgent } from "@ag-ui/client";
import { recordAgent } from "holdshort/ag-ui";

    
    
    
    const client = createClient();
    {
      const [server, id, key] = [client.url, "run-41", (await client.keys.create({ role: "operator" })).key];
      await client.sessions.start({ session_id: id, user_context });
      await client.sessions.step(id, { agent: "extract", status: "failed", error: { message: "No company" } });
      const decided = (async () => {
        while ((await client.sessions.get(id)).status !== "running") await sleep(20);
        await client.sessions.step(id, { agent: "extract", status: "passed", output: { company: "Acme" }, done: true });
      })();
      

const agent = new HttpAgent({
  url: `${server}/api/v1/sessions/${id}/ag-ui`,
  headers: { authorization: `Bearer ${key}` },
});
await agent.runAgent(); // until the session pauses or ends; agent.state is its payload

const [interrupt] = agent.pendingInterrupts;
if (interrupt) {
  await agent.runAgent({ resume: [{ interruptId: interrupt.id, status: "resolved", payload: { action: "retry" } }] });
}

      await decided;
      assert.deepEqual(agent.state, { company: "Acme" });
    }
    class Writer extends AbstractAgent {
      run({ threadId, runId }: RunAgentInput) {
        const events = [
          { type: "RUN_STARTED", threadId, runId },
          { type: "TOOL_CALL_START", toolCallId: "1", toolCallName: "write_letter" },
          { type: "TOOL_CALL_ARGS", toolCallId: "1", delta: '{"text":"Dear Initech"}' },
          { type: "TOOL_CALL_END", toolCallId: "1" },
          { type: "TOOL_CALL_RESULT", toolCallId: "1", messageId: "2", content: "Written" },
          { type: "RUN_FINISHED", threadId, runId },
        ];
        return of(...(events as BaseEvent[]));
      }
    }
    {
      const agent = new Writer({ threadId: "letter-1" });
      

const recording = recordAgent(agent, { name: "writer", user_context: { user_id: "u-7" } });
await agent.runAgent();
await recording.resume(); // in this process or another, with the same threadId

      assert.equal((await ended({ session_id: "letter-1" })).step_log[0]?.agent, "writer");
    }
    {
      const agent = new Writer({ threadId: "letter-2" });
      recordAgent(agent, { predict: [{ state_key: "letter", tool: "write_letter", tool_argument: "text" }] });

      await agent.runAgent();
      const { payload } = await deciding(() => ({ action: "approve" }), () => ended({ session_id: "letter-2" }));
      assert.equal(payload.letter, "Dear Initech");
    }