// A scripted agent writes a letter word by word. Open the session that it names, and watch the draft grow.
// The letter goes into the payload once you approve it; Retry has it written again.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { HttpAgent } from "@ag-ui/client";
import { recordAgent } from "@holdshort/sdk/ag-ui";

const [threadId = `letter-${Date.now()}`, pauseMs = "400"] = process.argv.slice(2);

// Stands in for your agent's endpoint.
const writer = createServer(async (_request, response) => {
  const send = (event: object): boolean => response.write(`data: ${JSON.stringify(event)}\n\n`);
  response.setHeader("content-type", "text/event-stream");
  send({ type: "RUN_STARTED", threadId, runId: "run" });
  let letter = "";
  for (const word of "Dear Initech, your refund of 120 dollars is on its way and will reach you by Friday.".split(
    " ",
  )) {
    letter = `${letter} ${word}`.trim();
    send({ type: "STATE_SNAPSHOT", snapshot: { letter } });
    await sleep(Number(pauseMs));
  }
  send({ type: "RUN_FINISHED", threadId, runId: "run" });
  response.end();
});
await new Promise<void>((resolve) => writer.listen(0, "127.0.0.1", resolve));

const agent = new HttpAgent({ url: `http://127.0.0.1:${(writer.address() as AddressInfo).port}`, threadId });
const recording = recordAgent(agent, { name: "writer", predict: [{ state_key: "letter" }] });

console.log(`Open /sessions/${threadId} in the dashboard`);
await agent.runAgent();
while (await recording.resume());
console.log(`Approved: ${agent.state.letter}`);
writer.close();
