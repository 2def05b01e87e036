import assert from "node:assert/strict";
import { createClient } from "../../sdk/index.ts";
import { messages } from "./inputs.ts";
import { table } from "./table.ts";

export const steps = table({
  setUp: async ({ server }) => createClient({ url: server.url }),
  rows: [
    {
      feature: "steps",
      via: "SDK",
      usual: [50, "steps"],
      async prepare(size, { sessions }) {
        const { session_id } = await sessions.start({
          user_context: { user_id: "u-1", originating_task: "benchmark" },
        });
        const said = messages(size);
        return async () => {
          for (const message of said)
            await sessions.step(session_id, { agent: "talk", status: "passed", output: { message } });
          assert.equal((await sessions.get(session_id)).step_log.length, size);
        };
      },
    },
  ],
});
